// The raw rows of a stretch of time, as the totals count them.
import { and, count, eq, gt, gte, isNotNull, lt, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { consentStands } from "~/domain/leads/consent.server";
import { takesStock } from "~/domain/prizes/awards/award-prize.server";
import { DAY } from "~/platform/clock";
import type { Database } from "~db/connection";
import { awards, consents, leads, plays, visits } from "~db/schema";
import type { Dimension } from "./figures";

/** From `start` up to, but not including, `end`. */
export type Stretch = { campaignId: string; start: number; end: number };

type Count = { dimension: Dimension; value: string; count: number };

export function within(
  table: { campaignId: SQLiteColumn },
  at: SQLiteColumn,
  stretch: Stretch,
): SQL | undefined {
  return and(eq(table.campaignId, stretch.campaignId), gte(at, stretch.start), lt(at, stretch.end));
}

/** A play is entered within a day of its start, which is what has an index. */
const enteredWithin = (stretch: Stretch): SQL | undefined =>
  and(
    within(plays, plays.startedAt, { ...stretch, start: stretch.start - DAY }),
    within(plays, plays.enteredAt, stretch),
  );

const counts = (dimension: Dimension, value: SQLiteColumn | SQL = sql`''`) => ({
  dimension: sql<Dimension>`${dimension}`,
  value: sql<string>`${value}`,
  count: count(),
});

export function countVisitsAndLeads(db: Database, stretch: Stretch): Count[] {
  return [
    ...db
      .select(counts("visits"))
      .from(visits)
      .where(within(visits, visits.at, stretch))
      .all(),
    ...db
      .select(counts("leads", leads.source))
      .from(leads)
      .where(within(leads, leads.createdAt, stretch))
      .groupBy(leads.source)
      .all(),
  ];
}

/** What has become of the stretch's leads and plays. */
export function countOutcomes(db: Database, stretch: Stretch): Count[] {
  const entered = within(leads, leads.createdAt, stretch);
  const won = (dimension: Dimension, which: SQL, value?: SQLiteColumn) =>
    db
      .select(counts(dimension, value))
      .from(plays)
      .innerJoin(awards, and(eq(awards.leadId, plays.leadId), eq(awards.playId, plays.id)))
      .where(and(enteredWithin(stretch), which))
      .groupBy(awards.prizeId)
      .all();
  const byRound = (dimension: Dimension, which: SQL | undefined) =>
    db
      .select(counts(dimension, sql`coalesce(${plays.roundId}, '')`))
      .from(plays)
      .where(and(enteredWithin(stretch), which))
      .groupBy(plays.roundId)
      .all();
  return [
    ...db
      .select(counts("consents"))
      .from(leads)
      .innerJoin(consents, and(eq(consents.leadId, leads.id), eq(consents.kind, "marketing")))
      .where(and(entered, consentStands))
      .all(),
    ...byRound("first-plays", and(eq(plays.number, 1), isNotNull(plays.roundId))),
    ...byRound("further-plays", gt(plays.number, 1)),
    ...won("wins", takesStock, awards.prizeId),
    ...won("redeemed", eq(awards.status, "redeemed")),
  ];
}
