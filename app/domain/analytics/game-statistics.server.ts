import { and, asc, eq, gte, isNotNull, lt, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import type { Range } from "~/domain/basics/places/days";
import { startOfDay } from "~/domain/basics/places/days";
import { playIsRankable } from "~/domain/leads/plays-of-lead.server";
import type { Statistic } from "~/games/contract";
import { rulesOf } from "~/games/rules";
import { type Campaign, leads, plays, prizes } from "~db/schema";
import { doorStatistics, keyInRound, type Openings, openingsByDoor } from "./door-statistics.server";
import { cellsOf } from "./read-totals.server";

const PLACES = 10;

/** The game's own figures, the most telling first. Null if it has none. Without `showsNames`, nobody is named. */
export function gameStatistics(
  context: Context,
  campaign: Campaign,
  range: Range,
  showsNames: boolean,
): Statistic[] | null {
  const { id, calendar } = campaign;
  if (!calendar && !rulesOf(campaign.gameId).statistics) return null;
  const openings = calendar ? openingsByDoor(context, id, range) : new Map<string, Openings>();
  const ofGames = statisticsOfGames(context, campaign, range, showsNames, openings).map(
    ({ door, ...statistic }) =>
      door ? { ...statistic, title: `Door ${door}: ${statistic.title}` } : statistic,
  );
  return calendar ? [...doorStatistics(calendar, openings), ...ofGames] : ofGames;
}

/** Those of the campaign's game, or of the game behind each door that was opened, with the door's number. */
export function statisticsOfGames(
  context: Context,
  campaign: Campaign,
  range: Range,
  showsNames: boolean,
  openings: Map<string, Openings>,
): (Statistic & { door?: number })[] {
  const { db } = context;
  const { id, calendar } = campaign;
  const cells = cellsOf(db, id, range, ["game", "finishes"]);
  const countOf = (dimension: string, key: string): number =>
    cells.find((cell) => cell.dimension === dimension && cell.value === key)?.count ?? 0;
  const describe = (
    { gameId, gameSettings }: Pick<Campaign, "gameId" | "gameSettings">,
    roundId: string | null,
  ) =>
    rulesOf(gameId).statistics?.describe(gameSettings, {
      countOf: (key) => countOf("game", keyInRound(roundId, key)),
      prizes: () =>
        db
          .select()
          .from(prizes)
          .where(eq(prizes.campaignId, id))
          .orderBy(prizes.position)
          .all()
          .filter((prize) => prize.roundId === null || prize.roundId === roundId),
      bestTimes: () =>
        bestTimes(context, campaign, range, roundId).map(({ name, durationMs }) => ({
          name: (showsNames && name) || "Anonymous",
          durationMs: durationMs ?? 0,
        })),
    }) ?? [];
  if (!calendar) return countOf("finishes", "") === 0 ? [] : describe(campaign, null);

  return calendar.rounds.flatMap((round, i) =>
    (openings.has(round.id) ? describe(round, round.id) : []).map((statistic) => ({
      ...statistic,
      door: i + 1,
    })),
  );
}

/** Solved plays, fastest first, without those that were impossibly fast. */
function bestTimes({ db }: Context, { id, timeZone }: Campaign, { from, to }: Range, roundId: string | null) {
  return db
    .select({ name: leads.name, durationMs: plays.durationMs })
    .from(plays)
    .leftJoin(leads, eq(leads.id, plays.leadId))
    .where(
      and(
        eq(plays.campaignId, id),
        roundId === null ? undefined : eq(plays.roundId, roundId),
        isNotNull(plays.score),
        eq(plays.isImplausible, false),
        playIsRankable,
        // The plus keeps SQLite to the index that is already in order.
        gte(sql`+${plays.finishedAt}`, startOfDay(from, timeZone)),
        lt(sql`+${plays.finishedAt}`, startOfDay(to + 1, timeZone)),
      ),
    )
    .orderBy(asc(plays.durationMs), asc(plays.finishedAt))
    .limit(PLACES)
    .all();
}
