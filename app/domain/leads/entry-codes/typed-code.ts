// An entry code on its way from a link or a form to the entry.
import type { Language } from "~/domain/basics/languages/languages";
import { cleanLine } from "~/domain/basics/text/typed-text";
import { type CodeRules, MAX_CODE_LENGTH } from "~/domain/campaigns/code-rules";
import type { Content } from "~/domain/campaigns/content";
import { CODE_WORDS } from "./code-words";

/** Wrong ones count against the `network` that they come from. */
export type TypedCode = { text: string; network: string };

const REFUSALS = {
  "code-missing": { words: "missing", status: 400 },
  "code-unknown": { words: "unknown", status: 400 },
  "code-withdrawn": { words: "withdrawn", status: 400 },
  "code-used": { words: "used", status: 409 },
  "code-not-own": { words: "notOwn", status: 409 },
  "code-guessing": { words: "guessing", status: 429 },
} as const;

export type CodeRefusal = keyof typeof REFUSALS;

export const isCodeRefusal = (result: unknown): result is CodeRefusal =>
  typeof result === "string" && Object.hasOwn(REFUSALS, result);

export function wordRefusal(refusal: CodeRefusal, language: Language) {
  const { words, status } = REFUSALS[refusal];
  return { text: CODE_WORDS[language].refused[words], status };
}

/** Where a play keeps its link's code among its `linkAnswers`. No field's id can be this. */
export const LINK_CODE = "?code";

/** What a QR code's link fills in. */
export function codeInLink({ entryRules }: Pick<Content, "entryRules">, query: string): string | undefined {
  const code = entryRules.codes && new URLSearchParams(query).get("code");
  return (code && code.length <= 2 * MAX_CODE_LENGTH && cleanLine(code)) || undefined;
}

export function codeTerms(rules: CodeRules | undefined, language: Language): string[] {
  const { terms } = CODE_WORDS[language];
  if (!rules) return [];
  if (!rules.hasList) return [terms.word];
  if (rules.hasFreeEntry) return [terms.list, rules.word ? terms.freeOrWord : terms.free];
  return rules.word ? [terms.list, terms.wordOnce] : [terms.list];
}
