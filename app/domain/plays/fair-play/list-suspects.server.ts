import { and, count, desc, eq, inArray, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { pageOf } from "~/domain/basics/paging";
import { found } from "~/domain/basics/problems";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { type Actor, can, type Right } from "~/domain/companies/access/actor";
import { hasCodeFromFile } from "~/domain/prizes/awards/return-code.server";
import { perDatabase } from "~db/connection";
import { awards, leads, plays, type SuspectGroup, suspectGroups } from "~db/schema";

const GROUPS_A_PAGE = 10;
const ENTRIES_A_PAGE = 20;

const size = sql<number>`(select count(*) from plays where suspect_group_id = suspect_groups.id)`;
/** A group is left empty when its entries turn out to share a network, or are released one by one. */
const hasEntries = sql`exists (select 1 from plays where suspect_group_id = suspect_groups.id)`;

const open = perDatabase((db) => {
  const { id, campaignId, signs, createdAt, verdict } = suspectGroups;
  const lastDecision = sql`(select max(decided_at) from suspect_groups own where own.campaign_id = suspect_groups.campaign_id)`;
  return db
    .select({ id, signs, size, isNew: sql`${createdAt} >= coalesce(${lastDecision}, 0)`.mapWith(Boolean) })
    .from(suspectGroups)
    .where(and(eq(campaignId, sql.placeholder("campaignId")), eq(verdict, "none"), hasEntries))
    .orderBy(id)
    .prepare();
});

/** The groups that wait for a verdict. A new one has come since the team last gave any. The caller has checked the scope. */
export const openSuspects = ({ db }: Context, campaignId: string) => open(db).all({ campaignId });

export function getSuspectGroup(
  context: Context,
  actor: Actor,
  campaignId: string,
  id: number,
  right: Right,
) {
  const campaign = getCampaign(context, actor, campaignId, right);
  const which = and(eq(suspectGroups.id, id), eq(suspectGroups.campaignId, campaign.id));
  return found(context.db.select().from(suspectGroups).where(which).get(), "group");
}

/** Those that wait come first. */
export function listSuspectGroups(context: Context, actor: Actor, campaignId: string, asked: number) {
  const { db } = context;
  const which = and(
    eq(suspectGroups.campaignId, getCampaign(context, actor, campaignId, "view").id),
    hasEntries,
  );
  const total = db.select({ n: count() }).from(suspectGroups).where(which).get()?.n ?? 0;
  const page = pageOf(asked, total, GROUPS_A_PAGE);
  const groups = db
    .select()
    .from(suspectGroups)
    .where(which)
    .orderBy(sql`${suspectGroups.verdict} != 'none'`, desc(suspectGroups.id))
    .limit(page.size)
    .offset(page.offset)
    .all();
  return { page, groups: groups.map((group) => describeGroup(context, group)) };
}

const ofItsPlay = and(eq(awards.leadId, plays.leadId), eq(awards.playId, plays.id));

export type DescribedGroup = ReturnType<typeof describeGroup>;

export function describeGroup({ db }: Context, group: SuspectGroup) {
  const { id, kind, signs, verdict, decidedAt, createdAt } = group;
  const inGroup = eq(plays.suspectGroupId, id);
  const entries = db
    .select({
      entries: count(),
      from: sql<number | null>`min(${plays.enteredAt})`,
      until: sql<number | null>`max(${plays.enteredAt})`,
      extraTries: sql<number>`total(${plays.isExtraTry})`,
      unreserved: sql<number>`total(${plays.unreservedPrizeId} is not null and ${plays.verdict} = 'none')`,
      unsettled: sql<number>`total(${plays.verdict} != ${verdict})`,
    })
    .from(plays)
    .where(inGroup)
    .get();
  const won = db
    .select({ status: awards.status, n: count(), fromFile: sql<number>`total(${hasCodeFromFile})` })
    .from(plays)
    .crossJoin(awards)
    .where(and(inGroup, ofItsPlay))
    .groupBy(awards.status)
    .all();
  const wins = { held: 0, released: 0, redeemed: 0, revoked: 0, expired: 0 };
  for (const { status, n } of won) wins[status] = n;
  const { from, until, ...counts } = found(entries, "group");
  return {
    id,
    kind,
    signs,
    verdict,
    decidedAt,
    from: from ?? createdAt,
    until: until ?? createdAt,
    ...counts,
    wins,
    /** Revoked wins keep their code from a file only if it could be seen. */
    spentCodes: won.find(({ status }) => status === "revoked")?.fromFile ?? 0,
  };
}

/** For a group that the actor has got. Names and addresses need the right to see them. */
export function entriesOfGroup({ db }: Context, actor: Actor, group: SuspectGroup, asked: number) {
  const inGroup = eq(plays.suspectGroupId, group.id);
  const page = pageOf(
    asked,
    db.select({ n: count() }).from(plays).where(inGroup).get()?.n ?? 0,
    ENTRIES_A_PAGE,
  );
  const shown = db.select({ id: plays.id }).from(plays).where(inGroup).orderBy(plays.id);
  const rows = db
    .select({
      ...{ id: plays.id, leadId: leads.id, name: leads.name, email: leads.email, erasedAt: leads.erasedAt },
      ...{ enteredAt: sql<number>`${plays.enteredAt}`, score: plays.score },
      prize: sql<string | null>`coalesce(
        (select group_concat(prize_name, ', ') from awards where ${ofItsPlay}),
        (select name from prizes where prizes.id = ${plays.unreservedPrizeId}))`,
    })
    .from(plays)
    .innerJoin(leads, eq(leads.id, plays.leadId))
    .where(inArray(plays.id, shown.limit(page.size).offset(page.offset)))
    .orderBy(plays.id)
    .all();
  const maySee = can(actor, "see-personal-data");
  return {
    page,
    rows: rows.map(({ erasedAt, ...row }) =>
      maySee && erasedAt === null ? row : { ...row, name: null, email: null },
    ),
  };
}
