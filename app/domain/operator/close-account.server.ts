import { and, eq, inArray, ne, notInArray, type SQL } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { removeIfUnused } from "~/domain/basics/files/remove-unused-bytes.server";
import { enqueueJob } from "~/domain/basics/jobs/enqueue-job.server";
import { Refused } from "~/domain/basics/problems";
import { markDeleted, removeDeleted, STEPS_IN_REQUEST } from "~/domain/builder/delete-campaign.server";
import { type Actor, authorize } from "~/domain/companies/access/actor";
import { confirmPassword } from "~/domain/companies/accounts/account.server";
import { otherCompaniesOf, switchCompany } from "~/domain/companies/accounts/memberships.server";
import { endSubscription, isOutOfReach } from "~/domain/companies/billing/end-subscription.server";
import { forgetOperatorsCompany, operatorsCompany } from "~/domain/companies/billing/standing.server";
import { googleAccountOf } from "~/domain/integrations/google/google-api.server";
import { revokeSignIn } from "~/domain/integrations/google/sign-in.server";
import { transact } from "~db/connection";
import { commitInGroup } from "~db/group-commit";
import { campaigns, clients, companies, files, invitations, jobs, memberships, users } from "~db/schema";

/** Why this company cannot be closed, if it cannot. A server with companies on it keeps its operator. */
export function obstacleToClosing(context: Context, { companyId }: Actor): string | undefined {
  const { db } = context;
  if (isOutOfReach(context, companyId))
    return "Your subscription at Stripe cannot be ended from here while billing is off, and would go on being charged. Ask the server's operator to cancel it. Then you can close the account.";
  if (companyId !== operatorsCompany(context)) return undefined;
  if (!db.select().from(companies).where(ne(companies.id, companyId)).get()) return undefined;
  return "This is the company of the server's operator. It can be closed once it is the last one on the server.";
}

/**
 * Ends the subscription, and deletes nothing if that fails. Then the company goes with all its data,
 * its files, and the users who have no other company. `session` moves on to the user's next one.
 */
export async function closeAccount(
  context: Context,
  actor: Actor,
  password: string,
  session = "",
): Promise<void> {
  const { db } = context;
  const { companyId } = actor;
  authorize(actor, "close-account");
  const obstacle = obstacleToClosing(context, actor);
  if (obstacle) throw new Refused(obstacle);
  await confirmPassword(context, actor, password);
  await endSubscription(context, companyId);

  transact(db, () => {
    const [next] = otherCompaniesOf(context, actor);
    if (next) switchCompany(context, actor, next.companyId, session);
    markDeleted(context, eq(campaigns.companyId, companyId));
    shutOut(context, companyId);
    enqueueJob(context, { kind: "close-company", subject: companyId });
  });
  forgetOperatorsCompany(context);
  await removeCompany(context, companyId, STEPS_IN_REQUEST);
}

/** Nobody can log in to it, join it, call its API or read a client's report any more. */
function shutOut({ db }: Context, companyId: string): void {
  const usersOf = (which: SQL) => db.select({ id: memberships.userId }).from(memberships).where(which);
  const isOnlyHere = and(
    inArray(users.id, usersOf(eq(memberships.companyId, companyId))),
    notInArray(users.id, usersOf(ne(memberships.companyId, companyId))),
  );
  db.delete(users).where(isOnlyHere).run();
  db.delete(memberships).where(eq(memberships.companyId, companyId)).run();
  db.delete(invitations).where(eq(invitations.companyId, companyId)).run();
  db.update(clients).set({ reportToken: null }).where(eq(clients.companyId, companyId)).run();
}

/** Of a company that has been closed. It can be cut off and run again at any point. */
export async function removeCompany(context: Context, companyId: string, steps?: number): Promise<boolean> {
  const { db } = context;
  const own = db.select({ id: campaigns.id }).from(campaigns).where(eq(campaigns.companyId, companyId));
  for (const { id } of own.all()) if (!(await removeDeleted(context, id, steps))) return false;
  const isOwn = eq(files.companyId, companyId);
  for (const { hash } of db.selectDistinct({ hash: files.hash }).from(files).where(isOwn).all()) {
    // In one transaction, so that no crash leaves bytes of which no row knows.
    await commitInGroup(db, () => {
      db.delete(files)
        .where(and(isOwn, eq(files.hash, hash)))
        .run();
      removeIfUnused(context, hash);
    });
  }
  const google = googleAccountOf(context, companyId);
  await commitInGroup(db, () => {
    db.delete(companies).where(eq(companies.id, companyId)).run();
    db.delete(jobs)
      .where(and(eq(jobs.kind, "close-company"), eq(jobs.subject, companyId)))
      .run();
  });
  await revokeSignIn(context, companyId, google?.secrets);
  context.log.info({ company: companyId }, "An account was closed.");
  return true;
}
