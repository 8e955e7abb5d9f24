// A draw's results, for anyone to read. Nothing here names a person.
import { setImmediate as nextTurn } from "node:timers/promises";
import { and, between, eq, gt } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { type DrawTicket, drawTickets } from "~db/schema";
import { BEACON_FORMAT, type DrawRecord, RECORD_FORMAT } from "./draw-record";
import type { FoundDraw } from "./find-draw.server";
import type { Reason } from "./reasons";

const SENT_AT_ONCE = 1000;

export type Placing = Pick<DrawTicket, "rank" | "ticket" | "score" | "durationMs"> & {
  verdict: "winner" | "alternate" | "passedOver" | "excluded";
  reason: Reason | null;
};

export type Results = NonNullable<ReturnType<typeof resultsOf>>;

/** Undefined until the draw has run. The seed is public from then on, and only through this. */
export function resultsOf({ draw: { facts, ranAt, seed, prizeId, nextRank, frozen }, prize }: FoundDraw) {
  if (!facts || ranAt === null) return undefined;
  const vacant = facts.terms.quantity - prize.awarded;
  const beacon = frozen?.signature
    ? {
        frozenAt: new Date(frozen.at).toISOString(),
        frozenHash: frozen.listHash,
        round: frozen.round,
        signature: frozen.signature,
      }
    : undefined;
  return { ...facts, beacon, prizeId, seed, ranAt, nextRank, vacant, total: facts.ranked + facts.excluded };
}

export function placings(context: Context, results: Results, first: number, count: number): Placing[] {
  return ticketsFrom(context, results, first, count).map((row) => placingOf(row, results));
}

/** Takes a ticket as people copy it: in capitals, or with spaces and dashes. */
export function findTicket({ db }: Context, results: Results, typed: string): Placing | undefined {
  const ticket = typed.toLowerCase().replace(/[\s-]/g, "");
  const which = and(
    eq(drawTickets.prizeId, results.prizeId),
    eq(drawTickets.ticket, ticket),
    gt(drawTickets.rank, 0),
  );
  const row = db.select().from(drawTickets).where(which).get();
  return row && placingOf(row, results);
}

/** The record as JSON, in pieces, so that a long list neither fills memory nor holds up visitors. */
export async function* recordText(context: Context, results: Results): AsyncGenerator<string> {
  const decided: Placing[] = placings(context, results, 1, results.nextRank - 1);
  const winners = decided.flatMap(({ rank, ticket, reason }) => (reason ? [] : { rank, ticket }));
  const head: Omit<DrawRecord, "tickets"> = {
    format: results.beacon ? BEACON_FORMAT : RECORD_FORMAT,
    ...results.terms,
    drawnAt: new Date(results.ranAt).toISOString(),
    seed: results.seed,
    listHash: results.listHash,
    beacon: results.beacon,
    wonInstantly: results.terms.quantity - results.vacant - winners.length,
    vacant: results.vacant,
    winners,
    passedOver: decided.flatMap(({ rank, ticket, reason }) => (reason ? { rank, ticket, reason } : [])),
  };
  yield `${JSON.stringify(head, null, 2).slice(0, -2)},\n  "tickets": [`;
  for (let first = 1; first <= results.total; first += SENT_AT_ONCE) {
    const lines = ticketsFrom(context, results, first, SENT_AT_ONCE).map(
      ({ ticket, score, durationMs, excluded }) =>
        JSON.stringify({ ticket, score, durationMs, excluded }, (_, value) => value ?? undefined),
    );
    yield `${first > 1 ? "," : ""}\n    ${lines.join(",\n    ")}`;
    await nextTurn();
  }
  yield "\n  ]\n}\n";
}

function ticketsFrom({ db }: Context, { prizeId }: Results, first: number, count: number): DrawTicket[] {
  const which = and(eq(drawTickets.prizeId, prizeId), between(drawTickets.rank, first, first + count - 1));
  return db.select().from(drawTickets).where(which).orderBy(drawTickets.rank).all();
}

function placingOf(row: DrawTicket, { nextRank }: Results): Placing {
  const { rank, ticket, score, durationMs, excluded, passedOver } = row;
  const standing = rank < nextRank ? "winner" : "alternate";
  const verdict = excluded ? "excluded" : passedOver ? "passedOver" : standing;
  return { rank, ticket, score, durationMs, verdict, reason: excluded ?? passedOver };
}
