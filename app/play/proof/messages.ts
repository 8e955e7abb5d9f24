import { WORDS } from "~/domain/basics/languages/words";
import type { Content } from "~/domain/campaigns/content";
import { CODE_WORDS } from "~/domain/leads/entry-codes/code-words";
import { ENTRY_WORDS } from "~/domain/leads/entry-words";

/** What a visitor can be told when a form, a code, a move or the connection fails. */
export function troubleMessages({ language, entryRules, leadForm }: Content): string[] {
  const { errors, trouble, offline } = WORDS[language];
  const { tooYoung, ...ofForm } = errors;
  const { refused, wayBack, slip } = ENTRY_WORDS[language];
  const tables = [ofForm, wayBack, refused, entryRules.codes ? CODE_WORDS[language].refused : {}, trouble];
  return [
    ...tables.flatMap((table) => Object.values<string>(table)),
    ...leadForm.fields.flatMap((field) =>
      "minimumAge" in field && field.minimumAge ? tooYoung({ age: field.minimumAge }) : [],
    ),
    slip.question({ address: "…" }),
    offline,
  ];
}
