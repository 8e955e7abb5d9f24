// Companies share the server's sender, so none may send so much that the others' mail lands in spam.
import { and, eq, gt, inArray, lte, ne, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { hasNoOwnSender } from "~/domain/basics/jobs/destinations.server";
import { Postponed } from "~/domain/basics/jobs/job-errors";
import { getCompany } from "~/domain/companies/accounts/account.server";
import { HOUR, MINUTE } from "~/platform/clock";
import { transact } from "~db/connection";
import { campaigns, jobs, mailBudgets, type Sender } from "~db/schema";
import { CAMPAIGN_MAIL } from "./campaign-mail.server";

export const DELAYS = {
  cap: "Delayed: this account has sent all the mail that it may send in an hour.",
  suspended: "Delayed: this account is suspended.",
};

/** Reminders have a count of their own, so that they never use up a winner's turn. */
type Count = "sent" | "reminders";

/** Sends one mail out of the company's hour, or throws `Postponed`. One that fails, is skipped or has an own sender is not counted. */
export async function withinMailCap(
  context: Context,
  { companyId, sender }: { companyId: string; sender?: Sender },
  send: () => Promise<boolean>,
  count: Count = "sent",
): Promise<boolean> {
  const { db } = context;
  if (sender && getCompany(context, { companyId }).suspendedAt === null) return send();
  const hourStartsAt = transact(db, () => takeTurn(context, companyId, count));
  if (hourStartsAt instanceof Postponed) throw hourStartsAt;
  let isSent = false;
  try {
    isSent = await send();
    return isSent;
  } finally {
    if (!isSent)
      db.update(mailBudgets)
        .set({ [count]: sql`${mailBudgets[count]} - 1` })
        .where(and(eq(mailBudgets.companyId, companyId), eq(mailBudgets.hourStartsAt, hourStartsAt)))
        .run();
  }
}

function takeTurn(context: Context, companyId: string, count: Count): number | Postponed {
  const { db, now, settings } = context;
  const { suspendedAt, mailPerHour } = getCompany(context, { companyId });
  if (suspendedAt !== null) return postponeAll(context, companyId, count, now() + HOUR, DELAYS.suspended);
  const latest = db.select().from(mailBudgets).where(eq(mailBudgets.companyId, companyId)).get();
  const hour =
    latest && now() < latest.hourStartsAt + HOUR ? latest : { hourStartsAt: now(), sent: 0, reminders: 0 };
  const { hourStartsAt } = hour;
  if (hour[count] >= (mailPerHour ?? settings.mailPerHour))
    return postponeAll(context, companyId, count, hourStartsAt + HOUR, DELAYS.cap);
  const budget = { ...hour, companyId, [count]: hour[count] + 1 };
  db.insert(mailBudgets)
    .values(budget)
    .onConflictDoUpdate({ target: mailBudgets.companyId, set: budget })
    .run();
  return hourStartsAt;
}

function waitingMailOf({ db }: Context, companyId: string) {
  const own = db.select({ id: campaigns.id }).from(campaigns).where(eq(campaigns.companyId, companyId));
  return and(eq(jobs.state, "waiting"), inArray(jobs.kind, CAMPAIGN_MAIL), inArray(jobs.campaignId, own));
}

/** In one step, so that other companies' mail need not wait while a long queue is put off job by job. */
function postponeAll(
  context: Context,
  companyId: string,
  count: Count,
  until: number,
  reason: string,
): Postponed {
  const isCounted = (count === "reminders" ? eq : ne)(jobs.kind, "reminder-mail");
  const isAffected = reason === DELAYS.cap ? hasNoOwnSender : undefined;
  const isDue = and(waitingMailOf(context, companyId), isCounted, isAffected, lte(jobs.runAt, context.now()));
  context.db.update(jobs).set({ runAt: until, lastError: reason }).where(isDue).run();
  return new Postponed(until, reason);
}

/** After a higher cap or a lifted suspension. A job that is due within minutes may be leased, and is left. */
export function releaseDelayedMail(context: Context, companyId: string): void {
  const { db, now } = context;
  const isDelayed = and(inArray(jobs.lastError, Object.values(DELAYS)), gt(jobs.runAt, now() + 3 * MINUTE));
  db.update(jobs)
    .set({ runAt: now(), lastError: null })
    .where(and(waitingMailOf(context, companyId), isDelayed))
    .run();
}
