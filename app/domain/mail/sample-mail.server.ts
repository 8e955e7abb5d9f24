// The winner's mail with sample values in place of an award: for the live preview and the test mail.

import type { Context } from "~/domain/basics/context";
import { optionalLine, optionalText } from "~/domain/basics/fields";
import { optionalImage } from "~/domain/basics/files/file-fields";
import { Postponed } from "~/domain/basics/jobs/job-errors";
import { NEEDS_SMTP } from "~/domain/basics/mail-options";
import { Refused } from "~/domain/basics/problems";
import { canMail, senderOf } from "~/domain/basics/sender-of.server";
import { createThrottle } from "~/domain/basics/throttle.server";
import { campaignUrl, getCampaign } from "~/domain/campaigns/get-campaign.server";
import type { MailSettings } from "~/domain/campaigns/mail-schema";
import { unknownPlaceholder } from "~/domain/campaigns/placeholders";
import { currentContent } from "~/domain/campaigns/revisions.server";
import type { Actor } from "~/domain/companies/access/actor";
import { checkUploads } from "~/domain/companies/uploads/check-uploads.server";
import { claimDateOf } from "~/domain/prizes/awards/award-state";
import { currentPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import { sampleCodeFor } from "~/domain/prizes/handover/barcode-rules";
import { MailError } from "~/platform/mail-error";
import { newId } from "~/platform/random";
import type { Campaign } from "~db/schema";
import { sendWaitingMail } from "./delivery-log.server";
import { withinMailCap } from "./mail-cap.server";
import type { Letter } from "./mail-layout";
import { type ShownLetter, sendLetter, showLetter } from "./send-letter.server";
import { teamOf } from "./team.server";
import { composeWinnerMail } from "./winner-mail.server";

const testMails = createThrottle(10, 15);

const NO_PRIZE = {
  name: "Sample prize",
  description: "",
  image: "art:wrapped-gift",
  claimBy: null,
  validUntil: null,
  handover: "till",
  barcode: null,
  shopUrl: "",
} as const;

/** What the preview takes from a form that is still being typed. */
const TYPED = {
  senderName: optionalLine(120),
  subject: optionalLine(200),
  introduction: optionalLine(200),
  body: optionalText(20_000),
  mailBackground: optionalImage,
  prizeImage: optionalImage,
};

export type MailPreview = ShownLetter & {
  /** A placeholder that does not exist. */ unknown?: string;
};

/** Of what is typed, if that is given, else of what is saved. */
export async function previewWinnerMail(
  context: Context,
  actor: Actor,
  campaignId: string,
  typed?: Record<string, string>,
): Promise<MailPreview> {
  const campaign = getCampaign(context, actor, campaignId, "view");
  const mail = { ...campaign.mail };
  for (const name of typed ? (Object.keys(TYPED) as (keyof typeof TYPED)[]) : []) {
    mail[name] = TYPED[name].safeParse(typed?.[name]).data ?? mail[name];
  }
  const letter = sampleLetter(context, campaign, mail, { name: "Sample Winner", email: "" });
  const unknown = unknownPlaceholder([mail.subject, mail.introduction, mail.body].join("\n"));
  return { ...(await showLetter(context, letter)), unknown };
}

/** The members who can open this campaign. A test goes to one of them, and to nobody else. */
export function testRecipients(context: Context, actor: Actor, campaignId: string) {
  return teamOf(context, getCampaign(context, actor, campaignId, "view").id);
}

/** Saves nothing. Resolves only once the mail server has taken the mail, and then the waiting mail follows. */
export async function sendTestMail(
  context: Context,
  actor: Actor,
  campaignId: string,
  mail: MailSettings,
  memberId: string,
): Promise<void> {
  const campaign = getCampaign(context, actor, campaignId, "edit");
  if (!canMail(context, campaign)) throw new Refused(NEEDS_SMTP);
  checkUploads(context, actor, mail, campaign);
  const member = testRecipients(context, actor, campaignId).find(({ id }) => id === memberId);
  if (!member) throw new Refused("Choose a member of this campaign's team.");
  await testMails.count(context, actor.companyId);
  const letter = sampleLetter(context, campaign, mail, member);
  const sender = senderOf(context, campaign);
  try {
    await withinMailCap(context, { companyId: actor.companyId, sender }, async () => {
      await sendLetter(
        context,
        { ...letter, subject: `[Test] ${letter.subject}` },
        newId(context.random),
        sender,
      );
      return true;
    });
  } catch (error) {
    if (error instanceof Postponed)
      throw new Refused(
        "This account has sent all the mail that it may in an hour. Try again later.",
        undefined,
        429,
      );
    throw error instanceof MailError ? new Refused(`The test was not sent. ${error.message}`) : error;
  }
  sendWaitingMail(context, actor, campaignId);
}

function sampleLetter(
  context: Context,
  campaign: Campaign,
  mail: MailSettings,
  reader: { name: string; email: string },
): Letter {
  const content = currentContent(context, campaign);
  const prize = currentPrizes(context, campaign.id)[0] ?? NO_PRIZE;
  const link = campaignUrl(context, campaign);
  const code = sampleCodeFor(prize);
  const award = { code, handover: prize.handover, claimBy: claimDateOf(prize, context.now()) };
  const winner = content.leadForm.asksName === "none" ? { ...reader, name: "" } : reader;
  return composeWinnerMail(context, { content, mail, prize, winner, award, link, qr: link });
}
