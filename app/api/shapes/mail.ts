import { z } from "zod";
import { PROVIDERS } from "~/domain/integrations/catalog";
import { picture } from "./files";
import { flag, text } from "./kinds";
import { givenBy, kind, takenBy } from "./table";

const memberIds = kind({
  takes: z
    .array(z.string())
    .describe("Ids of the members whom `notify_team` tells. With none, it is the owner."),
  gives: z.array(z.string()).nullable(),
});

const sponsor = { sponsor_name: text("sponsorName"), sponsor_email: text("sponsorEmail") };

export const MAIL = {
  sender_name: text("senderName"),
  mail_to: text("replyTo"),
  email_subject: text("subject"),
  introduction: text("introduction"),
  email_body: text("body"),
  background: picture("mailBackground"),
  prize_image: picture("prizeImage"),
  notify_team: flag("notifyTeam"),
  notify_members: memberIds("notifyMembers"),
  notify_sponsor: flag("notifySponsor"),
  ...sponsor,
};

/** The same settings, as a campaign's draft names them. */
export const DRAFT_MAIL = {
  general_sender_name: MAIL.sender_name,
  general_reply_to: MAIL.mail_to,
  general_notify_team: MAIL.notify_team,
  general_notify_sponsor: MAIL.notify_sponsor,
  winner_email_subject: MAIL.email_subject,
  winner_email_introduction: MAIL.introduction,
  winner_email_body: MAIL.email_body,
  winner_email_background: MAIL.background,
  winner_email_prize_image: MAIL.prize_image,
  ...sponsor,
};

/** The one provider that the API can connect, and the field that takes its key. */
export const LIST_KEY = { provider: "mailchimp", field: "mailchimp_api_key" } as const;

export const sentMail = takenBy(MAIL).extend({
  [LIST_KEY.field]: z
    .string()
    .max(300)
    .nullish()
    .describe(`Connects ${PROVIDERS[LIST_KEY.provider].name}, or changes its key. Empty changes nothing.`),
});

export const givenMail = z
  .object({
    ...givenBy(MAIL),
    campaign_id: z.string(),
    [LIST_KEY.field]: z.literal("").describe("It cannot be read back."),
  })
  .meta({ id: "EmailSettings" });
