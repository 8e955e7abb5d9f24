import { eq } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import type { Context } from "~/domain/basics/context";
import { found } from "~/domain/basics/problems";
import { perDatabase } from "~db/connection";
import type { Campaign } from "~db/schema";
import { revisions } from "~db/schema";
import type { Content } from "./content";
import { afterSellOuts, countSellOuts, soldOutIn } from "./sell-outs.server";
import { withSoldOut } from "./translate";

const recent = perDatabase(() => new LRUCache<number, Content>({ max: 200 }));

/** As it was cut, or after the first `sellOuts` of the prizes that sold out while it was live. */
export function getRevision(context: Context, id: number, sellOuts = 0): Content {
  if (sellOuts > 0) return afterSellOuts(context, id, getRevision(context, id), sellOuts);
  const cache = recent(context.db);
  const cached = cache.get(id);
  if (cached) return cached;
  const content = readRevision(context, id);
  // A revision made in an open transaction may yet be undone, and its id given to another.
  if (!context.db.$client.inTransaction) cache.set(id, content);
  return content;
}

/** With all its sell-outs, and past the cache. */
export const lastShown = (context: Context, id: number): Content =>
  withSoldOut(readRevision(context, id), new Set(soldOutIn(context, id)));

export function readRevision({ db }: Context, id: number): Content {
  return found(db.select().from(revisions).where(eq(revisions.id, id)).get(), "campaign").content;
}

const countUpTo = perDatabase(({ $client }) =>
  $client
    .prepare(
      `select count(*) from revisions own join revisions earlier using (campaign_id)
       where own.id = ? and earlier.id <= own.id`,
    )
    .pluck(),
);

/** What people call a revision: its place among its campaign's, from 1. Ids count across the whole server. */
export function revisionNumber({ db }: Pick<Context, "db">, id: number): number {
  return Number(countUpTo(db).get(id));
}

/** What visitors are shown now. */
export function currentContent(context: Context, campaign: Pick<Campaign, "revisionId">): Content {
  const id = found(campaign.revisionId, "campaign");
  return getRevision(context, id, countSellOuts(context, id));
}
