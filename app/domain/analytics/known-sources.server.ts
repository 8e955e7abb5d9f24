import { and, eq, inArray } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { type Database, perDatabase } from "~db/connection";
import { dailyTotals } from "~db/schema";

export const MAX_SOURCES = 200;

const ALWAYS = ["direct", "qr", "embed", "kiosk"];

const byCampaign = perDatabase(() => new LRUCache<string, Set<string>>({ max: 500 }));

/** Anyone can make up a source in a link. Past a campaign's limit, new ones become "other". */
export function admitSource(db: Database, campaignId: string, source: string): string {
  if (ALWAYS.includes(source)) return source;
  const known = byCampaign(db).get(campaignId) ?? load(db, campaignId);
  if (known.size < MAX_SOURCES) known.add(source);
  return known.has(source) ? source : "other";
}

function load(db: Database, campaignId: string): Set<string> {
  const rows = db
    .selectDistinct({ value: dailyTotals.value })
    .from(dailyTotals)
    .where(and(eq(dailyTotals.campaignId, campaignId), inArray(dailyTotals.dimension, ["source", "leads"])))
    .all();
  const known = new Set(rows.map(({ value }) => value));
  byCampaign(db).set(campaignId, known);
  return known;
}
