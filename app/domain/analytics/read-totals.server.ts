// The caller has checked that these campaigns may be read.

import type { Context } from "~/domain/basics/context";
import { dayOf, type Range } from "~/domain/basics/places/days";
import type { Database } from "~db/connection";
import type { Campaign } from "~db/schema";
import { type Cell, DIMENSIONS, type Dimension, figuresOf } from "./figures";
import { type Bounds, boundsOf } from "./range";
import { firstDayOf, linesOf, returnsInto, sumLine } from "./totals-table.server";

export type Counted = Pick<Campaign, "id" | "timeZone" | "startsAt">;

export const ALL_TIME = { from: 0, to: Number.MAX_SAFE_INTEGER };

/**
 * One campaign's sums over a range. A visitor is in it either for the first time ever, or with a
 * session whose predecessor lies before the range. Each visitor has just one such session, so the
 * distinct counts are exact.
 */
export function cellsOf(
  db: Database,
  campaignId: string,
  range: Range,
  only: readonly Dimension[] = DIMENSIONS,
): Cell[] {
  const cells = linesOf(db, campaignId, only).map((line) => sumLine(db, line, range, "firstEver"));
  if (only.includes("played")) {
    for (const { distinct } of returnsInto(db, campaignId, "player", range)) {
      cells.push({ dimension: "played", value: "", count: 0, distinct });
    }
  }
  if (only.includes("device") || only.includes("country")) {
    for (const { device, country, distinct } of returnsInto(db, campaignId, "visitor", range)) {
      cells.push({ dimension: "device", value: device, count: 0, distinct });
      cells.push({ dimension: "country", value: country, count: 0, distinct });
    }
  }
  return cells;
}

/** What lists show of a campaign, over all its time. */
export function lifetimeOf({ db }: Context, campaignId: string) {
  const cells = cellsOf(db, campaignId, ALL_TIME, ["visits", "device", "played", "leads"]);
  const { visits, visitors, players, leads, conversion } = figuresOf(cells);
  return { visits, visitors, players, leads, conversion };
}

/** From the first start, or earlier activity, until today in whichever of the zones is furthest on. */
export function boundsFor({ db, now }: Context, counted: Counted[], zone: string): Bounds {
  const today = Math.max(dayOf(now(), zone), ...counted.map(({ timeZone }) => dayOf(now(), timeZone)));
  const firsts = counted.flatMap(({ id, startsAt, timeZone }) => [
    dayOf(startsAt, timeZone),
    ...linesOf(db, id, ["visits", "leads"]).map((line) => firstDayOf(db, line)),
  ]);
  return boundsOf(Math.min(today, ...firsts), today);
}
