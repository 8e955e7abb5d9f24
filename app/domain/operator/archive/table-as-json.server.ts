import { setImmediate as nextTurn } from "node:timers/promises";
import { and, eq, getTableColumns, type SQL, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import type { ArchivedTable } from "./archive-tables";

const MOST_ROWS = 250;
/** A revision can be a thousand times as long as a visit, so batches are sized to about this. */
const BATCH_CHARACTERS = 64_000;

/** A JSON array with one row on each line. Visitors' requests get in between the batches. */
export async function* tableAsJson(
  context: Context,
  archived: ArchivedTable,
  parentIds: string[],
): AsyncGenerator<string> {
  let separator = "[\n";
  let limit = 10;
  for (const parentId of parentIds) {
    let after: unknown[] | undefined;
    for (let isFull = true; isFull; await nextTurn()) {
      const batch = readBatch(context, archived, parentId, after, limit);
      const last = batch.at(-1);
      isFull = batch.length === limit;
      if (!last) continue;
      const text = batch
        .map(({ row }) => JSON.stringify(withDates({ ...row, ...archived.add?.(row as never, context.db) })))
        .join(",\n");
      yield separator + text;
      separator = ",\n";
      after = JSON.parse(last.key);
      limit = Math.min(MOST_ROWS, Math.ceil((batch.length * BATCH_CHARACTERS) / text.length));
    }
  }
  yield separator === ",\n" ? "\n]\n" : "[]\n";
}

function readBatch(
  { db }: Context,
  archived: ArchivedTable,
  parentId: string,
  after: unknown[] | undefined,
  limit: number,
) {
  const { table, by, through, without = [], instead } = archived;
  const order = archived.order?.map((column) => sql`${column}`) ?? [sql`${table}.rowid`];
  const list = (parts: SQL[]): SQL => sql.join(parts, sql`, `);
  const columns = Object.entries(getTableColumns(table)).filter(([, column]) => !without.includes(column));
  const isLater =
    after &&
    sql`${order[0]} >= ${after[0]} and (${list(order)}) > (${list(after.map((value) => sql`${value}`))})`;
  const query = db
    .select({
      row: { ...Object.fromEntries(columns), ...instead },
      key: sql<string>`json_array(${list(order)})`,
    })
    .from(table)
    .$dynamic();
  if (through) query.innerJoin(...through);
  return query
    .where(and(eq(by, parentId), isLater))
    .orderBy(...order)
    .limit(limit)
    .all();
}

const INSTANT = /^(at|claimBy|confirmBy|validUntil)$|At$/;

function withDates(row: object): object {
  const entries = Object.entries(row).map(([name, value]) => [
    name,
    typeof value === "number" && INSTANT.test(name) ? new Date(value).toISOString() : value,
  ]);
  return Object.fromEntries(entries);
}
