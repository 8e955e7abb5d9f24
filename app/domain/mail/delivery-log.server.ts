import { and, count, desc, eq, inArray, not, type SQL, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { mailLane } from "~/domain/basics/jobs/destinations.server";
import { isHeldUp, runHeldUpNow } from "~/domain/basics/jobs/enqueue-job.server";
import type { LogFilter } from "~/domain/basics/jobs/log-query";
import {
  CAMPAIGN_MAIL,
  type CampaignMailKind,
  LEAD_MAIL,
  WINNER_MAIL,
} from "~/domain/basics/jobs/mail-kinds";
import { NEEDS_SMTP } from "~/domain/basics/mail-options";
import { pageOf } from "~/domain/basics/paging";
import { formatTime } from "~/domain/basics/places/time-zones";
import { found, Refused } from "~/domain/basics/problems";
import { canMail } from "~/domain/basics/sender-of.server";
import { matches } from "~/domain/basics/text/matches.server";
import { createThrottle } from "~/domain/basics/throttle.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { type Actor, authorize } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { deadLink } from "~/domain/leads/lead-links.server";
import { transact } from "~db/connection";
import { awards, type Job, jobs, leads } from "~db/schema";
import { campaignLetter, isSpent } from "./campaign-mail.server";
import { type ShownLetter, showLetter } from "./send-letter.server";
import { memberIn, teamOf } from "./team.server";

export const resends = createThrottle(60, 15);

/** Reset mail belongs to no campaign, and so can never be listed or previewed. */
const ofCampaign = (campaignId: string): SQL | undefined =>
  and(eq(jobs.campaignId, campaignId), inArray(jobs.kind, CAMPAIGN_MAIL));

export function listDeliveryLog(
  context: Context,
  actor: Actor,
  campaignId: string,
  pageNumber: number,
  filter: LogFilter = {},
) {
  const { db } = context;
  const campaign = getCampaign(context, actor, campaignId, "see-personal-data");
  const subject = sql`cast(${jobs.subject} as integer)`;
  const isForLead = inArray(jobs.kind, LEAD_MAIL);
  const others: Partial<Record<Job["kind"], string>> = {
    "new-winner-mail": "The account's owner",
    "sold-out-mail": "The account's owner",
    "sponsor-mail": "The sponsor",
  };
  const namedMember = ({ kind, subject }: Job) => {
    const id = kind === "new-winner-mail" && memberIn(subject);
    return id ? (teamOf(context, campaign.id, [id])[0]?.name ?? "A former member") : undefined;
  };
  const ofState = and(ofCampaign(campaign.id), filter.state && eq(jobs.state, filter.state));
  const listed = () =>
    db
      .select({
        job: jobs,
        name: leads.name,
        email: leads.email,
        prize: awards.prizeName,
        awardId: awards.id,
      })
      .from(jobs)
      .leftJoin(awards, and(not(isForLead), eq(awards.id, subject)))
      .leftJoin(leads, eq(leads.id, sql`iif(${isForLead}, ${subject}, ${awards.leadId})`))
      .where(
        and(ofState, matches(filter.search, [leads.name, leads.email, awards.prizeName, jobs.lastError])),
      );
  const counting = filter.search
    ? db.select({ n: count() }).from(sql`(${listed().getSQL()})`)
    : db.select({ n: count() }).from(jobs).where(ofState);
  const page = pageOf(pageNumber, counting.get()?.n ?? 0, 10);
  const rows = listed()
    .orderBy(desc(jobs.id))
    .limit(page.size)
    .offset(page.offset)
    .all()
    .map(({ job, name, email, prize, awardId }) => ({
      id: job.id,
      kind: job.kind as CampaignMailKind,
      to: namedMember(job) ?? others[job.kind] ?? (email || "(erased)"),
      /** The entrant that it goes to or is about. */
      person: name,
      awardId: WINNER_MAIL.some((kind) => kind === job.kind) && email ? awardId : null,
      prize,
      state: job.state,
      error: job.lastError,
      isSpent: isSpent(context, job),
      canPreview: campaignLetter(context, job, deadLink) !== undefined,
      at: formatTime(job.finishedAt ?? job.createdAt, campaign.timeZone),
    }));
  const heldUp =
    db
      .select({ n: count() })
      .from(jobs)
      .where(and(ofCampaign(campaign.id), isHeldUp(context)))
      .get()?.n ?? 0;
  return { page, rows, filter, heldUp };
}

/** The mail as it would be sent now, but for the links that only its reader may follow. */
export function previewMail(
  context: Context,
  actor: Actor,
  campaignId: string,
  jobId: number,
): Promise<ShownLetter> {
  const job = getMailJob(context, actor, campaignId, jobId);
  return showLetter(context, found(campaignLetter(context, job, deadLink), "mail"));
}

/** Queues a mail again, whether it was sent, has failed or waits for its next attempt. */
export async function resendMail(
  context: Context,
  actor: Actor,
  campaignId: string,
  jobId: number,
): Promise<void> {
  const { db, now } = context;
  const job = getMailJob(context, actor, campaignId, jobId);
  authorize(actor, "edit");
  if (!canMail(context, campaignId)) throw new Refused(NEEDS_SMTP);
  if (isSpent(context, job) || !campaignLetter(context, job, deadLink))
    throw new Refused("This mail no longer applies.");
  await resends.count(context, actor.companyId);
  transact(db, () => {
    db.update(jobs)
      .set({
        state: "waiting",
        runAt: now(),
        attempts: 0,
        lastError: null,
        finishedAt: null,
        resends: job.resends + 1,
        destination: mailLane(context, campaignId, job.kind),
      })
      .where(eq(jobs.id, job.id))
      .run();
    recordAction(context, actor, campaignId, { kind: "mail.resent", mailId: job.id });
  });
}

function getMailJob(context: Context, actor: Actor, campaignId: string, jobId: number): Job {
  const campaign = getCampaign(context, actor, campaignId, "see-personal-data");
  const which = and(eq(jobs.id, jobId || 0), ofCampaign(campaign.id));
  return found(context.db.select().from(jobs).where(which).get(), "mail");
}

/** Does not wait for the next attempt of the mail that an error has put off. Returns how many there are. */
export function sendWaitingMail(context: Context, actor: Actor, campaignId: string): number {
  const campaign = getCampaign(context, actor, campaignId, "edit");
  if (!canMail(context, campaignId)) throw new Refused(NEEDS_SMTP);
  return runHeldUpNow(context, ofCampaign(campaign.id));
}
