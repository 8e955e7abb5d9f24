import { setImmediate as nextTurn } from "node:timers/promises";
import { and, between, eq, gt, inArray, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { keyedHash } from "~/platform/secrets";
import { drawTickets, exclusions, leads, plays } from "~db/schema";
import { byRank, byStanding, type ListedTicket } from "./draw-record";
import type { FoundDraw } from "./find-draw.server";
import { barredBy, hasTicket } from "./has-ticket";
import { drawDueAt } from "./schedule-draws.server";

export type DrawnTicket = ListedTicket & { leadId: number };

/** `lotStart` is the lot's first bits. They nearly always decide, and take a third less memory. */
type RankedTicket = DrawnTicket & { lotStart: number };

/** As many as fit one of V8's small integers. */
const LOT_DIGITS = 7;
const READ_AT_ONCE = 500;
const MERGED_AT_ONCE = 10_000;

/** In the order that the lots of this key give. It works in slices, and visitors are served between them. */
export async function rankTickets(key: string, slices: Iterable<DrawnTicket[]>): Promise<DrawnTicket[]> {
  const withLot = (ticket: RankedTicket) => ({ ...ticket, lot: keyedHash(key, ticket.ticket) });
  const compare = (a: RankedTicket, b: RankedTicket): number =>
    byStanding(a, b) || a.lotStart - b.lotStart || byRank(withLot(a), withLot(b));
  const withLotStart = ({ leadId, ticket, score, durationMs, excluded }: DrawnTicket): RankedTicket => {
    const lotStart = Number.parseInt(keyedHash(key, ticket).slice(0, LOT_DIGITS), 16);
    return { leadId, ticket, score, durationMs, excluded, lotStart };
  };
  const runs: RankedTicket[][] = [];
  for (const slice of slices) {
    runs.push(slice.map(withLotStart).sort(compare));
    await nextTurn();
  }
  for (; runs.length > 1; await nextTurn())
    runs.push(await merge(runs.shift() ?? [], runs.shift() ?? [], compare));
  return runs[0] ?? [];
}

export function* ticketsOfPlays(context: Context, found: FoundDraw): Generator<DrawnTicket[]> {
  for (let after: number | undefined = 0, most = 1; after !== undefined; ) {
    const rows = readPlays(context, found.campaign.id, after, Math.ceil(READ_AT_ONCE / most));
    most = rows.reduce((highest, { number }) => Math.max(highest, number), 1);
    yield rows.flatMap((row) => ticketOf(row, found) ?? []);
    after = rows.at(-1)?.leadId;
  }
}

/** Of a list that has waited for the beacon, whatever has become of its entries since. */
export function* frozenTickets({ db }: Context, prizeId: string): Generator<DrawnTicket[]> {
  for (let first = -1; ; first -= READ_AT_ONCE) {
    const slice = between(drawTickets.rank, first - READ_AT_ONCE + 1, first);
    const rows = db
      .select()
      .from(drawTickets)
      .where(and(eq(drawTickets.prizeId, prizeId), slice))
      .all();
    if (rows.length === 0) return;
    yield rows.map(({ leadId, ticket, score, durationMs, excluded }) => ({
      leadId,
      ticket,
      score: score ?? undefined,
      durationMs: durationMs ?? undefined,
      excluded: excluded ?? undefined,
    }));
  }
}

/** All the plays of so many leads. */
function readPlays({ db }: Context, campaignId: string, after: number, count: number) {
  const { confirmation, confirmedAt, erasedAt, personHash } = leads;
  const { roundId, finishedAt, score, result, durationMs, isImplausible, isExtraTry, verdict } = plays;
  const next = db
    .select({ id: leads.id })
    .from(leads)
    .where(and(eq(leads.campaignId, campaignId), gt(leads.id, after)))
    .orderBy(leads.id)
    .limit(count);
  return db
    .select({
      ...{ leadId: leads.id, confirmation, confirmedAt, erasedAt, exclusionId: exclusions.id },
      ...{ roundId, finishedAt, score, result, durationMs, isImplausible, isExtraTry, verdict },
      ticket: sql<string>`${plays.ticket}`,
      number: sql<number>`${plays.number}`,
      enteredAt: sql<number>`${plays.enteredAt}`,
    })
    .from(leads)
    .innerJoin(plays, eq(plays.leadId, leads.id))
    .leftJoin(exclusions, and(eq(exclusions.campaignId, campaignId), eq(exclusions.personHash, personHash)))
    .where(inArray(leads.id, next))
    .orderBy(leads.id)
    .all();
}

type Row = ReturnType<typeof readPlays>[number];

function ticketOf(row: Row, { prize, campaign }: FoundDraw): DrawnTicket | undefined {
  // A flagged play is listed, as excluded.
  if (!hasTicket(prize, drawDueAt(prize, campaign), row, { ...row, isImplausible: false })) return undefined;
  const byScore = prize.drawType === "scores";
  const isFlagged = row.isImplausible && (byScore || prize.requirement !== "none");
  return {
    leadId: row.leadId,
    ticket: row.ticket,
    score: byScore ? (row.score ?? undefined) : undefined,
    durationMs: byScore ? (row.durationMs ?? undefined) : undefined,
    excluded: row.exclusionId !== null ? "staff" : isFlagged ? "flagged" : barredBy(prize, row),
  };
}

async function merge(
  left: RankedTicket[],
  right: RankedTicket[],
  compare: (a: RankedTicket, b: RankedTicket) => number,
): Promise<RankedTicket[]> {
  const merged = new Array<RankedTicket>(left.length + right.length);
  for (let [i, j] = [0, 0]; i + j < merged.length; ) {
    const [ours, theirs] = [left[i], right[j]];
    if (ours && (!theirs || compare(ours, theirs) <= 0)) merged[i++ + j] = ours;
    else if (theirs) merged[i + j++] = theirs;
    if ((i + j) % MERGED_AT_ONCE === 0) await nextTurn();
  }
  return merged;
}
