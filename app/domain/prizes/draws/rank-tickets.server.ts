import { setImmediate as nextTurn } from "node:timers/promises";
import { and, eq, gt, inArray, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { keyedHash } from "~/platform/secrets";
import { exclusions, leads, plays } from "~db/schema";
import { byRank, byStanding, type ListedTicket } from "./draw-record";
import type { FoundDraw } from "./find-draw.server";
import { barredBy, hasTicket } from "./has-ticket";
import { drawDueAt } from "./schedule-draws.server";

/** `lotStart` is the lot's first bits. They nearly always decide, and take a third less memory. */
export type RankedTicket = ListedTicket & { leadId: number; lotStart: number };

/** As many as fit one of V8's small integers. */
const LOT_DIGITS = 7;
const READ_AT_ONCE = 500;
const MERGED_AT_ONCE = 10_000;

/** All of a draw's tickets in rank order. It works in slices, and visitors are served between them. */
export async function rankTickets(context: Context, found: FoundDraw): Promise<RankedTicket[]> {
  const withLot = (ticket: RankedTicket) => ({ ...ticket, lot: keyedHash(found.draw.seed, ticket.ticket) });
  const compare = (a: RankedTicket, b: RankedTicket): number =>
    byStanding(a, b) || a.lotStart - b.lotStart || byRank(withLot(a), withLot(b));
  const runs: RankedTicket[][] = [];
  for (let after: number | undefined = 0, most = 1; after !== undefined; await nextTurn()) {
    const rows = readPlays(context, found.campaign.id, after, Math.ceil(READ_AT_ONCE / most));
    most = rows.reduce((highest, { number }) => Math.max(highest, number), 1);
    runs.push(rows.flatMap((row) => ticketOf(row, found) ?? []).sort(compare));
    after = rows.at(-1)?.leadId;
  }
  for (; runs.length > 1; await nextTurn())
    runs.push(await merge(runs.shift() ?? [], runs.shift() ?? [], compare));
  return runs[0] ?? [];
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

function ticketOf(row: Row, { draw, prize, campaign }: FoundDraw): RankedTicket | undefined {
  // A flagged play is listed, as excluded.
  if (!hasTicket(prize, drawDueAt(prize, campaign), row, { ...row, isImplausible: false })) return undefined;
  const byScore = prize.drawType === "scores";
  const isFlagged = row.isImplausible && (byScore || prize.requirement !== "none");
  return {
    leadId: row.leadId,
    ticket: row.ticket,
    lotStart: Number.parseInt(keyedHash(draw.seed, row.ticket).slice(0, LOT_DIGITS), 16),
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
