import { hasDrawDate, isOnOffer } from "~/domain/basics/offered-prize";
import { dayOf } from "~/domain/basics/places/days";
import { Refused } from "~/domain/basics/problems";
import { dayOfDoor } from "~/domain/campaigns/calendar/doors";
import { roundOf } from "~/domain/campaigns/calendar/rounds";
import { closesAt } from "~/domain/campaigns/status";
import { rulesOf } from "~/games/rules";
import type { Campaign, Prize } from "~db/schema";
import { periodOfPrize } from "./prize-period";
import { type Game, MAX_PRIZES, type PrizeTerms, prizeChoices } from "./prize-schema";

/** As much of a campaign, or of a draft, as a prize has to fit. */
export type GameAndPeriod = Game & Pick<Campaign, "startsAt" | "endsAt" | "timeZone" | "entryRules">;

/** Refuses a prize that nobody could win or use in this game and this period. */
export function checkPrize(prize: PrizeTerms, campaign: GameAndPeriod): void {
  const { hasScore, revealsOutcome, hasFinish, results } = prizeChoices(campaign, prize.roundId);
  const game = roundOf(campaign, prize.roundId) ?? campaign;
  const refuse = (field: string, what: string): never => {
    throw new Refused(`"${prize.name}" ${what}`, field);
  };
  if (prize.roundId !== null && !roundOf(campaign, prize.roundId))
    refuse("roundId", "is for a door that this campaign does not have.");
  if (
    campaign.calendar &&
    prize.roundId === null &&
    (prize.drawType === "scores" || prize.requirement !== "none")
  )
    refuse("roundId", "depends on how a game ends, so it needs the door of that game.");
  if (prize.drawType === "scores" && !hasScore)
    refuse("drawType", "is for best scores, and this game has none.");
  if (prize.requirement === "score" && !hasScore)
    refuse("requirement", "asks for a score, and this game has none.");
  const best = rulesOf(game.gameId).bestScore?.(game.gameSettings) ?? Number.POSITIVE_INFINITY;
  if (prize.requirement === "score" && (prize.minScore ?? 0) > best)
    refuse("minScore", `asks for a score of ${prize.minScore}, and nobody can score more than ${best}.`);
  if (prize.requirement === "finish" && revealsOutcome)
    refuse("requirement", "asks for a finish, and a game of chance is decided before that.");
  if (prize.requirement === "finish" && !hasFinish)
    refuse("requirement", "asks for a finish, and there is no game to finish.");
  if (prize.requirement === "result" && !results.some(({ id }) => id === prize.resultId))
    refuse("resultId", "asks for a result that this game does not have.");
  if (prize.drawAt !== null && prize.drawAt < campaign.startsAt)
    refuse("drawDate", "would be decided before the campaign starts.");

  const { startsAt, endsAt } = periodOfPrize(prize, campaign);
  if (endsAt < startsAt) {
    const isTooLate = prize.availableUntil === null;
    refuse(
      isTooLate ? "availableFrom" : "availableUntil",
      "could never be won: no entry is possible within its dates.",
    );
  }
  if (prize.drawAt !== null && prize.drawAt < startsAt)
    refuse("drawDate", "would be decided before anyone can enter for it.");
  if (
    prize.leastPlays !== null &&
    prize.leastPlays > mostPlays(campaign, Math.min(endsAt, prize.drawAt ?? endsAt))
  )
    refuse(
      "leastPlays",
      `asks for more ${campaign.calendar ? "doors" : "plays"} than one person can have by its draw.`,
    );

  const lastWin = hasDrawDate(prize) ? (prize.drawAt ?? campaign.endsAt) : endsAt;
  if (prize.claimBy !== null && prize.claimBy <= lastWin)
    refuse("claimBy", "could be won after its claim-by date. Choose a later one.");
  if (prize.validUntil !== null && prize.validUntil < (prize.claimBy ?? lastWin)) {
    refuse("validUntil", "could be won or claimed when it is no longer valid. Choose a later date.");
  }
}

/** Only an upper bound where plays are given by the week. */
function mostPlays(
  { calendar, entryRules: { returning }, startsAt, timeZone }: GameAndPeriod,
  until: number,
): number {
  if (calendar) return calendar.rounds.filter((round) => dayOfDoor(round, timeZone).startsAt <= until).length;
  if (!returning) return 1;
  const days = dayOf(until, timeZone) - dayOf(startsAt, timeZone) + 1;
  return returning.plays * { day: days, week: Math.ceil((days + 6) / 7), campaign: 1 }[returning.per];
}

/** A date in the past would draw at once, and a draw cannot be taken back. */
export function checkDrawIsAhead(drawAt: number | null, now: number): void {
  if (drawAt !== null && drawAt < now)
    throw new Refused("That date has passed. Choose a later one.", "drawDate");
}

/** Refuses a new prize that would be drawn at once, or whose own dates or door have passed. */
export function checkIsAhead(prize: PrizeTerms, campaign: GameAndPeriod, now: number): void {
  checkDrawIsAhead(prize.drawAt, now);
  const { endsAt } = periodOfPrize(prize, campaign);
  // A draw can still be held among those who entered in time.
  if (hasDrawDate(prize) || endsAt === campaign.endsAt || closesAt({ endsAt }) > now) return;
  throw prize.availableUntil === endsAt
    ? new Refused(`"${prize.name}" could only be won until a date that has passed.`, "availableUntil")
    : new Refused(`"${prize.name}" is for a door that has closed.`, "roundId");
}

/** Refuses a set of prizes whose promises cannot all be kept. */
export function checkPrizeSet(prizes: Rival[]): void {
  if (prizes.length > MAX_PRIZES) throw new Refused("A campaign can have at most 1,000 prizes.");
  // Only those compete that one entry can win, and there are most of them when one has just come on offer.
  for (const door of new Set(prizes.map(({ roundId }) => roundId))) {
    const behindIt = prizes.filter(({ roundId }) => !roundId || roundId === door);
    for (const instant of new Set(behindIt.map(({ availableFrom }) => availableFrom ?? 0)))
      checkRivals(behindIt.filter((prize) => isOnOffer(prize, instant)));
  }
}

export type Rival = Pick<
  Prize,
  "drawType" | "oddsWins" | "oddsOf" | "roundId" | "availableFrom" | "availableUntil"
>;

function checkRivals(prizes: Rival[]): void {
  if (prizes.filter((prize) => prize.drawType === "everyone").length > 1) {
    throw new Refused("Another prize already goes to everyone.", "drawType");
  }
  const total = prizes
    .filter((prize) => prize.drawType === "odds")
    .reduce((sum, prize) => sum + prize.oddsWins / prize.oddsOf, 0);
  // The margin forgives rounding, as in ten times 1 in 10, and is far below the smallest chance.
  if (total > 1 + 1e-12) {
    const percent = Math.ceil(total * 1000 - 1e-9) / 10;
    throw new Refused(
      `The chances of all instant prizes would add up to ${percent}%. The most is 100%.`,
      "odds",
    );
  }
}
