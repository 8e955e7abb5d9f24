import { eq } from "drizzle-orm";
import { campaignAsHolder, clientAsHolder } from "~/domain/analytics/client-report/report-holder.server";
import type { Context } from "~/domain/basics/context";
import { defineWords } from "~/domain/basics/languages/define-words";
import { campaigns, clients, groups, type Invitation } from "~db/schema";

export const INVITATION_WORDS = defineWords("invitation", {
  subject: "Join {company}",
  text: "{company} invites you to work on its game campaigns. The link works once, until {date}.",
  button: "Accept the invitation",
  footer: "If you do not know this company, ignore this mail: nothing happens until you accept.",
});

/** For the page behind an invitation's link. */
export const JOIN_WORDS = defineWords("join", {
  hasAccount: "{email} already has an account. You keep it, and switch between companies in the user menu.",
  logsInAs: "You will log in as {email}.",
  labels: {
    firstName: "First name",
    lastName: "Last name",
    password: "Password",
    passwordHint: "At least 8 characters.",
    yourPassword: "Your password",
    forgot: "Forgot your password?",
    accept: "Accept invitation",
    toLogin: "Go to the login",
  },
  ended: "This invitation has ended",
  endedText: "An invitation works once, for {days} days. If you have not joined yet, ask for a new one.",
  faults: {
    name: "Enter a name of up to 80 characters.",
    password: "Use 8 to 200 characters.",
    wrongPassword: "This is not your password.",
    tooMany: "Too many attempts. Try again later.",
    noRoom: "There is no room for another member. Tell whoever invited you.",
    other: "That did not work. Reload the page, or log in if you are a member already.",
  },
});

/** The client's, for a group that reaches one client or one campaign. Colleagues get the dashboard's. */
export function languageOfInvitation(context: Context, { groupId }: Invitation) {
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
