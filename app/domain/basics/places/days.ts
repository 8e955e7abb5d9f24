// A day is a whole number: local calendar days since 1970-01-01.
import { DateTime } from "luxon";
import { DAY } from "~/platform/clock";

const utc = (day: number): DateTime => DateTime.fromMillis(day * DAY, { zone: "utc", locale: "en" });

/** For each zone. A report may ask for any date. */
const MAX_DAYS = 2000;

const starts = new Map<string, Map<number, number>>();

/** The day's first instant in this zone. Kept, because Luxon is too slow to call for each visit. */
export function startOfDay(day: number, zone: string): number {
  const known = starts.get(zone) ?? new Map<number, number>();
  let start = known.get(day);
  if (start === undefined) {
    const midnight = utc(day).setZone(zone, { keepLocalTime: true });
    start = Math.min(...midnight.getPossibleOffsets().map((each) => each.toMillis()));
    if (known.size >= MAX_DAYS) known.clear();
    starts.set(zone, known.set(day, start));
  }
  return start;
}

export function dayOf(instant: number, zone: string): number {
  const day = Math.floor(instant / DAY);
  if (instant < startOfDay(day, zone)) return day - 1;
  return instant < startOfDay(day + 1, zone) ? day : day + 1;
}

/** Day 0 was a Thursday. */
export const mondayOf = (day: number): number => day - ((day + 3) % 7);

export const firstOfMonth = (day: number): number => day - new Date(day * DAY).getUTCDate() + 1;

export const firstOfNextMonth = (day: number): number => firstOfMonth(firstOfMonth(day) + 31);

let latest = { day: Number.NaN, text: "" };

/** As yyyy-MM-dd. The latest is kept, since each entry asks for today several times. */
export function isoDay(day: number): string {
  if (latest.day !== day) latest = { day, text: new Date(day * DAY).toISOString().slice(0, 10) };
  return latest.text;
}

export const dayInWords = (day: number, format = "dd/MM/yyyy"): string => utc(day).toFormat(format);

/** Reads yyyy-MM-dd. Undefined for anything else, and for a date that no calendar has. */
export function parseDay(text: string): number | undefined {
  const day = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) / DAY : Number.NaN;
  return Number.isInteger(day) && isoDay(day) === text ? day : undefined;
}

/** Both days are included. */
export type Range = { from: number; to: number };
