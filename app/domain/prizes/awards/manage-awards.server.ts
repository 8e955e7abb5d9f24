// What a member does to an award.
import { and, eq } from "drizzle-orm";
import { z } from "zod";
import type { Context } from "~/domain/basics/context";
import { idsOf } from "~/domain/basics/ids-of";
import { found, Refused } from "~/domain/basics/problems";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import type { Actor } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { fillVacancies } from "~/domain/prizes/draws/fill-vacancies.server";
import { REVOCATION_REASONS, type RevocationReason } from "~/domain/prizes/draws/reasons";
import { transact } from "~db/connection";
import { awards, prizes } from "~db/schema";
import { endAward, releaseAwardsOf } from "./award-status.server";
import { markRedeemed } from "./redeem-award.server";

const APPROVED_AT_ONCE = 100;

export const revocationSchema = z.object({ reason: z.enum(idsOf(REVOCATION_REASONS), "Choose a reason.") });

export const awaitsApproval = and(eq(awards.status, "held"), eq(awards.needsApproval, true));

export function approveAward(context: Context, actor: Actor, campaignId: string, id: number): void {
  transact(context.db, () => {
    const { award } = getAward(context, actor, campaignId, id);
    if (award.status !== "held" || !award.needsApproval)
      throw conflict("This winner is not waiting for approval.");
    context.db.update(awards).set({ needsApproval: false }).where(eq(awards.id, id)).run();
    releaseAwardsOf(context, award.leadId);
    recordAction(context, actor, campaignId, { kind: "award.approved", awardId: id, prize: award.prizeName });
  });
}

/** Approves the hundred that have waited longest, and returns how many there were. */
export function approveWaiting(context: Context, actor: Actor, campaignId: string): number {
  const { db } = context;
  return transact(db, () => {
    const which = and(
      eq(awards.campaignId, getCampaign(context, actor, campaignId, "edit").id),
      awaitsApproval,
    );
    const waiting = db
      .select({ id: awards.id })
      .from(awards)
      .where(which)
      .orderBy(awards.id)
      .limit(APPROVED_AT_ONCE)
      .all();
    for (const { id } of waiting) approveAward(context, actor, campaignId, id);
    return waiting.length;
  });
}

export function revokeAward(
  context: Context,
  actor: Actor,
  campaignId: string,
  id: number,
  reason: RevocationReason,
): void {
  transact(context.db, () => {
    const { award } = getAward(context, actor, campaignId, id);
    if (!endAward(context, id, "revoked", reason))
      throw conflict("This prize has been redeemed, or has already ended.");
    recordAction(context, actor, campaignId, {
      kind: "award.revoked",
      awardId: id,
      prize: award.prizeName,
      reason,
    });
    fillVacancies(context, award.prizeId);
  });
}

export function redeemAward(context: Context, actor: Actor, campaignId: string, id: number): void {
  transact(context.db, () => {
    const { award, prize } = getAward(context, actor, campaignId, id);
    if (award.handover === "post") throw conflict("This prize goes by post. Mark it as sent.");
    if (award.handover === "download") throw conflict("A download is redeemed when its winner opens it.");
    if (award.status === "redeemed") throw conflict("This prize has already been redeemed.");
    if (!markRedeemed(context, { award, prize }))
      throw conflict("This prize is held, has ended or is no longer valid.");
    recordAction(context, actor, campaignId, { kind: "award.redeemed", awardId: id, prize: award.prizeName });
  });
}

function getAward(context: Context, actor: Actor, campaignId: string, id: number) {
  const campaign = getCampaign(context, actor, campaignId, "edit");
  const row = context.db
    .select({ award: awards, prize: prizes })
    .from(awards)
    .innerJoin(prizes, eq(prizes.id, awards.prizeId))
    .where(and(eq(awards.id, id), eq(awards.campaignId, campaign.id)))
    .get();
  return found(row, "award");
}

const conflict = (message: string) => new Refused(message, undefined, 409);
