import { parseDay, startOfDay } from "~/domain/basics/places/days";
import { periodOfDoors } from "~/domain/campaigns/calendar/doors";
import type { Content } from "~/domain/campaigns/content";

/** The instant that a calendar's preview shows: on the day that is asked for, or else as near to now as its doors are. */
export function previewTime({ calendar, timeZone }: Content, date: string | undefined, now: number): number {
  if (!calendar) return now;
  const day = parseDay(date ?? "");
  if (day !== undefined) return startOfDay(day, timeZone);
  const { startsAt, endsAt } = periodOfDoors(calendar, timeZone);
  return Math.min(Math.max(now, startsAt), endsAt);
}
