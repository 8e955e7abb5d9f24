import { eq } from "drizzle-orm";
import { campaignAsHolder, clientAsHolder } from "~/domain/analytics/client-report/report-holder.server";
import type { Context } from "~/domain/basics/context";
import { defineWords } from "~/domain/basics/languages/define-words";
import { longDate } from "~/domain/basics/languages/long-date";
import { DEFAULT_COLOR } from "~/domain/basics/text/colors";
import { getCompany } from "~/domain/companies/accounts/account.server";
import { invitationLink, openInvitation } from "~/domain/companies/team/invitation-link.server";
import { type Company, campaigns, clients, groups, type Invitation, type Job } from "~db/schema";
import { agencyLetter } from "./agency-letter";
import { bodyOf } from "./branded-letter";
import { withinMailCap } from "./mail-cap.server";
import { sendLetter } from "./send-letter.server";

const INVITATION_WORDS = defineWords("invitation", {
  subject: "Join {company}",
  text: "{company} invites you to work on its game campaigns. The link works once, until {date}.",
  button: "Accept the invitation",
  footer: "If you do not know this company, ignore this mail: nothing happens until you accept.",
});

/** Resolves to false if the invitation has ended or was renewed in the meantime. */
export async function deliverInvitation(context: Context, job: Job): Promise<boolean> {
  const [id = "", expiresAt] = job.subject.split(":");
  const invitation = openInvitation(context, id);
  if (!invitation || invitation.expiresAt !== Number(expiresAt)) return false;
  const company = getCompany(context, invitation);
  const brand = { ...brandOf(company), language: languageOf(context, invitation) };
  const words = INVITATION_WORDS[brand.language];
  const subject = words.subject({ company: company.name });
  const date = longDate({ ...brand, timeZone: company.timeZone }, invitation.expiresAt);
  const letter = agencyLetter(company, brand, {
    to: invitation.email,
    subject,
    heading: subject,
    ...bodyOf([words.text({ company: company.name, date })]),
    button: { label: words.button, url: invitationLink(context, invitation) },
    footer: words.footer,
  });
  return withinMailCap(context, { companyId: invitation.companyId }, async () => {
    await sendLetter(context, letter, `${job.id}:${job.resends}`);
    return true;
  });
}

const brandOf = ({ name, kit }: Company) => ({
  name,
  logo: kit?.logo ?? "initials",
  color: kit?.primaryColor ?? DEFAULT_COLOR,
});

/** The client's, for a group that reaches one client or one campaign. Colleagues get the dashboard's. */
function languageOf(context: Context, { groupId }: Invitation) {
  const reach = context.db
    .select({ client: clients, campaign: campaigns })
    .from(groups)
    .leftJoin(clients, eq(clients.id, groups.clientId))
    .leftJoin(campaigns, eq(campaigns.id, groups.campaignId))
    .where(eq(groups.id, groupId))
    .get();
  if (reach?.campaign?.clientId) return campaignAsHolder(context, reach.campaign).language;
  return reach?.client ? clientAsHolder(context, reach.client).language : "en";
}
