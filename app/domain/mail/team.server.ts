// The members to whom a campaign's tests and notices can go.
import { and, eq, inArray } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { campaignScope, loadActor } from "~/domain/companies/access/scope.server";
import { campaigns, memberships, users } from "~db/schema";

/** Those who can open the campaign today: all of them, or those among `ids`. */
export function teamOf(context: Context, campaignId: string, ids?: string[]) {
  const { db } = context;
  const isThis = eq(campaigns.id, campaignId);
  const canOpen = (membershipId: string) => {
    const member = loadActor(context, membershipId);
    return (
      member &&
      db
        .select({ id: campaigns.id })
        .from(campaigns)
        .where(and(isThis, campaignScope(member)))
        .get()
    );
  };
  return db
    .select({ id: memberships.id, firstName: users.firstName, lastName: users.lastName, email: users.email })
    .from(campaigns)
    .innerJoin(memberships, eq(memberships.companyId, campaigns.companyId))
    .innerJoin(users, eq(users.id, memberships.userId))
    .where(and(isThis, ids && inArray(memberships.id, ids)))
    .all()
    .filter(({ id }) => canOpen(id))
    .map(({ id, firstName, lastName, email }) => ({ id, name: `${firstName} ${lastName}`, email }));
}

/** The subject of a notice of a new winner is `{award}` for the owner, and else `{award}:{member}`. */
export const memberIn = (subject: string): string | undefined => subject.split(":")[1];
