import { count, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import type { Context } from "~/domain/basics/context";
import {
  dayInWords,
  firstOfMonth,
  firstOfNextMonth,
  isoDay,
  type Range,
  startOfDay,
} from "~/domain/basics/places/days";
import { localMinute } from "~/domain/basics/places/time-zones";
import { HOUR } from "~/platform/clock";
import type { Database } from "~db/connection";
import { plays, visitorSessions } from "~db/schema";
import { type Cell, type Dimension, figuresOf } from "./figures";
import { unitOf } from "./range";
import { countVisitsAndLeads, type Stretch, within } from "./raw-rows.server";
import { type Counted, cellsOf } from "./read-totals.server";
import { type Line, linesOf, sumLine } from "./totals-table.server";

const CHARTED: Dimension[] = ["visits", "device", "played", "duration", "finishes", "leads"];
const MEASURES = ["count", "distinct", "firstEver"] as const;

/** An hour, a day or a month. `key` sorts, `label` fits under a chart, and `title` says it in full. */
export type Period = { key: string; label: string; title: string };

type Bucket = Period & { cells: Cell[] };

export type Point = ReturnType<typeof pointOf>;

/** Every period of the range, the empty ones too. `countries` are those to tell apart. */
export function readSeries(
  { db }: Context,
  counted: Counted[],
  range: Range,
  countries: string[] = [],
): Point[] {
  const isOneDay = unitOf(range) === "Hours";
  const blank = isOneDay && counted.length > 0 ? [] : periodsOf(range);
  const buckets = new Map(blank.map((period): [string, Bucket] => [period.key, { ...period, cells: [] }]));
  for (const campaign of counted) {
    if (!isOneDay) {
      for (const [day, cells] of readDays(db, campaign.id, range, countries)) {
        addCells(buckets.get(isoDay(day))?.cells ?? [], cells);
      }
      continue;
    }
    for (const { start, end, ...period } of hoursOf(range.from, campaign.timeZone)) {
      const cells = buckets.get(period.key)?.cells ?? [];
      addCells(cells, readHour(db, { campaignId: campaign.id, start, end }));
      buckets.set(period.key, { ...period, cells });
    }
  }
  return [...buckets.values()]
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map((each) => pointOf(each, countries));
}

/** Sums as it goes, so that a thousand campaigns take the memory of one. */
function addCells(sums: Cell[], cells: Cell[]): void {
  for (const cell of cells) {
    const sum = sums.find(({ dimension, value }) => dimension === cell.dimension && value === cell.value);
    if (!sum) sums.push({ ...cell });
    else for (const measure of MEASURES) sum[measure] = (sum[measure] ?? 0) + (cell[measure] ?? 0);
  }
}

export function pointOf({ cells, ...period }: Bucket, countries: string[]) {
  const { starts: _, consents: _c, wins: _w, redeemed: _r, sources: _s, ...figures } = figuresOf(cells);
  return {
    ...period,
    ...figures,
    countries: figures.countries.filter(({ code }) => countries.includes(code)),
  };
}

/** A day's or a month's key is its first day. */
function periodsOf(range: Range): Period[] {
  const unit = unitOf(range);
  if (unit === "Hours")
    return hoursOf(range.from, "UTC").map(({ key, label, title }) => ({ key, label, title }));
  const [label, title] = unit === "Days" ? ["d MMM", "ccc dd/MM/yyyy"] : ["MMM yy", "MMMM yyyy"];
  const periods: Period[] = [];
  const next = (day: number): number => (unit === "Days" ? day + 1 : firstOfNextMonth(day));
  for (let day = unit === "Days" ? range.from : firstOfMonth(range.from); day <= range.to; day = next(day)) {
    periods.push({ key: isoDay(day), label: dayInWords(day, label), title: dayInWords(day, title) });
  }
  return periods;
}

/** A day on which the clocks change has 23 or 25. */
function hoursOf(day: number, zone: string) {
  const [first, last] = [startOfDay(day, zone), startOfDay(day + 1, zone)];
  const seen = new Set<string>();
  return Array.from({ length: Math.ceil((last - first) / HOUR) }, (_, hour) => {
    const start = first + hour * HOUR;
    const label = localMinute(start, zone).slice(11);
    const key = seen.has(label) ? `${label} (again)` : label;
    seen.add(label);
    return { key, label, title: `${dayInWords(day)} ${key}`, start, end: Math.min(start + HOUR, last) };
  });
}

/** The cells of each day, or of each month under its first day. */
function readDays(db: Database, campaignId: string, range: Range, countries: string[]): Map<number, Cell[]> {
  const lines: Line[] = [
    ...linesOf(db, campaignId, CHARTED),
    ...countries.map((value) => ({ campaignId, dimension: "country" as const, value })),
  ];
  const cells = new Map<number, Cell[]>();
  const byMonth = unitOf(range) === "Months";
  for (let from = range.from; from <= range.to; ) {
    const to = byMonth ? Math.min(firstOfNextMonth(from) - 1, range.to) : from;
    const first = byMonth ? firstOfMonth(from) : from;
    // "First of the month" says nothing of a month that the range enters halfway.
    cells.set(
      first,
      first < from
        ? cellsOf(db, campaignId, { from, to }, countries.length > 0 ? [...CHARTED, "country"] : CHARTED)
        : lines.map((line) => sumLine(db, line, { from, to }, byMonth ? "firstOfMonth" : "firstOfDay")),
    );
    from = to + 1;
  }
  return cells;
}

function readHour(db: Database, stretch: Stretch): Cell[] {
  const { device, country, starts, startedAt, lastSeenAt, previousAt, previousPlayAt } = visitorSessions;
  const isFirst = (previous: SQLiteColumn) => sql`coalesce(${previous} < ${stretch.start}, 1)`;
  const sessions = db
    .select({
      device,
      country,
      count: count(),
      distinct: sql<number>`sum(${isFirst(previousAt)})`,
      firstEver: sql<number>`sum(${previousAt} is null)`,
      players: sql<number>`sum(${starts} > 0 and ${isFirst(previousPlayAt)})`,
      duration: sql<number>`sum(${lastSeenAt} - ${startedAt})`,
    })
    .from(visitorSessions)
    .where(within(visitorSessions, startedAt, stretch))
    .groupBy(device, country)
    .all();
  const finishes = db
    .select({ count: count() })
    .from(plays)
    .where(within(plays, plays.finishedAt, stretch))
    .get();
  return [
    ...countVisitsAndLeads(db, stretch),
    { dimension: "finishes", value: "", count: finishes?.count ?? 0 },
    ...sessions.flatMap(({ device, country, players, duration, ...counts }): Cell[] => [
      { dimension: "device", value: device, ...counts },
      { dimension: "country", value: country, ...counts },
      { dimension: "played", value: "", count: 0, distinct: players },
      { dimension: "duration", value: "", count: duration },
    ]),
  ];
}
