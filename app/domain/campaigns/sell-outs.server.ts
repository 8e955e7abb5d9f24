// A prize that sells out is noted beside the live revision. A new one for each would copy all the others.
import { LRUCache } from "lru-cache";
import type { Context } from "~/domain/basics/context";
import type { DomainEvent } from "~/domain/events/events";
import { perDatabase } from "~db/connection";
import type { Content } from "./content";
import { withSoldOut } from "./translate";

const statements = perDatabase(({ $client }) => ({
  count: $client
    .prepare<[number], number | null>("select max(number) from sell_outs where revision_id = ?")
    .pluck(),
  prizes: $client
    .prepare<[number, number], string>(
      "select prize_id from sell_outs where revision_id = ? and number <= ? order by number",
    )
    .pluck(),
  add: $client.prepare(
    `insert into sell_outs (revision_id, number, prize_id)
     select revision_id, 1 + ifnull((select max(number) from sell_outs where revision_id = campaigns.revision_id), 0), ?
     from campaigns where id = ?`,
  ),
}));

const recent = perDatabase(
  () =>
    new LRUCache<string, Content>({
      max: 200,
      maxSize: 10_000,
      sizeCalculation: ({ prizes }) => 1 + prizes.length,
    }),
);

export function noteSellOut({ db }: Context, { campaignId, prizeId }: DomainEvent<"prize.sold_out">): void {
  statements(db).add.run(prizeId, campaignId);
}

export const countSellOuts = ({ db }: Context, revisionId: number): number =>
  statements(db).count.get(revisionId) ?? 0;

export const soldOutIn = ({ db }: Context, revisionId: number, count = Number.MAX_SAFE_INTEGER): string[] =>
  statements(db).prizes.all(revisionId, count);

/** A revision's `content` after its first `count` sell-outs. */
export function afterSellOuts(
  context: Context,
  revisionId: number,
  content: Content,
  count: number,
): Content {
  const [cache, key] = [recent(context.db), `${revisionId} ${count}`];
  const after = cache.get(key) ?? withSoldOut(content, new Set(soldOutIn(context, revisionId, count)));
  if (!context.db.$client.inTransaction) cache.set(key, after);
  return after;
}
