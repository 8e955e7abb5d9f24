import { DateTime } from "luxon";
import { Refused } from "~/domain/basics/problems";
import { dayOf, isoDay } from "./days";

const INPUT_FORMAT = "yyyy-MM-dd'T'HH:mm";

/** Every zone, and `current` even if it is known here under another name. */
export function timeZoneNames(current: string): string[] {
  return [...new Set(["UTC", current, ...Intl.supportedValuesOf("timeZone")])].sort();
}

/** The zone of a country that has just one. Germany's second is a village that keeps the same time. */
export function zoneOfCountry(country: string): string | undefined {
  if (country === "DE") return "Europe/Berlin";
  if (!/^[A-Z]{2}$/.test(country)) return undefined;
  const locale: Intl.Locale & { timeZones?: string[]; getTimeZones?(): string[] } = new Intl.Locale(
    `und-${country}`,
  );
  const zones = locale.getTimeZones?.() ?? locale.timeZones;
  return zones?.length === 1 ? zones[0] : undefined;
}

/** Refuses a day that no calendar has, and a time that the clocks skip. */
export function toInstant(local: string, zone: string, field: string): number {
  const typed = local.replace(" ", "T").slice(0, 16);
  const time = DateTime.fromFormat(typed, INPUT_FORMAT, { zone });
  if (!time.isValid) throw new Refused("This date does not exist.", field);
  if (time.toFormat(INPUT_FORMAT) !== typed) {
    throw new Refused(`The clocks skip this time in ${zone}. Choose another.`, field);
  }
  // Where the clocks go back and a time comes twice, take the first whatever the season is now.
  return Math.min(...time.getPossibleOffsets().map((each) => each.toMillis()));
}

export const toLocalTime = (instant: number, zone: string): string => formatTime(instant, zone, INPUT_FORMAT);

export function formatTime(instant: number, zone: string, format = "dd/MM/yyyy HH:mm"): string {
  return DateTime.fromMillis(instant, { zone, locale: "en" }).toFormat(format);
}

export const formatDay = (instant: number, zone: string): string => formatTime(instant, zone, "dd/MM/yyyy");

/** From today's first minute to the last minute of the day thirty days on. */
export function defaultPeriod(now: number, zone: string) {
  const today = DateTime.fromMillis(now, { zone }).startOf("day");
  return {
    startDate: today.toFormat(INPUT_FORMAT),
    endDate: today.plus({ days: 30 }).endOf("day").toFormat(INPUT_FORMAT),
  };
}

const formats = new Map<string, Intl.DateTimeFormat>();

/** As yyyy-MM-dd HH:mm. Fast enough for each entry and each exported row, which Luxon is not. */
export function localMinute(instant: number, timeZone: string): string {
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat("sv", { timeZone, dateStyle: "short", timeStyle: "short" });
  formats.set(timeZone, format);
  return format.format(instant);
}

export const localDay = (instant: number, timeZone: string): string => isoDay(dayOf(instant, timeZone));
