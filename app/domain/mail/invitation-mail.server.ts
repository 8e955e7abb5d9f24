import type { Context } from "~/domain/basics/context";
import { longDate } from "~/domain/basics/languages/long-date";
import { DEFAULT_COLOR } from "~/domain/basics/text/colors";
import { getCompany } from "~/domain/companies/accounts/account.server";
import { invitationLink, openInvitation } from "~/domain/companies/team/invitation-link.server";
import type { Company, Job } from "~db/schema";
import { agencyLetter } from "./agency-letter";
import { bodyOf } from "./branded-letter";
import { INVITATION_WORDS, languageOfInvitation } from "./invitation-words.server";
import { withinMailCap } from "./mail-cap.server";
import { sendLetter } from "./send-letter.server";

/** Resolves to false if the invitation has ended or was renewed in the meantime. */
export async function deliverInvitation(context: Context, job: Job): Promise<boolean> {
  const [id = "", expiresAt] = job.subject.split(":");
  const invitation = openInvitation(context, id);
  if (!invitation || invitation.expiresAt !== Number(expiresAt)) return false;
  const company = getCompany(context, invitation);
  const brand = { ...brandOf(company), language: languageOfInvitation(context, invitation) };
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
