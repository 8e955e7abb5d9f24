// The time for which a winner's mail is held up, by the hourly cap or an outage, is not taken from the winner.

import { and, eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { canMail } from "~/domain/basics/sender-of.server";
import { transact } from "~db/connection";
import { awards, jobs } from "~db/schema";
import { leaveTimeToClaim } from "./award-status.server";
import { awaitsClaim } from "./claim-deadlines.server";

/** Puts off the claim-by date of an award whose first mail is late and still on its way. True if it did. */
export function allowForLateMail(context: Context, awardId: number): boolean {
  const { db } = context;
  const isOnItsWay = and(
    eq(jobs.kind, "winner-mail"),
    eq(jobs.subject, String(awardId)),
    eq(jobs.state, "waiting"),
    eq(jobs.resends, 0),
  );
  const late = db
    .select({ award: awards, queuedAt: jobs.createdAt })
    .from(awards)
    .innerJoin(jobs, isOnItsWay)
    .where(and(eq(awards.id, awardId), awaitsClaim))
    .get();
  // Without SMTP no mail is on its way, and the prize would never pass on.
  if (!late || !canMail(context, late.award.campaignId)) return false;
  return transact(db, () => leaveTimeToClaim(context, late.award, late.queuedAt));
}
