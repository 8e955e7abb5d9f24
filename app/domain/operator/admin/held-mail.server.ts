import { and, count, desc, eq, gt, inArray, isNotNull, min, notInArray, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { hasNoOwnSender } from "~/domain/basics/jobs/destinations.server";
import { runHeldUpNow } from "~/domain/basics/jobs/enqueue-job.server";
import { ALL_MAIL } from "~/domain/basics/jobs/mail-kinds";
import { formatTime } from "~/domain/basics/places/time-zones";
import type { Actor } from "~/domain/companies/access/actor";
import { getCompany } from "~/domain/companies/accounts/account.server";
import { requireOperator } from "~/domain/companies/accounts/sign-up.server";
import { DELAYS } from "~/domain/mail/mail-cap.server";
import { jobs } from "~db/schema";

const isHeld = and(
  eq(jobs.state, "waiting"),
  // The plus keeps SQLite from reading every mail that was ever sent, by the index of kinds.
  inArray(sql`+${jobs.kind}`, [...ALL_MAIL]),
  hasNoOwnSender,
  gt(jobs.attempts, 0),
  isNotNull(jobs.lastError),
  notInArray(jobs.lastError, Object.values(DELAYS)),
);

export type HeldMail = ReturnType<typeof listHeldMail>;

/** Every company's mail that was tried through the server's SMTP and still waits, by its cause. */
export function listHeldMail(context: Context, actor: Actor) {
  requireOperator(actor);
  const { timeZone } = getCompany(context, actor);
  return context.db
    .select({ cause: jobs.lastError, mails: count(), oldest: min(jobs.createdAt) })
    .from(jobs)
    .where(isHeld)
    .groupBy(jobs.lastError)
    .orderBy(desc(count()))
    .all()
    .map(({ oldest, ...group }) => ({ ...group, since: formatTime(oldest ?? 0, timeZone) }));
}

/** For when the cause is mended. */
export function retryHeldMail(context: Context, actor: Actor): void {
  requireOperator(actor);
  runHeldUpNow(context, isHeld);
}
