import { hasDrawDate } from "~/domain/basics/offered-prize";
import { Refused } from "~/domain/basics/problems";
import { rulesOf } from "~/games/rules";
import type { Campaign, Prize } from "~db/schema";
import { type Game, MAX_PRIZES, type PrizeTerms, prizeChoices } from "./prize-schema";

/** As much of a campaign, or of a draft, as a prize has to fit. */
export type GameAndPeriod = Game & Pick<Campaign, "startsAt" | "endsAt" | "timeZone">;

/** Refuses a prize that nobody could win or use in this game and this period. */
export function checkPrize(prize: PrizeTerms, campaign: GameAndPeriod): void {
  const { hasScore, revealsOutcome, hasFinish, results } = prizeChoices(campaign);
  const refuse = (field: string, what: string): never => {
    throw new Refused(`"${prize.name}" ${what}`, field);
  };
  if (prize.drawType === "scores" && !hasScore)
    refuse("drawType", "is for best scores, and this game has none.");
  if (prize.requirement === "score" && !hasScore)
    refuse("requirement", "asks for a score, and this game has none.");
  const best = rulesOf(campaign.gameId).bestScore?.(campaign.gameSettings) ?? Number.POSITIVE_INFINITY;
  if (prize.requirement === "score" && (prize.minScore ?? 0) > best)
    refuse("minScore", `asks for a score of ${prize.minScore}, and nobody can score more than ${best}.`);
  if (prize.requirement === "finish" && revealsOutcome)
    refuse("requirement", "asks for a finish, and a game of chance is decided before that.");
  if (prize.requirement === "finish" && !hasFinish)
    refuse("requirement", "asks for a finish, and there is no game to finish.");
  if (prize.requirement === "result" && !results.some(({ id }) => id === prize.resultId))
    refuse("resultId", "asks for a result that this game does not have.");
  if (prize.drawAt !== null && prize.drawAt < campaign.startsAt)
    refuse("drawDate", "would be drawn before the campaign starts.");

  const lastWin = hasDrawDate(prize) ? (prize.drawAt ?? campaign.endsAt) : campaign.endsAt;
  if (prize.claimBy !== null && prize.claimBy <= lastWin)
    refuse("claimBy", "could be won after its claim-by date. Choose a later one.");
  if (prize.validUntil !== null && prize.validUntil < (prize.claimBy ?? lastWin)) {
    refuse("validUntil", "could be won or claimed when it is no longer valid. Choose a later date.");
  }
}

/** A date in the past would draw at once, and a draw cannot be taken back. */
export function checkDrawIsAhead(drawAt: number | null, now: number): void {
  if (drawAt !== null && drawAt < now)
    throw new Refused("The draw date has passed. Choose a later one.", "drawDate");
}

/** Refuses a set of prizes whose promises cannot all be kept. */
export function checkPrizeSet(prizes: Pick<Prize, "drawType" | "oddsWins" | "oddsOf">[]): void {
  if (prizes.length > MAX_PRIZES) throw new Refused("A campaign can have at most 1,000 prizes.");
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
