import { DateTime } from "luxon";
import { dayOf, isoDay, parseDay } from "~/domain/basics/places/days";
import { localDay } from "~/domain/basics/places/time-zones";
import { dayNumber } from "~/domain/campaigns/calendar/doors";
import { DAY } from "~/platform/clock";
import type { Blueprint } from "./blueprint.server";

type Dated = Blueprint["campaign"];

/** Every date moves by the same number of days, and keeps its time on the campaign's clock. */
export function startingOn(blueprint: Blueprint, firstDay: string): Blueprint {
  const { campaign } = blueprint;
  const { startsAt, endsAt, timeZone: zone, calendar } = campaign;
  const days = (parseDay(firstDay) ?? 0) - dayOf(startsAt, zone);
  const move = (instant: number): number => DateTime.fromMillis(instant, { zone }).plus({ days }).toMillis();
  return {
    ...withPrizeDates(blueprint, move),
    campaign: {
      ...campaign,
      startsAt: move(startsAt),
      endsAt: Math.max(move(startsAt), move(endsAt)),
      calendar: calendar && {
        ...calendar,
        rounds: calendar.rounds.map((round) => ({ ...round, day: isoDay(dayNumber(round) + days) })),
      },
    },
  };
}

export function withPrizeDates(blueprint: Blueprint, change: (instant: number) => number | null): Blueprint {
  const date = (instant: number | null): number | null => (instant === null ? null : change(instant));
  return {
    ...blueprint,
    prizes: blueprint.prizes.map((prize) => ({
      ...prize,
      drawAt: date(prize.drawAt),
      availableFrom: date(prize.availableFrom),
      availableUntil: date(prize.availableUntil),
      claimBy: date(prize.claimBy),
      validUntil: date(prize.validUntil),
    })),
  };
}

/** The start that it has, if that is still to come. Else today, or for a calendar the same day of the year. */
export function nextStart({ startsAt, timeZone, calendar }: Dated, now: number): string {
  const [start, today] = [localDay(startsAt, timeZone), localDay(now, timeZone)];
  return start >= today ? start : calendar ? nextAnniversary(start, today) : today;
}

export function nextAnniversary(day: string, today: string): string {
  const year = Number(today.slice(0, 4)) + Number(day.slice(5) < today.slice(5));
  return isoDay(Date.parse(`${year}${day.slice(4)}`) / DAY);
}
