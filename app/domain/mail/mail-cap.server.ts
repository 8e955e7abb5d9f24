// Companies share the server's sender, so none may send so much that the others' mail lands in spam.

import { and, eq, gt, inArray, lte, type SQL, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { Postponed } from "~/domain/basics/jobs/job-errors";
import { CAMPAIGN_MAIL } from "~/domain/basics/jobs/mail-kinds";
import { getCompany } from "~/domain/companies/accounts/account.server";
import { HOUR, MINUTE } from "~/platform/clock";
import { perDatabase } from "~db/connection";
import { commitInGroup } from "~db/group-commit";
import { campaigns, type Job, jobs, mailBudgets, type Sender } from "~db/schema";
import { FRESH_FOR, isFresh } from "./fresh-mail";

export const DELAYS = {
  cap: "Delayed: this account has sent all the mail that it may send in an hour.",
  suspended: "Delayed: this account is suspended.",
};

/** Reminders have a count of their own, so that they never use up a winner's turn. */
type Count = "sent" | "reminders";

/** The rest of an hour's mail is kept for whoever wins or enters in that hour. */
const BACKLOGS_SHARE = 0.8;
const PUT_OFF_AT_ONCE = 250;

const statements = perDatabase((db) => ({
  budget: db
    .select()
    .from(mailBudgets)
    .where(eq(mailBudgets.companyId, sql.placeholder("companyId")))
    .prepare(),
  save: db.$client.prepare(
    "replace into mail_budgets (company_id, hour_starts_at, sent, reminders) values (@companyId, @hourStartsAt, @sent, @reminders)",
  ),
}));

/** Sends one mail out of the company's hour, or throws `Postponed`. One that fails, is skipped or has an own sender is not counted. */
export async function withinMailCap(
  context: Context,
  { companyId, sender }: { companyId: string; sender?: Sender },
  send: () => Promise<boolean>,
  job?: Job,
): Promise<boolean> {
  const { db } = context;
  const count = job?.kind === "reminder-mail" ? "reminders" : "sent";
  if (sender && getCompany(context, { companyId }).suspendedAt === null) return send();
  const hourStartsAt = await commitInGroup(db, () => takeTurn(context, companyId, count, job));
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

function takeTurn(context: Context, companyId: string, count: Count, job?: Job): number | Postponed {
  const { db, now, settings } = context;
  const { suspendedAt, mailPerHour } = getCompany(context, { companyId });
  if (suspendedAt !== null) return postpone(context, job, new Postponed(now() + HOUR, DELAYS.suspended));
  const latest = statements(db).budget.get({ companyId });
  const hour =
    latest && now() < latest.hourStartsAt + HOUR ? latest : { hourStartsAt: now(), sent: 0, reminders: 0 };
  const { hourStartsAt } = hour;
  const most = mailPerHour ?? settings.mailPerHour;
  const nextHour = () => new Postponed(hourStartsAt + HOUR, DELAYS.cap);
  if (hour[count] >= most) return postpone(context, job, nextHour());
  if (job && count === "sent" && !isFresh(job, now()) && hour.sent >= most * BACKLOGS_SHARE)
    return postpone(
      context,
      job,
      nextHour(),
      and(lte(jobs.createdAt, now() - FRESH_FOR), eq(jobs.resends, 0)),
    );
  statements(db).save.run({ ...hour, companyId, [count]: hour[count] + 1 });
  return hourStartsAt;
}

function waitingMailOf({ db }: Context, companyId: string) {
  const own = db.select({ id: campaigns.id }).from(campaigns).where(eq(campaigns.companyId, companyId));
  return and(eq(jobs.state, "waiting"), inArray(jobs.kind, CAMPAIGN_MAIL), inArray(jobs.campaignId, own));
}

/** Takes along some of what is queued behind the job, so that a long queue is put off neither one by one nor all at once. */
function postpone(context: Context, job: Job | undefined, delay: Postponed, which?: SQL): Postponed {
  const { db, now } = context;
  if (!job?.campaignId) return delay;
  const inQueue = and(
    sql`${jobs.state} = 'waiting' and ${jobs.destination} is ${job.destination}`,
    eq(jobs.kind, job.kind),
    eq(jobs.campaignId, job.campaignId),
  );
  const due = db
    .select({ id: jobs.id })
    .from(jobs)
    .where(and(inQueue, lte(jobs.runAt, now()), which));
  db.update(jobs)
    .set({ runAt: delay.until, lastError: delay.reason })
    .where(inArray(jobs.id, due.limit(PUT_OFF_AT_ONCE)))
    .run();
  return delay;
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
