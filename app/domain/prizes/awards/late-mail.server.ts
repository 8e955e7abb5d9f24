// The time for which a winner's mail is held up, by the hourly cap or an outage, is not taken from the winner.

import { and, eq, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { canMail } from "~/domain/basics/sender-of.server";
import { perDatabase, transact } from "~db/connection";
import { awards, jobs } from "~db/schema";
import { leaveTimeToClaim } from "./award-status.server";
import { awaitsClaim } from "./claim-deadlines.server";

const lateAward = perDatabase((db) => {
  const isOnItsWay = sql`${jobs.kind} = 'winner-mail' and ${jobs.subject} = ${sql.placeholder("subject")}
    and ${jobs.state} = 'waiting' and ${jobs.resends} = 0`;
  return db
    .select({ award: awards, queuedAt: jobs.createdAt })
    .from(awards)
    .innerJoin(jobs, isOnItsWay)
    .where(and(eq(awards.id, sql.placeholder("awardId")), awaitsClaim))
    .prepare();
});

/** Puts off the claim-by date of an award whose first mail is late and still on its way. True if it did. */
export function allowForLateMail(context: Context, awardId: number): boolean {
  const { db } = context;
  const late = lateAward(db).get({ awardId, subject: String(awardId) });
  // Without SMTP no mail is on its way, and the prize would never pass on.
  if (!late || !canMail(context, late.award.campaignId)) return false;
  return transact(db, () => leaveTimeToClaim(context, late.award, late.queuedAt));
}
