import { and, eq, lt, min, ne, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { enqueueJob } from "~/domain/basics/jobs/enqueue-job.server";
import { MINUTE } from "~/platform/clock";
import { awards, type Prize, prizes } from "~db/schema";
import { hasPassed } from "./award-state";

/** Worded as the index `awards_to_claim` is, so that it is used. */
export const awaitsClaim = sql`awards.status = 'released' and awards.claimed_at is null and awards.claim_by is not null`;

/**
 * Keeps each prize's job at its next claim-by date. A prize's date that is put off or lifted is put
 * off or lifted for its winners too, but a parcel always keeps one. An earlier date binds only later winners.
 */
export function scheduleClaimDeadlines(context: Context, campaignId: string): void {
  const { db } = context;
  const firstDue = sql<
    number | null
  >`(select min(awards.claim_by) from awards where awards.prize_id = prizes.id and ${awaitsClaim})`;
  const rows = db
    .select({ id: prizes.id, claimBy: prizes.claimBy, first: firstDue })
    .from(prizes)
    .where(eq(prizes.campaignId, campaignId))
    .all();
  for (const { id, claimBy, first } of rows) {
    if (first !== null && (claimBy === null || first < claimBy)) {
      const isMoved = claimBy === null ? ne(awards.handover, "post") : lt(awards.claimBy, claimBy);
      db.update(awards)
        .set({ claimBy })
        .where(and(eq(awards.prizeId, id), awaitsClaim, isMoved))
        .run();
    }
    if (claimBy !== null || first !== null) scheduleNextDeadline(context, { id, campaignId, claimBy });
  }
}

export function scheduleNextDeadline(
  context: Context,
  { id, campaignId, claimBy }: Pick<Prize, "id" | "campaignId" | "claimBy">,
): void {
  const firstDue = context.db
    .select({ at: min(awards.claimBy) })
    .from(awards)
    .where(and(eq(awards.prizeId, id), awaitsClaim));
  const next = claimBy === null || hasPassed(claimBy, context.now()) ? firstDue.get()?.at : claimBy;
  if (next) enqueueJob(context, { kind: "claim-deadline", subject: id, campaignId, runAt: next + MINUTE });
}
