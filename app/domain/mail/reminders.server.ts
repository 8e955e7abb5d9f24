import { and, eq, gt, gte, notExists, sql } from "drizzle-orm";
import { DateTime } from "luxon";
import type { Context } from "~/domain/basics/context";
import { enqueueJob, enqueueMailAgain } from "~/domain/basics/jobs/enqueue-job.server";
import { dayOf, startOfDay } from "~/domain/basics/places/days";
import { canMail } from "~/domain/basics/sender-of.server";
import { campaignById } from "~/domain/campaigns/get-campaign.server";
import { nextOpeningDay, reminderHourOf } from "~/domain/campaigns/returning";
import { statusOf } from "~/domain/campaigns/status";
import { consentStands } from "~/domain/leads/consent.server";
import { entrantById } from "~/domain/leads/find-leads.server";
import { commitInGroup } from "~db/group-commit";
import { type Campaign, consents, jobs, leads, plays } from "~db/schema";

const QUEUED_AT_ONCE = 200;

/** The reminders' instant on the first day from `from` on which something opens. An hour that the clocks skip is the next. */
function reminderAt(campaign: Campaign, from: number): number | undefined {
  const hour = reminderHourOf(campaign);
  const day = hour === undefined ? undefined : nextOpeningDay(campaign, from);
  if (day === undefined) return undefined;
  const zone = campaign.timeZone;
  return DateTime.fromMillis(startOfDay(day, zone), { zone }).set({ hour }).toMillis();
}

function scheduleFrom(context: Context, campaign: Campaign, day: number): void {
  const runAt = campaign.state === "published" ? reminderAt(campaign, day) : undefined;
  if (runAt) enqueueJob(context, { kind: "reminders", subject: campaign.id, campaignId: campaign.id, runAt });
}

/** Follows every change to a campaign. Today's may run again, since nobody is reminded twice in a day. */
export function scheduleReminders(context: Context, { campaignId }: { campaignId: string }): void {
  const campaign = campaignById(context, campaignId);
  scheduleFrom(context, campaign, dayOf(context.now(), campaign.timeZone));
}

function isTimeToRemind({ now }: Context, campaign: Campaign): boolean {
  const at = reminderAt(campaign, dayOf(now(), campaign.timeZone));
  return at !== undefined && at <= now() && statusOf(campaign, now()) === "active";
}

/** Leads who have asked for reminders, and have neither played today nor had today's. */
function awaitingReminder({ db, now }: Context, { timeZone }: Campaign) {
  const midnight = startOfDay(dayOf(now(), timeZone), timeZone);
  const played = and(eq(plays.leadId, leads.id), gte(plays.enteredAt, midnight));
  const sent = and(
    eq(jobs.kind, "reminder-mail"),
    eq(jobs.subject, sql`cast(${leads.id} as text)`),
    eq(jobs.state, "done"),
    gte(jobs.finishedAt, midnight),
  );
  const asked = and(eq(consents.leadId, leads.id), eq(consents.kind, "reminders"), consentStands);
  return and(
    sql`exists (select 1 from ${consents} where ${asked})`,
    notExists(db.select({ id: plays.id }).from(plays).where(played)),
    notExists(db.select({ id: jobs.id }).from(jobs).where(sent)),
  );
}

/** Asked again when the mail's turn comes. One that has waited past its day is dropped. */
export function needsReminding(context: Context, leadId: number): boolean {
  const { campaign } = entrantById(context, leadId) ?? {};
  if (!campaign || !isTimeToRemind(context, campaign)) return false;
  const which = and(eq(leads.id, leadId), awaitingReminder(context, campaign));
  return context.db.select({ id: leads.id }).from(leads).where(which).get() !== undefined;
}

/** Queues today's reminders, in slices, and itself for the next day. */
export async function queueReminders(context: Context, campaignId: string): Promise<boolean> {
  const { db, now } = context;
  const campaign = campaignById(context, campaignId);
  const today = dayOf(now(), campaign.timeZone);
  const queueSome = (after: number): number | undefined => {
    const some = db
      .select({ id: leads.id, awaits: sql`${awaitingReminder(context, campaign)}` })
      .from(leads)
      .where(and(eq(leads.campaignId, campaignId), gt(leads.id, after)))
      .orderBy(leads.id)
      .limit(QUEUED_AT_ONCE)
      .all();
    for (const { id } of some.filter(({ awaits }) => awaits))
      enqueueMailAgain(context, { kind: "reminder-mail", subject: String(id), campaignId });
    return some.at(-1)?.id;
  };
  const isDue = canMail(context, campaign) && isTimeToRemind(context, campaign);
  let last = isDue ? 0 : undefined;
  while (last !== undefined) last = await commitInGroup(db, queueSome.bind(null, last));

  // After an outage this run may be yesterday's, and today's hour still ahead.
  const isAhead = (reminderAt(campaign, today) ?? 0) > now();
  scheduleFrom(context, campaignById(context, campaignId), isAhead ? today : today + 1);
  return isDue;
}
