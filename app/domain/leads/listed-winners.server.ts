// The winners who have agreed to be named on the campaign's page.

import { and, desc, eq, isNotNull, lte, type SQL, sql } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import type { Context } from "~/domain/basics/context";
import { takesStock } from "~/domain/prizes/awards/award-prize.server";
import { awardState } from "~/domain/prizes/awards/award-state";
import { perDatabase } from "~db/connection";
import { fixedLimit } from "~db/fixed-limit";
import { type Award, awards, leads } from "~db/schema";

export const WINNERS_LISTED = 12;

export type ListedWinner = Pick<Award, "id" | "prizeId" | "prizeName" | "revisionId"> & { name: string };

/** An agreement covers what had been won by then. A later prize is asked about anew. */
const isAgreed = and(isNotNull(leads.listedAs), lte(awards.createdAt, leads.listedAt), takesStock);

const statements = perDatabase((db) => {
  const latest = (among: SQL) =>
    db
      .select({ award: awards, name: sql<string>`${leads.listedAs}` })
      .from(awards)
      .innerJoin(leads, eq(leads.id, awards.leadId))
      .where(and(among, isAgreed))
      .orderBy(desc(awards.id))
      .limit(fixedLimit(WINNERS_LISTED))
      .prepare();
  return {
    search: latest(eq(awards.campaignId, sql.placeholder("campaignId"))),
    reread: latest(sql`${awards.id} in (select value from json_each(${sql.placeholder("ids")}))`),
    /** It changes whenever another process has written. */
    version: db.$client.prepare("pragma data_version").pluck(),
    searched: new LRUCache<string, { ids: number[]; version: unknown }>({ max: 1000 }),
  };
});

/** The latest wins that stand, newest first. */
export function listedWinners(context: Context, campaignId: string): ListedWinner[] {
  return latestAgreed(context, campaignId)
    .filter(({ award }) => stands(award, context.now()))
    .map(({ award: { id, prizeId, prizeName, revisionId }, name }) => ({
      id,
      prizeId,
      prizeName,
      revisionId,
      name,
    }));
}

/** Whoever has used their prize, or let it lapse, has still won it. */
export const stands = (award: Award, now: number): boolean =>
  ["to-claim", "ready", "redeemed"].includes(awardState(award, { validUntil: null }, now));

/**
 * A search may read all of a campaign's awards, which is too slow for each visit. So the rows that it
 * found are read again, and it is repeated once one has dropped out or someone may have been added.
 */
function latestAgreed({ db }: Context, campaignId: string) {
  const { search, reread, searched } = statements(db);
  const version = statements(db).version.get();
  const known = searched.get(campaignId);
  if (known && known.version === version) {
    const rows = reread.all({ ids: JSON.stringify(known.ids) });
    if (rows.length === known.ids.length) return rows;
  }
  const rows = search.all({ campaignId });
  searched.set(campaignId, { ids: rows.map(({ award }) => award.id), version });
  return rows;
}

/** To be called when a winner agrees. */
export function searchAgain({ db }: Context, campaignId: string): void {
  statements(db).searched.delete(campaignId);
}
