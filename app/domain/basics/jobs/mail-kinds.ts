// The kinds of job that send a mail.

/** The mail whose subject is a lead. A campaign's other mail is about an award. */
export const LEAD_MAIL = ["confirm-mail", "resume-mail", "link-mail", "reminder-mail"] as const;

/** The mail about an award that goes to its winner. */
export const WINNER_MAIL = ["winner-mail", "address-reminder-mail", "parcel-mail"] as const;

/** It leaves through the campaign's sender, and stands in its delivery log. */
export const CAMPAIGN_MAIL = [
  ...WINNER_MAIL,
  "new-winner-mail",
  "sold-out-mail",
  "sponsor-mail",
  ...LEAD_MAIL,
] as const;

export const ALL_MAIL = [
  ...CAMPAIGN_MAIL,
  // It is about a campaign too, but may have to tell that its sender is failing.
  "attention-mail",
  "report-mail",
  "plan-mail",
  "subscription-mail",
  "reset-mail",
  "address-mail",
  "two-factor-mail",
  "invitation-mail",
  "enquiry-mail",
] as const;

export type CampaignMailKind = (typeof CAMPAIGN_MAIL)[number];
export type MailKind = (typeof ALL_MAIL)[number];

const among = (kinds: readonly string[]) => (kind: string) => kinds.includes(kind);

export const isMail = among(ALL_MAIL);
export const isCampaignMail = among(CAMPAIGN_MAIL);

/** These come by the thousand: a day's reminders, and the parcels of a file. */
export const comesInBulk = among(["reminder-mail", "parcel-mail"] satisfies MailKind[]);
