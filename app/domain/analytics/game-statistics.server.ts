import { and, asc, eq, gte, isNotNull, lt, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import type { Range } from "~/domain/basics/places/days";
import { startOfDay } from "~/domain/basics/places/days";
import type { Statistic } from "~/games/contract";
import { rulesOf } from "~/games/rules";
import { type Campaign, leads, plays, prizes } from "~db/schema";
import { cellsOf } from "./read-totals.server";

const PLACES = 10;

/** The game's own figures, the most telling first. Null if it has none. Without `showsNames`, nobody is named. */
export function gameStatistics(
  context: Context,
  campaign: Campaign,
  range: Range,
  showsNames: boolean,
): Statistic[] | null {
  const { db } = context;
  const { statistics } = rulesOf(campaign.gameId);
  if (!statistics) return null;
  const cells = cellsOf(db, campaign.id, range, ["game", "finishes"]);
  const countOf = (dimension: string, key: string): number =>
    cells.find((cell) => cell.dimension === dimension && cell.value === key)?.count ?? 0;
  if (countOf("finishes", "") === 0) return [];
  return statistics.describe(campaign.gameSettings, {
    countOf: (key) => countOf("game", key),
    prizes: () =>
      db.select().from(prizes).where(eq(prizes.campaignId, campaign.id)).orderBy(prizes.position).all(),
    bestTimes: () =>
      bestTimes(context, campaign, range).map(({ name, durationMs }) => ({
        name: (showsNames && name) || "Anonymous",
        durationMs: durationMs ?? 0,
      })),
  });
}

/** Solved plays, fastest first, without those that were impossibly fast. */
function bestTimes({ db }: Context, { id, timeZone }: Campaign, { from, to }: Range) {
  return db
    .select({ name: leads.name, durationMs: plays.durationMs })
    .from(plays)
    .leftJoin(leads, eq(leads.id, plays.leadId))
    .where(
      and(
        eq(plays.campaignId, id),
        isNotNull(plays.score),
        eq(plays.isImplausible, false),
        // The plus keeps SQLite to the index that is already in order.
        gte(sql`+${plays.finishedAt}`, startOfDay(from, timeZone)),
        lt(sql`+${plays.finishedAt}`, startOfDay(to + 1, timeZone)),
      ),
    )
    .orderBy(asc(plays.durationMs), asc(plays.finishedAt))
    .limit(PLACES)
    .all();
}
