// What each of a campaign's mails says, and when it is no longer needed.
import type { Context } from "~/domain/basics/context";
import type { JobKind } from "~/domain/basics/jobs/enqueue-job.server";
import type { CampaignMailKind } from "~/domain/basics/jobs/mail-kinds";
import { awaitedOf, startTimeToConfirm } from "~/domain/leads/confirm-entry.server";
import { type Entrant, entrantById } from "~/domain/leads/find-leads.server";
import type { LinkMaker } from "~/domain/leads/lead-links.server";
import { awardState } from "~/domain/prizes/awards/award-state";
import { type Win, winById, winOrHoldById } from "~/domain/prizes/awards/find-award.server";
import { allowForLateMail } from "~/domain/prizes/awards/late-mail.server";
import { lacksAddress } from "~/domain/prizes/handover/await-address.server";
import type { Job } from "~db/schema";
import { confirmMail } from "./confirm-mail.server";
import type { Letter } from "./mail-layout";
import { newWinnerMail, soldOutMail } from "./member-mail.server";
import { addressReminder, parcelMail } from "./parcel-mail.server";
import { needsReminding } from "./reminders.server";
import { resumeMail } from "./resume-mail.server";
import { linkMail, reminderMail } from "./returning-mail.server";
import { queueSponsorMail, sponsorMail } from "./sponsor-mail.server";
import { winnerMail } from "./winner-mail.server";

type CampaignMail = {
  /** Undefined if its award has ended or its reader is erased. */
  write(context: Context, job: Job, linkTo: LinkMaker): Letter | undefined;
  /** It could still be written, but would tell nothing of use. */
  isSpent?(context: Context, id: number): boolean;
  /** At each try, before anything is judged. */
  onTry?(context: Context, id: number): void;
  /** Once it is within the company's cap, and about to leave. */
  onSend?(context: Context, job: Job): void;
};

type Write<About, Extra = LinkMaker> = (context: Context, about: About, extra: Extra) => Letter | undefined;

const MAILS: Partial<Record<JobKind, CampaignMail>> = {
  "winner-mail": {
    write: toWinner(winnerMail),
    isSpent: isPrizeOver,
    onTry: allowForLateMail,
    onSend: queueSponsorMail,
  },
  "address-reminder-mail": { write: toWinner(addressReminder), isSpent: needsNoAddress },
  "parcel-mail": { write: toWinner(parcelMail) },
  "new-winner-mail": { write: aboutWin(newWinnerMail) },
  "sold-out-mail": { write: aboutWin(soldOutMail, winOrHoldById) },
  "sponsor-mail": { write: aboutWin(sponsorMail) },
  "confirm-mail": {
    write: toLead(confirmMail),
    isSpent: hasNothingToConfirm,
    onSend: (context, { subject }) => startTimeToConfirm(context, Number(subject)),
  },
  "resume-mail": { write: toLead(resumeMail) },
  "link-mail": { write: toLead(linkMail) },
  "reminder-mail": { write: toLead(reminderMail), isSpent: (context, id) => !needsReminding(context, id) },
} satisfies Record<CampaignMailKind, CampaignMail>;

export const mailOf = ({ kind }: Job): CampaignMail | undefined => MAILS[kind];

export const campaignLetter = (context: Context, job: Job, linkTo: LinkMaker): Letter | undefined =>
  mailOf(job)?.write(context, job, linkTo);

export const isSpent = (context: Context, job: Job): boolean =>
  mailOf(job)?.isSpent?.(context, Number(job.subject)) ?? false;

function toLead(write: Write<Entrant>): CampaignMail["write"] {
  return (context, { subject }, linkTo) => {
    const entrant = entrantById(context, Number(subject));
    return entrant && write(context, entrant, linkTo);
  };
}

function toWinner(write: Write<Win>): CampaignMail["write"] {
  return (context, { subject }, linkTo) => {
    const win = winById(context, Number(subject));
    return win?.lead.erasedAt === null ? write(context, win, linkTo) : undefined;
  };
}

/** The subject may name a member after the award. */
function aboutWin(write: Write<Win, string>, find = winById): CampaignMail["write"] {
  return (context, { subject }) => {
    const win = find(context, Number.parseInt(subject, 10));
    return win && write(context, win, subject);
  };
}

function isPrizeOver(context: Context, awardId: number): boolean {
  const win = winById(context, awardId);
  const state = win && awardState(win.award, win.prize, context.now());
  return (
    state === "lapsed" || state === "expired" || (state === "redeemed" && win?.award.handover === "post")
  );
}

function needsNoAddress(context: Context, awardId: number): boolean {
  const win = winById(context, awardId);
  return !win || !lacksAddress(win, context.now());
}

function hasNothingToConfirm(context: Context, leadId: number): boolean {
  const entrant = entrantById(context, leadId);
  const awaited = entrant && awaitedOf(context, entrant);
  return !awaited?.entry && !awaited?.consent && !awaited?.optIns.length;
}
