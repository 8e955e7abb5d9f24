// Whether a campaign's prizes, game and dates go together.

import { eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import type { OfferedPrize } from "~/domain/basics/offered-prize";
import { Refused } from "~/domain/basics/problems";
import { rulesOf } from "~/games/rules";
import { type Campaign, codes } from "~db/schema";
import { checkPrize } from "./check-prize";
import { currentPrizes, offeredPrizes } from "./list-prizes.server";

/** In a calendar, that of the first door that has one, or of `onlyDoor`. */
export function gameProblem(context: Context, campaign: Campaign, onlyDoor?: string): string | undefined {
  const prizes = offeredPrizes(context, campaign.id);
  if (!campaign.calendar) return problemOf(campaign, prizes);
  for (const [i, round] of campaign.calendar.rounds.entries()) {
    const behindIt = prizes.filter(({ roundId }) => roundId === null || roundId === round.id);
    const problem = round.id === (onlyDoor ?? round.id) && problemOf(round, behindIt);
    if (problem) return `Door ${i + 1}: ${problem}`;
  }
}

function problemOf(
  game: Pick<Campaign, "gameId" | "gameSettings">,
  prizes: OfferedPrize[],
): string | undefined {
  const rules = rulesOf(game.gameId);
  const settings = rules.settings.safeParse(game.gameSettings);
  return settings.success ? rules.problem(settings.data, prizes) : "The game's settings are incomplete.";
}

/** The first prize, of any door or of `onlyDoor`, that does not fit the campaign's dates or its game's settings. */
export function misfitProblem(context: Context, campaign: Campaign, onlyDoor?: string): string | undefined {
  try {
    for (const prize of currentPrizes(context, campaign.id))
      if (!prize.isDrawn && prize.roundId === (onlyDoor ?? prize.roundId)) checkPrize(prize, campaign);
  } catch (error) {
    if (error instanceof Refused) return error.message;
    throw error;
  }
}

export const prizeWithoutCodes = (context: Context, campaignId: string, prizeId?: string) =>
  currentPrizes(context, campaignId).find(
    (prize) =>
      prize.codeSource === "pool" &&
      prize.id === (prizeId ?? prize.id) &&
      prize.codeBatch === 0 &&
      // A shop's codes come in no numbered batch.
      !context.db.select().from(codes).where(eq(codes.prizeId, prize.id)).get(),
  );
