import { setImmediate as nextTurn } from "node:timers/promises";
import { and, eq, gt, inArray, isNotNull, isNull, lte, max, notExists, or } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { enqueueJob } from "~/domain/basics/jobs/enqueue-job.server";
import { WINNER_MAIL } from "~/domain/basics/jobs/mail-kinds";
import { canMail } from "~/domain/basics/sender-of.server";
import { closesAt } from "~/domain/campaigns/status";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { unsentParcelsOf } from "~/domain/prizes/handover/parcels.server";
import { DAY, MINUTE } from "~/platform/clock";
import { transact } from "~db/connection";
import {
  auditLog,
  awards,
  type Campaign,
  campaigns,
  draws,
  entrants,
  jobs,
  type Lead,
  leads,
  prizes,
} from "~db/schema";
import { eraseLead } from "./erase-lead.server";
import { forgetErasedExclusions } from "./excluded-person.server";
import { jobsAbout } from "./personal-data.server";

const BATCH = 50;

/** Looks at the campaign a day from now, which leaves time to take back a mistyped period. */
export function scheduleRetention(context: Context, campaignId: string): void {
  enqueueJob(context, { kind: "retention", subject: campaignId, campaignId, runAt: context.now() + DAY });
}

/** When the campaign's leads are due to be erased. The period starts once nobody can win or claim any more. */
export function erasureDueAt({ db }: Context, campaign: Campaign): number | undefined {
  const { retentionDays } = campaign.entryRules;
  if (retentionDays === null) return undefined;
  const ofPrizes = db
    .select({ drawAt: max(prizes.drawAt), claimBy: max(prizes.claimBy) })
    .from(prizes)
    .where(and(eq(prizes.campaignId, campaign.id), isNull(prizes.removedAt)))
    .get();
  const ofAwards = db
    .select({ claimBy: max(awards.claimBy) })
    .from(awards)
    .where(eq(awards.campaignId, campaign.id))
    .get();
  const last = Math.max(
    campaign.endsAt,
    ofPrizes?.drawAt ?? 0,
    ofPrizes?.claimBy ?? 0,
    ofAwards?.claimBy ?? 0,
  );
  return last + MINUTE + retentionDays * DAY;
}

/** Erases what is due. Dates can move, so it comes back each day for as long as more can fall due. */
export async function applyRetention(context: Context, campaignId: string): Promise<boolean> {
  const { db, now } = context;
  const campaign = db.select().from(campaigns).where(eq(campaigns.id, campaignId)).get();
  if (!campaign) return false;
  const dueAt = erasureDueAt(context, campaign);
  if (dueAt !== undefined && now() >= dueAt && !isDrawing(context, campaignId))
    await eraseAllLeads(context, campaign);
  const hasClosed = now() >= closesAt(campaign);
  if (hasClosed) forgetErasedEntrants(context, campaignId);
  if (!hasClosed || dueAt !== undefined) scheduleRetention(context, campaignId);
  return true;
}

/** A draw that the server has missed needs its leads, and then a day to mail its winners. */
function isDrawing({ db, now }: Context, campaignId: string): boolean {
  const isDue = and(eq(jobs.state, "waiting"), or(lte(jobs.runAt, now()), gt(jobs.attempts, 0)));
  const awaitsBeacon = and(eq(jobs.state, "waiting"), isNotNull(draws.frozen), isNull(draws.ranAt));
  const draw = db
    .select({ id: jobs.id })
    .from(jobs)
    .innerJoin(draws, eq(draws.prizeId, jobs.subject))
    .where(
      and(
        eq(jobs.kind, "draw"),
        eq(jobs.campaignId, campaignId),
        or(isDue, awaitsBeacon, gt(draws.ranAt, now() - DAY)),
      ),
    )
    .get();
  return draw !== undefined;
}

/** The entry limit and the excluded staff still know an erased person, and a closed campaign needs neither. */
export function forgetErasedEntrants(context: Context, campaignId: string): void {
  const { db } = context;
  forgetErasedExclusions(context, campaignId);
  const lead = db.select({ id: leads.id }).from(leads).where(eq(leads.personHash, entrants.addressHash));
  db.delete(entrants)
    .where(and(eq(entrants.campaignId, campaignId), notExists(lead)))
    .run();
}

/** A winner who has yet to be told keeps their address. Without SMTP no mail is on its way. */
function awaitsWinnerMail(context: Context, { id: leadId, campaignId }: Lead): boolean {
  if (!canMail(context, campaignId)) return false;
  const isOnItsWay = and(
    jobsAbout(context, leadId),
    inArray(jobs.kind, WINNER_MAIL),
    eq(jobs.state, "waiting"),
  );
  return context.db.select({ id: jobs.id }).from(jobs).where(isOnItsWay).get() !== undefined;
}

/** In small transactions, so that other campaigns' entries never wait long for the lock. */
async function eraseAllLeads(context: Context, { id: campaignId, companyId }: Campaign): Promise<void> {
  const { db } = context;
  const record = runningRecord(context, companyId, campaignId);
  for (let after: number | undefined = 0; after !== undefined; await nextTurn()) {
    const which = and(eq(leads.campaignId, campaignId), gt(leads.id, after), isNull(leads.erasedAt));
    after = transact(db, (): number | undefined => {
      const batch = db.select().from(leads).where(which).orderBy(leads.id).limit(BATCH).all();
      const due = batch.filter(
        (lead) => !awaitsWinnerMail(context, lead) && unsentParcelsOf(context, lead.id).length === 0,
      );
      for (const lead of due) eraseLead(context, lead, "lead.expired");
      if (due.length > 0) record(due.length);
      return batch[BATCH - 1]?.id;
    });
  }
}

/** One row of the audit log, which grows with each batch, so that it is true wherever the run is cut off. */
function runningRecord(context: Context, companyId: string, campaignId: string) {
  const { db } = context;
  let [count, id] = [0, 0];
  return (erased: number): void => {
    count += erased;
    db.delete(auditLog).where(eq(auditLog.id, id)).run();
    recordAction(context, { companyId }, campaignId, { kind: "leads.expired", count });
    id =
      db
        .select({ id: max(auditLog.id) })
        .from(auditLog)
        .get()?.id ?? 0;
  };
}
