import { WORDS } from "~/domain/basics/languages/words";
import type { Content } from "~/domain/campaigns/content";
import { rankedTriesOf } from "~/domain/campaigns/network-limits";
import { CODE_WORDS } from "~/domain/leads/entry-codes/code-words";
import { ENTRY_WORDS } from "~/domain/leads/entry-words";
import { FAIR_PLAY_WORDS } from "~/domain/leads/fair-play-words";
import { AWARD_WORDS } from "../awards/words";

/** What a visitor can be told when a form, a code, a move or the connection fails. */
export function troubleMessages(content: Content): string[] {
  const { language, entryRules, leadForm } = content;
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
    ...checkMessages(content),
  ];
}

function checkMessages(content: Content): string[] {
  const words = FAIR_PLAY_WORDS[content.language];
  const { unapproved, unapprovedText } = AWARD_WORDS[content.language];
  const prize = "…";
  const ofWins = [
    `${unapproved}. ${unapprovedText} ${words.held}`,
    `${words.unreserved}. ${words.unreservedText({ prize })} ${words.keepPage}`,
    `${words.gone}. ${words.goneText({ prize })}`,
  ];
  return [
    ...(content.entryRules.networkLimits ? ofWins : []),
    ...(rankedTriesOf(content) ? [words.extraTry] : []),
    `${words.disqualified}. ${words.disqualifiedText}`,
  ];
}
