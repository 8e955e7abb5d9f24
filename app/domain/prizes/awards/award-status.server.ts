import { and, eq, inArray, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { emit } from "~/domain/events/emit";
import { publicReason } from "~/domain/prizes/draws/reasons";
import { type Award, awards, drawTickets, leads, prizes } from "~db/schema";
import { announceAward } from "./award-prize.server";
import { laterClaimDate } from "./award-state";
import { scheduleClaimDeadlines } from "./claim-deadlines.server";
import { returnUnseenCode } from "./return-code.server";

/** Releases those of a lead's held awards that wait for nothing any more. Joins the caller's transaction. */
export function releaseAwardsOf(context: Context, leadId: number): void {
  const lead = context.db.select().from(leads).where(eq(leads.id, leadId)).get();
  if (lead?.confirmation === "pending") return;
  const ready = and(eq(awards.leadId, leadId), eq(awards.status, "held"), eq(awards.needsApproval, false));
  for (const award of context.db.update(awards).set({ status: "released" }).where(ready).returning().all()) {
    leaveTimeToClaim(context, award, award.createdAt);
    announceAward(context, award);
  }
}

/** For a winner who was to hear of the win at `plannedAt`, and hears of it now. True if the date has moved. */
export function leaveTimeToClaim(context: Context, award: Award, plannedAt: number): boolean {
  const { db, now } = context;
  if (award.claimBy === null) return false;
  const { validUntil = null } = db.select().from(prizes).where(eq(prizes.id, award.prizeId)).get() ?? {};
  const claimBy = laterClaimDate({ claimBy: award.claimBy, validUntil }, plannedAt, now());
  db.update(awards).set({ claimBy }).where(eq(awards.id, award.id)).run();
  scheduleClaimDeadlines(context, award.campaignId);
  return claimBy > award.claimBy;
}

/** Ends all of a lead's held awards. Joins the caller's transaction. */
export function expireAwardsOf(context: Context, leadId: number, reason: string): void {
  const held = context.db
    .select()
    .from(awards)
    .where(and(eq(awards.leadId, leadId), eq(awards.status, "held")))
    .all();
  for (const { id } of held) endAward(context, id, "expired", reason);
}

/**
 * Returns the stock, and a code that was never seen. After a draw, the draw's job then gives it to the next
 * alternate. Undefined if the award was redeemed or had ended before.
 */
export function endAward(
  context: Context,
  id: number,
  status: "revoked" | "expired",
  reason: string,
): Award | undefined {
  const { db } = context;
  returnUnseenCode(context, id);
  const isOpen = and(eq(awards.id, id), inArray(awards.status, ["held", "released"]));
  const award = db.update(awards).set({ status, reason }).where(isOpen).returning().get();
  if (!award) return undefined;
  db.update(prizes)
    .set({ awarded: sql`${prizes.awarded} - 1` })
    .where(eq(prizes.id, award.prizeId))
    .run();
  if (award.drawRank !== null) {
    db.update(drawTickets)
      .set({ passedOver: publicReason(reason) })
      .where(and(eq(drawTickets.prizeId, award.prizeId), eq(drawTickets.rank, award.drawRank)))
      .run();
  }
  emit(context, { name: "award.ended", campaignId: award.campaignId, subject: id });
  return award;
}
