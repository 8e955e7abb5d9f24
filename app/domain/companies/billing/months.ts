import { isoDay } from "~/domain/basics/places/days";
import { DAY } from "~/platform/clock";

/** The calendar month in UTC, as yyyy-MM. */
export const monthOf = (instant: number): string => isoDay(Math.floor(instant / DAY)).slice(0, 7);

export function startOfNextMonth(instant: number): number {
  const date = new Date(instant);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + 1);
}

/** The same day and time in the next month, or on its last day if it is shorter. */
export function aMonthAfter(instant: number): number {
  const date = new Date(instant);
  const day = date.getUTCDate();
  date.setUTCMonth(date.getUTCMonth() + 1);
  if (date.getUTCDate() !== day) date.setUTCDate(0);
  return date.getTime();
}
