// A draw's list is written in slices, and counts only once the draw's row says so.
import { setTimeout as sleep } from "node:timers/promises";
import { and, eq, gt, inArray, isNull, lt, type SQL, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { perDatabase } from "~db/connection";
import { commitInGroup } from "~db/group-commit";
import { draws, drawTickets } from "~db/schema";
import { type DrawFacts, type DrawTerms, startListHash, ticketLine } from "./draw-record";
import type { DrawnTicket } from "./rank-tickets.server";

// Tickets are random, so each dirties an index page of its own. Written without a rest, they would
// cause two checkpoints a second, and visitors wait for each.
const WRITTEN_AT_ONCE = 125;
const REST_MS = 8;

const { placeholder } = sql;

const statements = perDatabase((db) => ({
  latestRun: db
    .select({ run: draws.run })
    .from(draws)
    .where(and(eq(draws.prizeId, placeholder("prizeId")), isNull(draws.ranAt)))
    .prepare(),
  add: db
    .insert(drawTickets)
    .values({
      prizeId: placeholder("prizeId"),
      rank: placeholder("rank"),
      ticket: placeholder("ticket"),
      leadId: placeholder("leadId"),
      score: placeholder("score"),
      durationMs: placeholder("durationMs"),
      excluded: placeholder("excluded"),
    })
    .prepare(),
}));

/** The ranking counts up from 1, and a list that waits for the beacon down from -1. */
export const LISTS = {
  ranking: { step: 1, rows: gt(drawTickets.rank, 0) },
  frozen: { step: -1, rows: lt(drawTickets.rank, 0) },
};

/** `write` does nothing, and answers false, once a later run has begun. */
export type Run = { prizeId: string; write(work: () => boolean): Promise<boolean> };

export function beginRun({ db }: Context, prizeId: string): Run {
  const ours = db
    .update(draws)
    .set({ run: sql`${draws.run} + 1` })
    .where(eq(draws.prizeId, prizeId))
    .returning({ run: draws.run })
    .get();
  const isOurs = () => statements(db).latestRun.get({ prizeId })?.run === ours.run;
  return { prizeId, write: (work) => commitInGroup(db, () => isOurs() && work()) };
}

/** Replaces what a run left behind when it was cut off. Undefined if another run has taken over. */
export async function writeList(
  context: Context,
  { prizeId, write }: Run,
  { step, rows }: typeof LISTS.ranking,
  terms: DrawTerms,
  tickets: DrawnTicket[],
): Promise<DrawFacts | undefined> {
  while (await write(() => clearSome(context, prizeId, rows)));
  const hash = startListHash(terms);
  for (let from = 0; from < tickets.length; from += WRITTEN_AT_ONCE) {
    const slice = tickets.slice(from, from + WRITTEN_AT_ONCE);
    hash.update(slice.map(ticketLine).join(""));
    const isOurs = await write(() => {
      for (const [
        i,
        { ticket, leadId, score = null, durationMs = null, excluded = null },
      ] of slice.entries()) {
        const rank = step * (from + i + 1);
        statements(context.db).add.run({ prizeId, rank, ticket, leadId, score, durationMs, excluded });
      }
      return true;
    });
    if (!isOurs) return undefined;
    await sleep(REST_MS);
  }
  const ranked = tickets.findLastIndex(({ excluded }) => !excluded) + 1;
  return { terms, listHash: hash.digest("hex"), ranked, excluded: tickets.length - ranked };
}

/** False once there are none. */
export function clearSome({ db }: Context, prizeId: string, rows: SQL): boolean {
  const ofList = and(eq(drawTickets.prizeId, prizeId), rows);
  const some = db.select({ rank: drawTickets.rank }).from(drawTickets).where(ofList).limit(WRITTEN_AT_ONCE);
  return (
    db
      .delete(drawTickets)
      .where(and(ofList, inArray(drawTickets.rank, some)))
      .run().changes > 0
  );
}
