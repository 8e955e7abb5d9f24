import type { Context } from "~/domain/basics/context";
import type { LEAD_MAIL, WINNER_MAIL } from "~/domain/basics/jobs/mail-kinds";
import { awaitedOf } from "~/domain/leads/confirm-entry.server";
import { type Entrant, entrantById } from "~/domain/leads/find-leads.server";
import type { LinkMaker } from "~/domain/leads/lead-links.server";
import { awardState } from "~/domain/prizes/awards/award-state";
import { type Win, winById, winOrHoldById } from "~/domain/prizes/awards/find-award.server";
import { lacksAddress } from "~/domain/prizes/handover/await-address.server";
import type { Job } from "~db/schema";
import { confirmMail } from "./confirm-mail.server";
import type { Letter } from "./mail-layout";
import { newWinnerMail, soldOutMail } from "./member-mail.server";
import { addressReminder, parcelMail } from "./parcel-mail.server";
import { needsReminding } from "./reminders.server";
import { resumeMail } from "./resume-mail.server";
import { linkMail, reminderMail } from "./returning-mail.server";
import { sponsorMail } from "./sponsor-mail.server";
import { winnerMail } from "./winner-mail.server";

const TO_LEAD: Record<string, (context: Context, entrant: Entrant, linkTo: LinkMaker) => Letter> = {
  "confirm-mail": confirmMail,
  "resume-mail": resumeMail,
  "link-mail": linkMail,
  "reminder-mail": reminderMail,
} satisfies Record<(typeof LEAD_MAIL)[number], unknown>;

const TO_WINNER: Record<string, (context: Context, win: Win, linkTo: LinkMaker) => Letter> = {
  "winner-mail": winnerMail,
  "address-reminder-mail": addressReminder,
  "parcel-mail": parcelMail,
} satisfies Record<(typeof WINNER_MAIL)[number], unknown>;

/** True for a confirmation with nothing left to confirm, a reminder that is not due, and a prize that has run out. */
export function isSpent(context: Context, { kind, subject }: Job): boolean {
  if (kind === "reminder-mail") return !needsReminding(context, Number(subject));
  if (kind === "winner-mail") {
    const win = winById(context, Number(subject));
    const state = win && awardState(win.award, win.prize, context.now());
    return (
      state === "lapsed" || state === "expired" || (state === "redeemed" && win?.award.handover === "post")
    );
  }
  if (kind === "address-reminder-mail") {
    const win = winById(context, Number(subject));
    return !win || !lacksAddress(win, context.now());
  }
  if (kind !== "confirm-mail") return false;
  const entrant = entrantById(context, Number(subject));
  const awaited = entrant && awaitedOf(context, entrant);
  return !awaited?.entry && !awaited?.consent && !awaited?.optIns.length;
}

/** The mail that a job stands for. Undefined if its award has ended or its reader is erased. */
export function campaignLetter(
  context: Context,
  { kind, subject }: Job,
  linkTo: LinkMaker,
): Letter | undefined {
  const write = TO_LEAD[kind];
  if (write) {
    const entrant = entrantById(context, Number(subject));
    return entrant && write(context, entrant, linkTo);
  }
  const win = (kind === "sold-out-mail" ? winOrHoldById : winById)(context, Number.parseInt(subject, 10));
  if (!win) return undefined;
  if (kind === "new-winner-mail") return newWinnerMail(context, win, subject);
  if (kind === "sold-out-mail") return soldOutMail(context, win);
  if (kind === "sponsor-mail") return sponsorMail(context, win);
  return win.lead.erasedAt === null ? TO_WINNER[kind]?.(context, win, linkTo) : undefined;
}
