// Between a parcel's win and its address: the deadline, and one reminder.
import { and, eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { enqueueJob } from "~/domain/basics/jobs/enqueue-job.server";
import type { DomainEvent } from "~/domain/events/events";
import { awardState } from "~/domain/prizes/awards/award-state";
import { scheduleNextDeadline } from "~/domain/prizes/awards/claim-deadlines.server";
import { type Win, winById } from "~/domain/prizes/awards/find-award.server";
import { DAY, HOUR } from "~/platform/clock";
import { jobs } from "~db/schema";

const NOTICE = 3 * DAY;

export function awaitAddress(context: Context, event: DomainEvent<"award.won">): void {
  const win = event.handover === "post" ? winById(context, event.subject) : undefined;
  if (!win) return;
  scheduleNextDeadline(context, win.prize);
  scheduleReminder(context, win, remindAt(win, context.now()));
}

export const lacksAddress = ({ award, prize }: Win, now: number): boolean =>
  award.handover === "post" && awardState(award, prize, now) === "to-claim";

/** Looks again later if the date has been put off, or the winner has not yet been told of the win. */
export function remindOfAddress(context: Context, awardId: string): boolean {
  const { db, now } = context;
  const win = winById(context, Number(awardId));
  if (!win || !lacksAddress(win, now()) || win.award.claimBy === null) return false;
  const firstMail = db
    .select()
    .from(jobs)
    .where(and(eq(jobs.kind, "winner-mail"), eq(jobs.subject, awardId)))
    .get();
  const dueAt = firstMail?.state === "waiting" ? now() + 6 * HOUR : remindAt(win, firstMail?.finishedAt ?? 0);
  if (dueAt > now()) scheduleReminder(context, win, dueAt);
  else enqueueJob(context, { kind: "address-reminder-mail", subject: awardId, campaignId: win.campaign.id });
  return true;
}

/** Three days before the date, or halfway there if that is later. */
function remindAt({ award: { claimBy } }: Win, toldAt: number): number {
  return Math.max((claimBy ?? toldAt) - NOTICE, Math.floor((toldAt + (claimBy ?? toldAt)) / 2));
}

function scheduleReminder(context: Context, { award: { id, campaignId } }: Win, runAt: number): void {
  enqueueJob(context, { kind: "address-reminder", subject: String(id), campaignId, runAt });
}
