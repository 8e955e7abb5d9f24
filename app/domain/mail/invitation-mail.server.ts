import type { Context } from "~/domain/basics/context";
import { formatDay } from "~/domain/basics/places/time-zones";
import { getCompany } from "~/domain/companies/accounts/account.server";
import { invitationLink, openInvitation } from "~/domain/companies/team/invitation-link.server";
import type { Job } from "~db/schema";
import { withinMailCap } from "./mail-cap.server";
import { notice } from "./member-mail.server";
import { sendLetter } from "./send-letter.server";

/** Resolves to false if the invitation has ended or was renewed in the meantime. */
export async function deliverInvitation(context: Context, job: Job): Promise<boolean> {
  const [id = "", expiresAt] = job.subject.split(":");
  const invitation = openInvitation(context, id);
  if (!invitation || invitation.expiresAt !== Number(expiresAt)) return false;
  const { name, timeZone } = getCompany(context, invitation);
  const letter = notice(invitation.email, {
    subject: `Join ${name} on Playfair`,
    message: `${name} invites you to work on its game campaigns. The link works once, until ${formatDay(invitation.expiresAt, timeZone)}.`,
    button: { label: "Accept the invitation", url: invitationLink(context, invitation) },
    footer: "If you do not know this company, ignore this mail: nothing happens until you accept.",
  });
  return withinMailCap(context, { companyId: invitation.companyId }, async () => {
    await sendLetter(context, letter, `${job.id}:${job.resends}`);
    return true;
  });
}
