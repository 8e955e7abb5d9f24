import { sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { COUNTED_UP_TO } from "~/sections/contract";
import { perDatabase } from "~db/connection";
import { listed } from "~db/listed";
import { codes, prizes, shopPools } from "~db/schema";

const ENOUGH = sql.raw(String(COUNTED_UP_TO + 1));

const statement = perDatabase((db) =>
  db
    .select({
      id: prizes.id,
      byQuantity: sql<number | null>`min(quantity - awarded, ${ENOUGH})`,
      byCodes: sql<
        number | null
      >`iif(code_source = 'pool' and prizes.id not in (select prize_id from ${shopPools}), (select count(*) from (select 1 from ${codes}
        where prize_id = prizes.id and is_used = 0 and batch <= code_batch limit ${ENOUGH})), null)`,
    })
    .from(prizes)
    .where(sql`${prizes.id} in ${listed(sql.placeholder("ids"))}`)
    .prepare(),
);

/** How many of each can still be given out, by quantity and by a file's codes. A prize without a limit is left out. */
export function stockLeft({ db }: Context, offered: { id: string }[]): Record<string, number> {
  const rows = statement(db).all({ ids: JSON.stringify(offered.map(({ id }) => id)) });
  return Object.fromEntries(
    rows.flatMap(({ id, byQuantity, byCodes }) => {
      const limits = [byQuantity, byCodes].filter((limit) => limit !== null);
      return limits.length > 0 ? [[id, Math.min(...limits)]] : [];
    }),
  );
}
