import { and, eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { isByScore } from "~/domain/basics/offered-prize";
import { found } from "~/domain/basics/problems";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import type { Actor } from "~/domain/companies/access/actor";
import { hasVacancy } from "~/domain/prizes/draws/schedule-draws.server";
import { awards, draws, prizes } from "~db/schema";

/** What becomes of an award's prize if the award is revoked now. */
export function afterRevoking(context: Context, actor: Actor, campaignId: string, awardId: number): string {
  const campaign = getCampaign(context, actor, campaignId, "edit");
  const row = context.db
    .select({ prize: prizes, draw: draws })
    .from(awards)
    .innerJoin(prizes, eq(prizes.id, awards.prizeId))
    .leftJoin(draws, eq(draws.prizeId, prizes.id))
    .where(and(eq(awards.id, awardId), eq(awards.campaignId, campaign.id)))
    .get();
  const { prize, draw } = found(row, "award");
  if (prize.removedAt !== null)
    return "The prize has been removed from the campaign, so nobody else gets it.";
  if (!draw?.facts) return "The prize goes back into stock.";
  if (hasVacancy(context, { ...prize, awarded: prize.awarded - 1 }, draw))
    return "The prize passes to the next alternate who can still win it.";
  return draw.nextRank > draw.facts.ranked
    ? `The ${isByScore(prize) ? "ranking" : "draw"} has no alternate left, so nobody else gets the prize.`
    : "The prize is no longer valid or has no codes left, so no alternate gets it for now.";
}
