import { rebuildTotals } from "~/domain/analytics/rebuild-totals.server";
import { destroySalt } from "~/domain/analytics/visitor-salt.server";
import type { Context } from "~/domain/basics/context";
import { idsOf } from "~/domain/basics/ids-of";
import type { JobKind } from "~/domain/basics/jobs/enqueue-job.server";
import { checkAttention, sendAttentionMail } from "~/domain/builder/attention/attention-mail.server";
import { putLiveWhenDue } from "~/domain/builder/changes/go-live.server";
import { removeDeleted } from "~/domain/builder/delete-campaign.server";
import { checkSubscription } from "~/domain/companies/billing/sync-subscription.server";
import { emitStartOrEnd } from "~/domain/integrations/campaign-clock.server";
import { deliver } from "~/domain/integrations/deliver.server";
import { makeStream } from "~/domain/integrations/google/stream-job.server";
import { refillPool } from "~/domain/integrations/shops/refill.server";
import { catchUp } from "~/domain/integrations/shops/take-orders.server";
import { expireEntry } from "~/domain/leads/confirm-entry.server";
import { fillBatch } from "~/domain/leads/entry-codes/fill-batch.server";
import { applyRetention } from "~/domain/leads/retention.server";
import { deliverAddressChange } from "~/domain/mail/address-mail.server";
import { deliverCampaignMail } from "~/domain/mail/deliver-mail.server";
import { deliverInvitation } from "~/domain/mail/invitation-mail.server";
import { sendPlanMail, sendSubscriptionMail } from "~/domain/mail/plan-mail.server";
import { queueReminders } from "~/domain/mail/reminders.server";
import { deliverReport, queueReports } from "~/domain/mail/report-mail.server";
import { deliverResetLink } from "~/domain/mail/reset-mail.server";
import { deliverFactorChange } from "~/domain/mail/two-factor-mail.server";
import { removeCompany } from "~/domain/operator/close-account.server";
import { deliverEnquiry } from "~/domain/operator/site/enquiry-mail.server";
import { applyToGroup } from "~/domain/plays/fair-play/apply-verdict.server";
import { findSuspects } from "~/domain/plays/fair-play/find-suspects.server";
import { expireUnclaimed } from "~/domain/prizes/awards/claim-award.server";
import { runDraw } from "~/domain/prizes/draws/run-draw.server";
import { remindOfAddress } from "~/domain/prizes/handover/await-address.server";
import type { Job } from "~db/schema";

type LaneRule = { workers: number; sendsMail: boolean };

const work: LaneRule = { workers: 1, sendsMail: false };
const mail: LaneRule = { workers: 1, sendsMail: true };

/** A worker runs one job at a time, so a queue of winners never holds up a reset link or a draw. */
const LANES = {
  expiries: work,
  claims: work,
  draws: work,
  upkeep: work,
  deletions: work,
  codes: work,
  suspects: work,
  clock: work,
  billing: work,
  winners: { ...mail, workers: 2 },
  notices: mail,
  confirmations: mail,
  invitations: mail,
  resets: mail,
  links: mail,
  reminders: mail,
};

type JobRule = {
  /** `destination` is a lane for each outside destination, which the job names when it is queued. */
  lane: keyof typeof LANES | "destination";
  /** Resolves to false if there turned out to be nothing to do. */
  run(context: Context, job: Job): boolean | Promise<boolean>;
};

const onSubject =
  (run: (context: Context, id: string) => boolean | Promise<boolean>): JobRule["run"] =>
  (context, { subject }) =>
    run(context, subject);

/** Every kind of job, with its lane and its handler. */
export const JOBS: Record<JobKind, JobRule> = {
  "expire-entry": { lane: "expiries", run: (context, job) => expireEntry(context, Number(job.subject)) },
  "claim-deadline": { lane: "claims", run: onSubject(expireUnclaimed) },
  draw: { lane: "draws", run: onSubject(runDraw) },
  retention: { lane: "upkeep", run: onSubject(applyRetention) },
  "delete-campaign": { lane: "deletions", run: (context, job) => removeDeleted(context, job.subject) },
  "close-company": { lane: "deletions", run: (context, job) => removeCompany(context, job.subject) },
  "destroy-salt": { lane: "upkeep", run: onSubject(destroySalt) },
  "rebuild-totals": { lane: "upkeep", run: onSubject(rebuildTotals) },
  "fill-codes": { lane: "codes", run: onSubject(fillBatch) },
  "find-suspects": { lane: "suspects", run: onSubject(findSuspects) },
  "apply-verdict": { lane: "suspects", run: onSubject(applyToGroup) },
  "campaign-start": { lane: "clock", run: emitStartOrEnd },
  "pending-due": { lane: "clock", run: onSubject(putLiveWhenDue) },
  "campaign-end": { lane: "clock", run: emitStartOrEnd },
  "subscription-check": { lane: "billing", run: onSubject(checkSubscription) },
  "winner-mail": { lane: "winners", run: deliverCampaignMail },
  "address-reminder": { lane: "claims", run: onSubject(remindOfAddress) },
  "address-reminder-mail": { lane: "links", run: deliverCampaignMail },
  "parcel-mail": { lane: "reminders", run: deliverCampaignMail },
  "new-winner-mail": { lane: "notices", run: deliverCampaignMail },
  "sold-out-mail": { lane: "notices", run: deliverCampaignMail },
  "sponsor-mail": { lane: "notices", run: deliverCampaignMail },
  "plan-mail": { lane: "notices", run: sendPlanMail },
  "attention-check": { lane: "notices", run: onSubject(checkAttention) },
  "attention-mail": { lane: "notices", run: sendAttentionMail },
  "subscription-mail": { lane: "notices", run: sendSubscriptionMail },
  "confirm-mail": { lane: "confirmations", run: deliverCampaignMail },
  "resume-mail": { lane: "confirmations", run: deliverCampaignMail },
  "link-mail": { lane: "links", run: deliverCampaignMail },
  reminders: { lane: "clock", run: onSubject(queueReminders) },
  "reminder-mail": { lane: "reminders", run: deliverCampaignMail },
  "invitation-mail": { lane: "invitations", run: deliverInvitation },
  "reports-due": { lane: "clock", run: onSubject(queueReports) },
  "report-mail": { lane: "notices", run: deliverReport },
  "enquiry-mail": { lane: "invitations", run: deliverEnquiry },
  "reset-mail": { lane: "resets", run: deliverResetLink },
  "address-mail": { lane: "resets", run: deliverAddressChange },
  "two-factor-mail": { lane: "resets", run: deliverFactorChange },
  delivery: { lane: "destination", run: deliver },
  "shop-codes": { lane: "destination", run: onSubject(refillPool) },
  "shop-orders": { lane: "destination", run: onSubject(catchUp) },
  "google-stream": { lane: "destination", run: onSubject(makeStream) },
};

/** For each worker, the kinds that it takes. Without SMTP_URL mail waits, unless it is in the lane of an own sender. */
export function lanesOf({ sendMail }: Context): JobKind[][] {
  return idsOf(LANES).flatMap((lane) => {
    const { workers, sendsMail } = LANES[lane];
    const kinds = idsOf(JOBS).filter((kind) => JOBS[kind].lane === lane);
    return sendsMail && !sendMail ? [] : Array.from({ length: workers }, () => kinds);
  });
}
