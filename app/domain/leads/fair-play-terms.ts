import { hasDrawDate, isByScore, isRanked } from "~/domain/basics/offered-prize";
import type { Content } from "~/domain/campaigns/content";
import { LIMIT_HOURS as hours, rankedTriesOf } from "~/domain/campaigns/network-limits";
import { sharesStock } from "~/domain/campaigns/stock-share";
import { FAIR_PLAY_WORDS } from "./fair-play-words";

/** What is checked and limited, for the facts above the terms. */
export function fairPlayTerms(content: Content): string[] {
  const { entryRules, language, prizes, calendar } = content;
  const { networkLimits, isAtEvent } = entryRules;
  const words = FAIR_PLAY_WORDS[language].terms;
  if (!networkLimits) return isAtEvent ? [words.checks] : [];
  const tries = rankedTriesOf(content);
  // A calendar's page does not know the prizes behind its later doors.
  const hasInstant = calendar || prizes.some((prize) => !isRanked(prize));
  return [
    words.checks,
    hasInstant && words.wins({ count: networkLimits.wins, hours }),
    sharesStock(content) && words.share,
    (calendar || prizes.some((prize) => hasDrawDate(prize) && !isByScore(prize))) && words.drawn,
    prizes.some(isByScore) && words.ranked,
    tries && words.tries({ count: tries, hours }),
  ].filter((term) => typeof term === "string");
}
