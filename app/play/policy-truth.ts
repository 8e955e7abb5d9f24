// Some settings make a promise of the starting legal texts untrue. It is mended in whichever language it stands.
import { idsOf } from "~/domain/basics/ids-of";
import { LANGUAGES } from "~/domain/basics/languages/languages";
import type { Content } from "~/domain/campaigns/content";
import { returningOf } from "~/domain/campaigns/returning";
import { CODE_WORDS } from "~/domain/leads/entry-codes/code-words";
import { RETURNING_WORDS } from "~/domain/leads/returning-words";
import { GOOGLE_WORDS } from "./google/words";

export const truthful = (content: Content, text: string): string =>
  withPurchaseTruth(content, withCookieTruth(content, text));

function withCookieTruth(content: Content, text: string): string {
  const remembers = returningOf(content) !== undefined;
  if (!content.googleTag && !remembers) return text;
  return idsOf(LANGUAGES).reduce((result, language) => {
    const google = GOOGLE_WORDS[language];
    const own = RETURNING_WORDS[language];
    const truth = !remembers
      ? google.cookies
      : `${own.cookie} ${content.googleTag ? google.otherCookies : own.noOtherCookie}`;
    return result.replace(google.noCookies, truth);
  }, text);
}

function withPurchaseTruth({ entryRules: { codes } }: Content, text: string): string {
  if (!codes || codes.hasFreeEntry) return text;
  return idsOf(LANGUAGES).reduce((result, language) => {
    const { noPurchase, onlyTheCode } = CODE_WORDS[language].terms;
    return result.replace(noPurchase, onlyTheCode);
  }, text);
}
