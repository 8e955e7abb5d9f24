// How often a person who comes back may play, and on which days something new opens.
import { dayOf, mondayOf, parseDay } from "~/domain/basics/places/days";
import type { Content } from "./content";
import type { Returning } from "./entry-rules";

type Rules = Pick<Content, "entryRules" | "calendar">;
type Dated = Rules & Pick<Content, "timeZone" | "startsAt" | "endsAt">;

export const MAX_PLAYS = 1000;

/** Undefined where each entry is a lead of its own. A calendar's players always return. */
export function returningOf({ entryRules: { returning }, calendar }: Rules): Returning | undefined {
  return calendar ? { plays: 1, per: "day", reminderHour: returning?.reminderHour ?? null } : returning;
}

/** The first day of the period in which `day` lies. */
export function periodOf({ per }: Returning, day: number): number {
  return per === "day" ? day : per === "week" ? mondayOf(day) : 0;
}

/** The campaign's days on which a round opens or plays are given anew, in order, from `from` on. */
export function* openingDays(content: Dated, from = 0): Generator<number> {
  const returning = returningOf(content);
  if (!returning || returning.per === "campaign") return;
  const first = dayOf(content.startsAt, content.timeZone);
  const last = dayOf(content.endsAt, content.timeZone);
  const rounds = content.calendar && new Set(content.calendar.rounds.map(({ day }) => parseDay(day)));
  for (let day = Math.max(first, from); day <= last; day++)
    if (rounds ? rounds.has(day) : day === first || periodOf(returning, day) === day) yield day;
}

export const nextOpeningDay = (content: Dated, from: number): number | undefined =>
  openingDays(content, from).next().value;

/** The hour of the reminders, if a new day can open and so there are any. */
export function reminderHourOf(content: Rules): number | undefined {
  const { per, reminderHour } = returningOf(content) ?? {};
  return per === "campaign" ? undefined : (reminderHour ?? undefined);
}
