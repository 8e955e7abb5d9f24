import { eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { Refused } from "~/domain/basics/problems";
import { DEFAULT_COLOR } from "~/domain/basics/text/colors";
import type { Actor } from "~/domain/companies/access/actor";
import { getCompany } from "~/domain/companies/accounts/account.server";
import { findUser } from "~/domain/companies/accounts/find-user.server";
import { checkCredentials, logIn } from "~/domain/companies/accounts/log-in.server";
import { hashPassword } from "~/domain/companies/accounts/passwords.server";
import { startSession } from "~/domain/companies/accounts/sessions.server";
import { factorOf } from "~/domain/companies/accounts/two-factor/codes.server";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { memberLock } from "~/domain/companies/billing/plan-guards.server";
import { newId } from "~/platform/random";
import { transact } from "~db/connection";
import { type Invitation, invitations, memberships, users } from "~db/schema";
import { invitationOfLink } from "./invitation-link.server";
import type { Newcomer } from "./team-schema";

/** What the link's page shows. `visitor` is whoever is logged in in that browser. */
export function describeInvitation(context: Context, token: string, visitor?: Actor) {
  const invitation = invitationOfLink(context, token);
  if (!invitation) return undefined;
  const { email, firstName, lastName } = invitation;
  const user = findUser(context, email);
  const { name, kit } = getCompany(context, invitation);
  return {
    email,
    firstName,
    lastName,
    company: name,
    brand: { picture: kit?.logo ?? "initials", color: kit?.primaryColor ?? DEFAULT_COLOR },
    hasAccount: user !== undefined,
    isLoggedIn: user !== undefined && user.id === visitor?.userId,
  };
}

/** Makes the account, and returns a session token. */
export async function joinAsNewcomer(context: Context, token: string, form: Newcomer): Promise<string> {
  const { db, now, random } = context;
  requireInvitation(context, token);
  const passwordHash = await hashPassword(form.password);
  return transact(db, () => {
    const invitation = requireInvitation(context, token);
    const { email } = invitation;
    if (findUser(context, email)) throw new Refused("This address has an account by now. Reload the page.");
    const id = newId(random);
    db.insert(users)
      .values({
        id,
        email,
        passwordHash,
        firstName: form.firstName,
        lastName: form.lastName,
        createdAt: now(),
      })
      .run();
    return join(context, invitation, id);
  });
}

type Proof = { visitor?: Actor; password?: string; address: string };

/**
 * Adds the company to an account that exists, and returns a session token. Whoever invites can copy
 * the link, so it alone opens no account: that takes the account's session or its password. With a second
 * factor the password only starts a login, and the invitation waits until that is finished.
 */
export async function joinWithAccount(context: Context, token: string, proof: Proof): Promise<string> {
  const { email } = requireInvitation(context, token);
  const known = findUser(context, email);
  if (known && known.id === proof.visitor?.userId)
    return transact(context.db, () => join(context, requireInvitation(context, token), known.id, known.id));
  const credentials = { email, password: proof.password ?? "" };
  if (known && factorOf(context, known.id)) return logIn(context, credentials, proof.address);
  const user = await checkCredentials(context, credentials, proof.address);
  return transact(context.db, () => join(context, requireInvitation(context, token), user.id));
}

function requireInvitation(context: Context, token: string): Invitation {
  const invitation = invitationOfLink(context, token);
  if (!invitation) throw new Refused("This invitation has expired or was already used.");
  return invitation;
}

function join(context: Context, invitation: Invitation, userId: string, provenUser?: string): string {
  const { db, now, random } = context;
  const { companyId, groupId, picture } = invitation;
  const id = newId(random);
  db.delete(invitations).where(eq(invitations.id, invitation.id)).run();
  // The invitation held a seat, but the plan may have become smaller since.
  if (memberLock(context, invitation)) {
    throw new Refused(
      "This company's plan has no room for another member. Tell whoever invited you.",
      undefined,
      402,
    );
  }
  const { changes } = db
    .insert(memberships)
    .values({ id, userId, companyId, groupId, picture, isOwner: false, createdAt: now() })
    .onConflictDoNothing()
    .run();
  // A member can have taken the invited address as their own since.
  if (changes === 0) throw new Refused("You are already a member of this company.");
  recordAction(context, { companyId, membershipId: id }, null, { kind: "member.joined" });
  return startSession(context, id, provenUser);
}
