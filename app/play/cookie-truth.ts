import { idsOf } from "~/domain/basics/ids-of";
import { LANGUAGES } from "~/domain/basics/languages/languages";
import type { Content } from "~/domain/campaigns/content";
import { returningOf } from "~/domain/campaigns/returning";
import { RETURNING_WORDS } from "~/domain/leads/returning-words";
import { GOOGLE_WORDS } from "./google/words";

/** Google's tag and "Remember me" make a promise of the starting privacy text untrue, in whichever language it stands. */
export function withCookieTruth(content: Content, text: string): string {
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
