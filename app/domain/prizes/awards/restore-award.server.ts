import { and, eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { emit } from "~/domain/events/emit";
import { takeCode } from "~/domain/prizes/catalogue/codes.server";
import { type Award, awards, draws, drawTickets, leads, type Prize, prizes } from "~db/schema";
import { releaseAwardsOf } from "./award-status.server";

/**
 * Gives a revoked award back with its code, unless its prize has gone to someone else or to a draw since, or its
 * entry no longer stands. One that was held is held again, and takes a new code if its own went back to the pool.
 * Joins the caller's transaction.
 */
export function restoreAward(context: Context, award: Award): void {
  const { db } = context;
  const { id, campaignId, prizeId, leadId, drawRank } = award;
  const prize = db.select().from(prizes).where(eq(prizes.id, prizeId)).get();
  const lead = db.select().from(leads).where(eq(leads.id, leadId)).get();
  const drawnAt = db.select().from(draws).where(eq(draws.prizeId, prizeId)).get()?.ranAt;
  if (award.status !== "revoked" || !lead?.personHash || lead.confirmation === "expired") return;
  if (!prize || prize.removedAt !== null || (award.isInstant && drawnAt)) return;
  if (prize.quantity !== null && prize.awarded >= prize.quantity) return;
  const code = award.code ? {} : newCode(context, prize);
  if (!code) return;

  db.update(awards)
    .set({ ...code, status: "held", reason: null })
    .where(eq(awards.id, id))
    .run();
  db.update(prizes)
    .set({ awarded: prize.awarded + 1 })
    .where(eq(prizes.id, prizeId))
    .run();
  if (drawRank !== null)
    db.update(drawTickets)
      .set({ passedOver: null })
      .where(and(eq(drawTickets.prizeId, prizeId), eq(drawTickets.rank, drawRank)))
      .run();
  emit(context, { name: "award.restored", campaignId, subject: id });
  releaseAwardsOf(context, leadId);
}

function newCode(context: Context, prize: Prize) {
  const code = takeCode(context, prize);
  return code && { ...code, isSharedCode: prize.codeSource === "shared" };
}
