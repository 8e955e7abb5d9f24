import { openingsByDoor } from "~/domain/analytics/door-statistics.server";
import type { Context } from "~/domain/basics/context";
import { dayInWords } from "~/domain/basics/places/days";
import { localDay } from "~/domain/basics/places/time-zones";
import { dayNumber, hasGame, isEmptyDoor, nameDoors } from "~/domain/campaigns/calendar/doors";
import { stateOfRound } from "~/domain/campaigns/calendar/rounds";
import { describePrize } from "~/domain/prizes/catalogue/describe-prize";
import { currentPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import { GAMES, rulesOf } from "~/games/rules";
import type { Campaign } from "~db/schema";
import type { CalendarCampaign } from "./change-calendar.server";

export type DoorDescription = ReturnType<typeof describeDoors>[number];

export function describeDoors(context: Context, campaign: CalendarCampaign) {
  const prizes = currentPrizes(context, campaign.id);
  const openings = openingsByDoor(context, campaign.id);
  return campaign.calendar.rounds.map((round, i) => ({
    id: round.id,
    number: i + 1,
    day: round.day,
    date: dayInWords(dayNumber(round), "ccc d MMM"),
    state: stateOfRound(campaign, round, context.now()),
    isEmpty: isEmptyDoor(round, prizes),
    gameId: round.gameId,
    hasGame: hasGame(round),
    picture: round.picture,
    prizes: prizes
      .filter(({ roundId }) => roundId === round.id)
      .map((prize) => describePrize(prize, campaign)),
    ...(openings.get(round.id) ?? { opened: 0, cameBack: 0 }),
  }));
}

const prominence = (gameId: string): number => (!hasGame({ gameId }) ? 2 : rulesOf(gameId).doorName ? 1 : 0);

/** What a door can hold, by the id of its game. */
export const DOOR_KINDS = Object.entries(GAMES)
  .sort(([a], [b]) => prominence(b) - prominence(a))
  .map(([value, { name, doorName = name }]) => ({ value, label: doorName }));

/** Names the empty doors that visitors can still come to, up to the day `until`. */
export function emptyDoorsWarning(context: Context, campaign: Campaign, until = "9"): string | undefined {
  if (!campaign.calendar) return undefined;
  const prizes = currentPrizes(context, campaign.id);
  const from = campaign.calendar.keepsMissedOpen ? "" : localDay(context.now(), campaign.timeZone);
  const empty = campaign.calendar.rounds.flatMap((round, i) =>
    round.day >= from && round.day <= until && isEmptyDoor(round, prizes) ? i + 1 : [],
  );
  if (empty.length === 0) return undefined;
  return `${nameDoors(empty)} ${empty.length === 1 ? "is" : "are"} empty. Visitors find only a greeting there.`;
}
