import { and, eq, lte } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { found } from "~/domain/basics/problems";
import { MINUTE } from "~/platform/clock";
import { transact } from "~db/connection";
import { awards, prizes } from "~db/schema";
import { awardState } from "./award-state";
import { endAward } from "./award-status.server";
import { awaitsClaim, scheduleClaimDeadlines } from "./claim-deadlines.server";
import { awardByToken } from "./find-award.server";
import { allowForLateMail } from "./late-mail.server";

const EXPIRED_AT_ONCE = 10;

/** Does nothing if the award needs no claim, can no longer be claimed, or is claimed by giving an address. */
export function claimAward(context: Context, slug: string, token: string): void {
  const { db, now } = context;
  transact(db, () => {
    const { award, prize } = found(awardByToken(context, slug, token), "prize");
    if (award.handover === "post" || awardState(award, prize, now()) !== "to-claim") return;
    db.update(awards).set({ claimedAt: now() }).where(eq(awards.id, award.id)).run();
  });
}

/** Ends a few of a prize's overdue awards. Its job comes again at once if there are more. */
export function expireUnclaimed(context: Context, prizeId: string): boolean {
  const { db, now } = context;
  return transact(db, () => {
    const isOverdue = and(eq(awards.prizeId, prizeId), awaitsClaim, lte(awards.claimBy, now() - MINUTE));
    const overdue = db.select({ id: awards.id }).from(awards).where(isOverdue).limit(EXPIRED_AT_ONCE).all();
    for (const { id } of overdue) {
      if (!allowForLateMail(context, id)) endAward(context, id, "expired", "unclaimed");
    }
    const prize = db.select().from(prizes).where(eq(prizes.id, prizeId)).get();
    if (prize) scheduleClaimDeadlines(context, prize.campaignId);
    return overdue.length > 0;
  });
}
