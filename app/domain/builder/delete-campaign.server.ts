// A deletion is decided in one transaction, which hides the campaign. Its rows then go in steps,
// and a job finishes what a request has left or a crash has cut short.
import { and, count, eq, inArray, isNotNull, ne, type SQL, sql } from "drizzle-orm";
import type { SQLiteTable } from "drizzle-orm/sqlite-core";
import type { Context } from "~/domain/basics/context";
import { enqueueJob } from "~/domain/basics/jobs/enqueue-job.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import type { Actor } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { dropUnusedConnections } from "~/domain/integrations/connections.server";
import { transact } from "~db/connection";
import { commitInGroup } from "~db/group-commit";
import * as t from "~db/schema";

/** A play takes its lead, consents and awards along. */
const PLAYS_AT_ONCE = 25;
const ROWS_AT_ONCE = 500;
/** Enough for a small campaign to be gone when the request ends. */
export const STEPS_IN_REQUEST = 100;

/** What the question before a deletion names. */
export function whatGoesWith(context: Context, actor: Actor, id: string) {
  const { name } = getCampaign(context, actor, id, "create-campaign");
  const row = context.db.select({ n: count() }).from(t.leads).where(eq(t.leads.campaignId, id)).get();
  const members = context.db
    .select({ id: t.memberships.id })
    .from(t.memberships)
    .innerJoin(t.groups, eq(t.groups.id, t.memberships.groupId))
    .where(eq(t.groups.campaignId, id))
    .all();
  return { name, leads: row?.n ?? 0, members: members.length };
}

/** For good, with its leads, awards and figures. Its slug stays taken. */
export async function deleteCampaign(context: Context, actor: Actor, id: string): Promise<void> {
  transact(context.db, () => {
    const { name, leads } = whatGoesWith(context, actor, id);
    markDeleted(context, eq(t.campaigns.id, id));
    enqueueJob(context, { kind: "delete-campaign", subject: id, campaignId: id });
    recordAction(context, actor, null, { kind: "campaign.deleted", name, leads });
  });
  await removeDeleted(context, id, STEPS_IN_REQUEST);
}

/** Takes campaigns from their visitors, their team and their clients, in the caller's transaction. */
export function markDeleted({ db, now }: Context, which: SQL): void {
  const links = {
    clientToken: null,
    reportToken: null,
    kioskToken: null,
    screenToken: null,
    proofToken: null,
  };
  db.update(t.campaigns)
    .set({ deletedAt: now(), state: "draft", clientId: null, ...links })
    .where(which)
    .run();
}

/** Visitors are served between the steps. Resolves to true once the campaign is gone. */
export async function removeDeleted(
  context: Context,
  id: string,
  steps = Number.POSITIVE_INFINITY,
): Promise<boolean> {
  const { db } = context;
  const isMarked = and(eq(t.campaigns.id, id), isNotNull(t.campaigns.deletedAt));
  if (!db.select({ id: t.campaigns.id }).from(t.campaigns).where(isMarked).get()) return true;
  let left = steps;
  for (const [table, which] of bulkOf(context, id)) {
    const size = table === t.plays ? PLAYS_AT_ONCE : ROWS_AT_ONCE;
    const some = db.select({ id: sql`rowid` }).from(table).where(which).limit(size);
    const remove = db.delete(table).where(inArray(sql`rowid`, some)).prepare();
    while ((await commitInGroup(db, () => remove.run().changes)) === size) if (--left <= 0) return false;
  }
  await commitInGroup(db, () => {
    const gone = db.delete(t.campaigns).where(isMarked).returning({ companyId: t.campaigns.companyId }).get();
    if (gone) dropUnusedConnections(context, gone.companyId);
  });
  return true;
}

/** The tables in which a campaign can have very many rows. The others go with its own row. */
function bulkOf({ db }: Context, id: string): [SQLiteTable, SQL | undefined][] {
  const idsIn = (table: typeof t.prizes | typeof t.integrations) =>
    db.select({ id: table.id }).from(table).where(eq(table.campaignId, id));
  const own = [t.orders, t.plays, t.entrants, t.codes, t.entryCodes, t.visits, t.visitorSessions, t.auditLog];
  return [
    [t.jobs, and(eq(t.jobs.campaignId, id), ne(t.jobs.kind, "delete-campaign"))],
    [t.deliveries, inArray(t.deliveries.integrationId, idsIn(t.integrations))],
    ...own.map((table): [SQLiteTable, SQL] => [table, eq(table.campaignId, id)]),
    [t.drawTickets, inArray(t.drawTickets.prizeId, idsIn(t.prizes))],
  ];
}
