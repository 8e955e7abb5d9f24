import { setImmediate as nextTurn } from "node:timers/promises";
import { count, eq, inArray, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import type { Actor } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { dropUnusedConnections } from "~/domain/integrations/connections.server";
import { transact } from "~db/connection";
import {
  campaigns,
  codes,
  drawTickets,
  entrants,
  entryCodes,
  groups,
  jobs,
  leads,
  memberships,
  orders,
  plays,
  prizes,
  visitorSessions,
  visits,
} from "~db/schema";

const BATCH = 200;

/** What the question before a deletion names. */
export function whatGoesWith(context: Context, actor: Actor, id: string) {
  const { name } = getCampaign(context, actor, id, "create-campaign");
  const row = context.db.select({ n: count() }).from(leads).where(eq(leads.campaignId, id)).get();
  const members = context.db
    .select({ id: memberships.id })
    .from(memberships)
    .innerJoin(groups, eq(groups.id, memberships.groupId))
    .where(eq(groups.campaignId, id))
    .all();
  return { name, leads: row?.n ?? 0, members: members.length };
}

/** For good, with its leads, awards and figures. Its slug stays taken. */
export async function deleteCampaign(context: Context, actor: Actor, id: string): Promise<void> {
  const { db } = context;
  const gone = whatGoesWith(context, actor, id);
  await emptyCampaign(context, id);
  transact(db, () => {
    if (db.delete(campaigns).where(eq(campaigns.id, id)).run().changes === 0) return;
    dropUnusedConnections(context, actor.companyId);
    recordAction(context, actor, null, { kind: "campaign.deleted", name: gone.name, leads: gone.leads });
  });
}

/** Takes a campaign from its visitors, and removes its bulk in steps between which others can write. */
export async function emptyCampaign({ db }: Context, id: string): Promise<void> {
  db.update(campaigns).set({ state: "draft" }).where(eq(campaigns.id, id)).run();
  for (const table of [jobs, orders, plays, entrants, codes, entryCodes, visits, visitorSessions]) {
    const size = table === plays ? BATCH : 10 * BATCH;
    const some = db.select({ id: sql`rowid` }).from(table).where(eq(table.campaignId, id)).limit(size);
    while (db.delete(table).where(inArray(sql`rowid`, some)).run().changes > 0) await nextTurn();
  }
  const drawn = db.select({ id: prizes.id }).from(prizes).where(eq(prizes.campaignId, id));
  const tickets = db
    .select({ id: sql`rowid` })
    .from(drawTickets)
    .where(inArray(drawTickets.prizeId, drawn))
    .limit(10 * BATCH);
  while (db.delete(drawTickets).where(inArray(sql`rowid`, tickets)).run().changes > 0) await nextTurn();
}
