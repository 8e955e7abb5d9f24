import { and, eq, isNull, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import type { Context } from "~/domain/basics/context";
import { perDatabase } from "~db/connection";
import { campaigns, clients, companies, groups, memberships, users } from "~db/schema";
import { type Actor, isCompanyWide } from "./actor";

const memberOf = perDatabase((db) =>
  db
    .select({
      membership: memberships,
      group: groups,
      isOperator: users.isOperator,
      suspendedAt: companies.suspendedAt,
    })
    .from(memberships)
    .innerJoin(users, eq(users.id, memberships.userId))
    .innerJoin(companies, eq(companies.id, memberships.companyId))
    .leftJoin(groups, eq(groups.id, memberships.groupId))
    .where(eq(memberships.id, sql.placeholder("membershipId")))
    .prepare(),
);

/** Read afresh for each request, so that a change of rights holds at once. */
export function loadActor({ db }: Context, membershipId: string): Actor | undefined {
  const row = memberOf(db).get({ membershipId });
  const role = row?.membership.isOwner ? "owner" : row?.group?.type;
  if (!row || !role) return undefined;
  return {
    membershipId,
    userId: row.membership.userId,
    companyId: row.membership.companyId,
    isOperator: row.isOperator,
    role,
    isSuspended: row.suspendedAt !== null,
    clientId: row.group?.clientId ?? null,
    campaignId: row.group?.campaignId ?? null,
    readOnly: row.group?.readOnly ?? false,
    seesPersonalData: row.group?.seesPersonalData ?? true,
  };
}

/** The condition that every query of campaigns on behalf of a member carries. */
export function campaignScope(actor: Actor): SQL | undefined {
  const inCompany = and(eq(campaigns.companyId, actor.companyId), isNull(campaigns.deletedAt));
  if (isCompanyWide(actor)) return inCompany;
  return actor.role === "company"
    ? and(inCompany, only(campaigns.clientId, actor.clientId))
    : and(inCompany, only(campaigns.id, actor.campaignId));
}

export function clientScope(actor: Actor): SQL | undefined {
  const inCompany = eq(clients.companyId, actor.companyId);
  if (isCompanyWide(actor)) return inCompany;
  return and(inCompany, only(clients.id, actor.role === "company" ? actor.clientId : null));
}

const only = (column: SQLiteColumn, id: string | null): SQL => (id ? eq(column, id) : sql`0`);
