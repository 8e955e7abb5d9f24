import { and, eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { isByScore } from "~/domain/basics/offered-prize";
import { found } from "~/domain/basics/problems";
import { counted } from "~/domain/basics/text/counted";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import type { Actor } from "~/domain/companies/access/actor";
import { countFreeCodes, hasCodeFile } from "~/domain/prizes/catalogue/codes.server";
import { hasVacancy } from "~/domain/prizes/draws/schedule-draws.server";
import { awards, draws, prizes } from "~db/schema";
import { hasCodeFromFile, hasUnseenCode } from "./return-code.server";

/** What becomes of an award's prize if the award is revoked now. */
export function afterRevoking(context: Context, actor: Actor, campaignId: string, awardId: number): string {
  const campaign = getCampaign(context, actor, campaignId, "edit");
  const row = context.db
    .select({
      prize: prizes,
      draw: draws,
      isFromFile: hasCodeFromFile,
      isUnseen: hasUnseenCode,
    })
    .from(awards)
    .innerJoin(prizes, eq(prizes.id, awards.prizeId))
    .leftJoin(draws, eq(draws.prizeId, prizes.id))
    .where(and(eq(awards.id, awardId), eq(awards.campaignId, campaign.id)))
    .get();
  const { prize, draw, isFromFile, isUnseen } = found(row, "award");
  if (prize.removedAt !== null)
    return "The prize has been removed from the campaign, so nobody else gets it.";
  if (!draw?.facts && isUnseen)
    return "The prize goes back into stock, with its code, which this winner was never shown.";
  if (!draw?.facts && isFromFile && hasCodeFile(context, prize))
    return `Its code may have been seen, so it is never given again. The prize can be won again only with another, and has ${counted(countFreeCodes(context, prize), "code")} left.`;
  if (!draw?.facts) return "The prize goes back into stock.";
  // With its own code back, it is in stock like a prize that needs no pool.
  const codeSource = isUnseen ? "generated" : prize.codeSource;
  if (hasVacancy(context, { ...prize, codeSource, awarded: prize.awarded - 1 }, draw))
    return "The prize passes to the next alternate who can still win it.";
  return draw.nextRank > draw.facts.ranked
    ? `The ${isByScore(prize) ? "ranking" : "draw"} has no alternate left, so nobody else gets the prize.`
    : "The prize is no longer valid or has no codes left, so no alternate gets it for now.";
}
