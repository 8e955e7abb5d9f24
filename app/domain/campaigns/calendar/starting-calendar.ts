import type { Language } from "~/domain/basics/languages/languages";
import { dayOf, isoDay } from "~/domain/basics/places/days";
import { localDay } from "~/domain/basics/places/time-zones";
import { Refused } from "~/domain/basics/problems";
import type { Content } from "~/domain/campaigns/content";
import { rulesOf } from "~/games/rules";
import { CALENDAR, NO_GAME } from "./doors";
import { DOORS } from "./limits";
import type { Calendar, Round } from "./rounds";

const ADVENT_DAYS = 24;

/** The next 1 to 24 December that has not ended, as a period is typed. */
export function adventPeriod(now: number, timeZone: string) {
  const today = localDay(now, timeZone);
  const year = Number(today.slice(0, 4)) + Number(today.slice(5) > "12-24");
  return { startDate: `${year}-12-01T00:00`, endDate: `${year}-12-24T23:59` };
}

type Period = Pick<Content, "startsAt" | "endsAt" | "timeZone">;

/** What a new campaign stores for a game's id, or for the calendar's. */
export const startingFormat = (format: string, period: Period, language: Language) =>
  format === CALENDAR.id
    ? { gameId: NO_GAME, calendar: startingCalendar(period, language) }
    : { gameId: format, calendar: null };

export function emptyDoor(id: string, day: string, language: Language): Round {
  const message = { title: "", text: "", picture: "", linkLabel: "", linkUrl: "" };
  return { id, day, ...message, gameId: NO_GAME, gameSettings: rulesOf(NO_GAME).defaults(language) };
}

/**
 * Empty doors for 1 to 24 December if the period holds those days, and else for each of its first days.
 * Their ids follow from their places, so that a draft's prizes can name them.
 */
function startingCalendar({ startsAt, endsAt, timeZone }: Period, language: Language): Calendar {
  const first = dayOf(startsAt, timeZone);
  const length = Math.min(dayOf(endsAt, timeZone) - first + 1, 2 * 366);
  if (length < DOORS.min)
    throw new Refused("A calendar needs at least two days. Choose a later end.", "gameId");
  const all = Array.from({ length }, (_, i) => isoDay(first + i));
  const advent = all.findIndex((day, i) => day.endsWith("-12-01") && i + ADVENT_DAYS <= length);
  const days = advent < 0 ? all.slice(0, DOORS.max) : all.slice(advent, advent + ADVENT_DAYS);
  return { keepsMissedOpen: false, rounds: days.map((day, i) => emptyDoor(`door${i + 1}`, day, language)) };
}
