import { eq, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { found, Refused } from "~/domain/basics/problems";
import { createThrottle } from "~/domain/basics/throttle.server";
import { type Actor, authorize } from "~/domain/companies/access/actor";
import { checkUploads } from "~/domain/companies/uploads/check-uploads.server";
import { perDatabase, transact } from "~db/connection";
import { type Company, companies, memberships, type User, users } from "~db/schema";
import type { AccountBasics, Profile } from "./account-schema";
import { queueAddressChange } from "./address-change.server";
import { findUser } from "./find-user.server";
import { hashPassword, passwordMatches } from "./passwords.server";
import { replacePassword, voidResetLinks } from "./reset-password.server";

const passwordTries = createThrottle(10, 15);

export function getMember(context: Context, actor: Actor) {
  const { firstName, lastName, email } = getUser(context, actor);
  const membership = context.db
    .select()
    .from(memberships)
    .where(eq(memberships.id, actor.membershipId))
    .get();
  return { firstName, lastName, email, picture: found(membership, "account").picture };
}

const companyById = perDatabase((db) =>
  db
    .select()
    .from(companies)
    .where(eq(companies.id, sql.placeholder("companyId")))
    .prepare(),
);

export function getCompany({ db }: Context, { companyId }: { companyId: string }): Company {
  return found(companyById(db).get({ companyId }), "company");
}

/** A new password or address needs the current password. A new password ends the other sessions. */
export async function updateBasics(
  context: Context,
  actor: Actor,
  form: AccountBasics,
  session?: string,
): Promise<void> {
  const user = getUser(context, actor);
  const email = form.email.toLowerCase();
  if (form.password || email !== user.email) await confirmPassword(context, actor, form.currentPassword);
  const passwordHash = form.password && (await hashPassword(form.password));

  transact(context.db, () => {
    if (email !== user.email) {
      if (findUser(context, email)) throw new Refused("Another account has this e-mail address.", "email");
      voidResetLinks(context, user.id);
      queueAddressChange(context, { from: user.email, to: email });
    }
    const { firstName, lastName, picture } = form;
    if (picture) {
      checkUploads(context, actor, { picture }, getMember(context, actor).picture);
      context.db.update(memberships).set({ picture }).where(eq(memberships.id, actor.membershipId)).run();
    }
    context.db.update(users).set({ firstName, lastName, email }).where(eq(users.id, user.id)).run();
    if (passwordHash) replacePassword(context, user.id, passwordHash, session);
  });
}

export function updateProfile({ db }: Context, actor: Actor, form: Profile): void {
  authorize(actor, "manage-company");
  const { company: name, ...details } = form;
  db.update(companies)
    .set({ name, ...details })
    .where(eq(companies.id, actor.companyId))
    .run();
}

function getUser({ db }: Context, actor: Actor): User {
  return found(db.select().from(users).where(eq(users.id, actor.userId)).get(), "account");
}

export async function confirmPassword(
  context: Context,
  actor: Actor,
  password: string | undefined,
): Promise<void> {
  const user = getUser(context, actor);
  if (!password) throw new Refused("Enter your current password to make this change.", "currentPassword");
  await passwordTries.count(context, `${user.id} ${user.passwordHash}`);
  if (!(await passwordMatches(user.passwordHash, password))) {
    throw new Refused("This is not your current password.", "currentPassword");
  }
}
