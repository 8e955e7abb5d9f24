// A prize's terms as visitors read them, above the terms of use.

import { DAYS_FOR_ADDRESS } from "~/domain/basics/handover";
import { defineWords } from "~/domain/basics/languages/define-words";
import { WORDS } from "~/domain/basics/languages/words";
import type { OfferedPrize } from "~/domain/basics/offered-prize";
import { doorNumber } from "~/domain/campaigns/calendar/doors";
import type { Content } from "~/domain/campaigns/content";
import { asksToQualify } from "~/games/rules";
import { prizeChoices } from "./prize-schema";
import { formatOdds, formatValue } from "./prize-terms";

const TERMS = defineWords("prize", {
  /** As in "1 in 100". */
  outOf: "in",
  odds: "Chance for each entry: {odds}",
  moments: "For the first entry after each secret winning moment",
  draw: "Drawn on {date}",
  scores: "For the best scores on {date}",
  everyone: "For everyone who wins no instant prize",
  quantity: "{count, number} in all",
  dailyCap: "At most {count, number} a day",
  leftovers: "What is left is drawn on {date}",
  finish: "Only for a finished game",
  score: "Only with a score of {score, number} or more",
  result: "Only with the result “{result}”",
  rightAnswer: "Only with the right answer to the question",
  door: "Only behind door {number}",
  from: "For entries from {date}",
  until: "For entries until {date}",
  ticketForDoor: "One ticket for each door opened",
  ticketForPlay: "One ticket for each play",
  leastDoors: "One ticket for each person who opens at least {count, plural, one {# door} other {# doors}}",
  leastPlays: "One ticket for each person with at least {count, plural, one {# play} other {# plays}}",
  claimBy: "To be claimed by {date}",
  validUntil: "Valid until {date}",
  online: "A code for an online shop",
  download: "A download",
  post: "Sent by post, for which the winner is asked for an address",
  daysToClaim: "To be claimed within {days, number} days of the win",
  gone: "None left",
  later: "Not on offer just now",
  maxWins: "Most wins for one person: {count, number}",
});

export function prizeTerms(
  content: Content,
  prize: OfferedPrize,
  dateOf: (instant: number) => string,
): string[] {
  const words = TERMS[content.language];
  const { locale } = WORDS[content.language];
  const date = dateOf(prize.drawAt ?? content.endsAt);
  const result =
    prizeChoices(content, prize.roundId).results.find(({ id }) => id === prize.resultId)?.name ?? "";
  const ways = {
    odds: words.odds({ odds: formatOdds(prize, locale, words.outOf) }),
    moments: words.moments,
    draw: words.draw({ date }),
    scores: words.scores({ date }),
    everyone: words.everyone,
  };
  const requirements = {
    none: "",
    finish: words.finish,
    score: words.score({ score: prize.minScore ?? 0 }),
    result: words.result({ result }),
  };
  return [
    // First, since it overrules the chance that follows.
    !prize.isAvailable && prize.awaitsCodes && words.later,
    formatValue(prize, locale),
    ways[prize.drawType],
    prize.roundId !== null && words.door({ number: doorNumber(content.calendar, prize.roundId) }),
    prize.availableFrom !== null && words.from({ date: dateOf(prize.availableFrom) }),
    prize.availableUntil !== null && words.until({ date: dateOf(prize.availableUntil) }),
    prize.drawType === "draw" && prize.roundId === null && ticketTerms(content, prize),
    requirements[prize.requirement],
    asksToQualify(content) && words.rightAnswer,
    prize.quantity !== null && words.quantity({ count: prize.quantity }),
    prize.dailyCap !== null && words.dailyCap({ count: prize.dailyCap }),
    prize.drawsLeftovers && words.leftovers({ date }),
    prize.handover !== "till" && words[prize.handover],
    prize.handover === "post" && prize.claimBy === null && words.daysToClaim({ days: DAYS_FOR_ADDRESS }),
    prize.claimBy !== null && words.claimBy({ date: dateOf(prize.claimBy) }),
    prize.validUntil !== null && words.validUntil({ date: dateOf(prize.validUntil) }),
    !prize.isAvailable && !prize.awaitsCodes && words.gone,
  ].filter((term): term is string => Boolean(term));
}

function ticketTerms({ language, calendar, entryRules }: Content, { leastPlays: count }: OfferedPrize) {
  const words = TERMS[language];
  if (calendar) return count ? words.leastDoors({ count }) : words.ticketForDoor;
  return count ? words.leastPlays({ count }) : entryRules.returning && words.ticketForPlay;
}

export function winLimitTerms({ language, prizeRules: { maxWinsPerPerson: count } }: Content): string[] {
  return count ? [TERMS[language].maxWins({ count })] : [];
}
