import { and, type SQL, sql } from "drizzle-orm";
import type { Database } from "~db/connection";
import { leads } from "~db/schema";

/** `size` of the `total` leads that `which` lets through, from place `from` on, by rising key and then id. */
export type Stretch = { which: SQL | undefined; key: SQL; total: number; from: number; size: number };

/** Sorts nothing but keys and ids, and counts from whichever end is nearer. */
export function idsBySorting(db: Database, { which, key, total, from, size }: Stretch): number[] {
  const fromEnd = total - from - size;
  const direction = sql.raw(fromEnd < from ? "desc" : "asc");
  const ids = db
    .select({ id: leads.id })
    .from(leads)
    .where(which)
    .orderBy(sql`${key} ${direction}`, sql`${leads.id} ${direction}`)
    .limit(size)
    .offset(Math.min(from, fromEnd))
    .all()
    .map(({ id }) => id);
  return fromEnd < from ? ids.reverse() : ids;
}

const ONE_IN = 50;

/**
 * Deep in a long list, a sample tells between which two leads the stretch lies, and only those between
 * are sorted. Undefined near either end, and if the sample has misled.
 */
export function idsBySample(db: Database, { which, key, total, from, size }: Stretch): number[] | undefined {
  if (Math.min(from, total - from) < total / 10) return undefined;
  // Null cannot be compared, and with the offset SQLite works out each key only once.
  const keyed = (where: SQL | undefined) =>
    sql`(select ifnull(${key}, -9e999) as k, ${leads.id} as id from ${leads} where ${where} limit -1 offset 0)`;
  const sampled = keyed(and(sql`${leads.id} % ${ONE_IN} = 0`, which));
  const sample = db.values(sql`select k, id from ${sampled} order by k, id`);
  const [at, margin] = [(sample.length * from) / total, 2 * Math.sqrt(sample.length)];
  const [low, high] = [sample[Math.floor(at - margin)], sample[Math.ceil(at + margin)]];
  if (!low || !high) return undefined;
  const { count, last } = db.get<{ count: number; last: string }>(sql`
    select count(*) as count, json_group_array(id order by k, id) filter (where (k, id) >= ${low}) as last
    from ${keyed(which)} where (k, id) <= ${high}`);
  const between = JSON.parse(last) as number[];
  const start = from - (count - between.length);
  return start >= 0 && from + size <= count ? between.slice(start, start + size) : undefined;
}
