// How a calendar and its doors are named and dated.
import { parseDay, startOfDay } from "~/domain/basics/places/days";
import type { Content } from "~/domain/campaigns/content";
import type { GameRules } from "~/games/contract";
import { GAMES, rulesOf } from "~/games/rules";
import { MINUTE } from "~/platform/clock";
import type { Calendar, Round } from "./rounds";

/** It is chosen and listed like a game, under this id. */
export const CALENDAR = {
  id: "calendar",
  name: "Calendar",
  summary: "A door a day: Advent, or your dates.",
  thumbnail: `<path d="M0 0h48v48H0z" fill="#14503f"/>
<path d="M7 7h10v16H7zM32 25h9v16h-9zM7 34h10v7H7z" fill="#e5484d"/>
<path d="M19 7h22v7H19zM7 25h10v7H7z" fill="#fff6e0"/><path d="M19 16h10v7H19zM31 16h10v7H31z" fill="#7cc4a4"/>
<path d="M19 25h11v16H19z" fill="#fcd34d"/><path d="m19 25 6 3v16l-6-3z" fill="#fff"/>`,
};

/** The game of a door that holds only a message or a prize, and so that of the calendar itself. */
export const NO_GAME = "prize-draw";

export const hasGame = ({ gameId }: Pick<Round, "gameId">): boolean => !rulesOf(gameId).isJustForm;

export type Chosen = Pick<Content, "gameId"> & Partial<Pick<Content, "calendar">>;

/** What was chosen in the wizard's game step: a game's id, or the calendar's. */
export const formatOf = ({ gameId, calendar }: Chosen): string => (calendar ? CALENDAR.id : gameId);

/** All that can be chosen there. */
export const FORMATS: Record<string, Pick<GameRules, "name" | "summary" | "thumbnail">> = {
  ...GAMES,
  [CALENDAR.id]: CALENDAR,
};

export const nameOfFormat = (id: string): string => (FORMATS[id] ?? rulesOf(id)).name;

/** Doors are kept in the order of their days, and numbered from 1. A door that does not exist has 0. */
export const doorNumber = (calendar: Calendar | null, id: string | null): number =>
  (calendar?.rounds.findIndex((round) => round.id === id) ?? -1) + 1;

/** Many doors may hold a prize of one name. */
export const nameWithDoor = (name: string, door: number): string =>
  door > 0 ? `${name}, door ${door}` : name;

export const dayNumber = ({ day }: Pick<Round, "day">): number => parseDay(day) ?? 0;

/** The first and the last minute of a door's day. */
export const dayOfDoor = (round: Pick<Round, "day">, timeZone: string) => ({
  startsAt: startOfDay(dayNumber(round), timeZone),
  endsAt: startOfDay(dayNumber(round) + 1, timeZone) - MINUTE,
});

/** From the first door's first minute to the last door's last. */
export function periodOfDoors({ rounds }: Calendar, timeZone: string) {
  const days = rounds.map((round) => dayOfDoor(round, timeZone));
  return {
    startsAt: Math.min(...days.map(({ startsAt }) => startsAt)),
    endsAt: Math.max(...days.map(({ endsAt }) => endsAt)),
  };
}

export function isEmptyDoor(round: Round, prizes: { roundId: string | null }[]): boolean {
  const hasMessage = round.title || round.text || round.picture || round.linkUrl;
  return !hasGame(round) && !hasMessage && !prizes.some(({ roundId }) => roundId === round.id);
}

/** As in "Door 4" and "Doors 2, 5 to 9 and 12". */
export function nameDoors(numbers: number[]): string {
  const runs = numbers.flatMap((first) => {
    const isInside = numbers.includes(first - 1) && numbers.includes(first + 1);
    if (isInside) return [];
    if (numbers.includes(first - 1) && numbers.includes(first - 2)) return [];
    const last = numbers.find((each) => each >= first && !numbers.includes(each + 1)) ?? first;
    return last > first + 1 ? `${first} to ${last}` : String(first);
  });
  return `${numbers.length === 1 ? "Door" : "Doors"} ${new Intl.ListFormat("en-GB").format(runs)}`;
}

/** The first day, the number of doors and the rhythm that come nearest to the doors' dates. */
export function datesOf({ rounds }: Calendar) {
  const [first = 0, second] = rounds.map(dayNumber);
  const every: "day" | "week" = second === first + 7 ? "week" : "day";
  return { firstDay: rounds[0]?.day ?? "", count: rounds.length, every };
}
