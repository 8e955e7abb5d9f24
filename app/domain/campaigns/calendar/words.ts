import { defineWords } from "~/domain/basics/languages/define-words";
import type { Language } from "~/domain/basics/languages/languages";
import { WORDS } from "~/domain/basics/languages/words";
import { dateFormat } from "~/domain/basics/text/formats";
import type { Content } from "~/domain/campaigns/content";

export const CALENDAR_WORDS = defineWords("calendar", {
  doors: "Doors",
  /** A door of an advent calendar. */
  door: "Door {number}",
  open: "Open door {number}",
  /** These are written on a door, so keep them short. */
  states: {
    today: "Today",
    /** Of an earlier day, and can still be opened. */
    late: "Still open",
    opened: "Opened",
    missed: "Missed",
    /** Of an earlier day, to a visitor of whom we do not know whether they opened it. */
    closed: "Closed",
    locked: "Locked",
  },
  next: "Door {number} opens on {date}.",
  noMore: "No more doors follow.",
  back: "Back to the calendar",
  /** Behind a door that has no message of its own. */
  greeting: "Good to see you today.",
  link: "Find out more",
  tooLate: "This door has closed",
  tooLateText: "Its day ended before the form was sent.",
  short: "{count, plural, one {One more door} other {# more doors}}, and you are in the draw for “{prize}”.",
  /** The door's own prize was not won on the spot, but the entry is in a draw for another. */
  notWon: "You have not won “{prize}” this time, but you can still win “{other}”.",
  drawMissed: "The draw for “{prize}” closed on {date}, before you opened this door.",
  drawLost: "The draw for “{prize}” closed on {date}. Your ticket has not won it.",
  rankingMissed: "The ranking for “{prize}” closed on {date}, before you finished this game.",
  rankingLost: "The ranking for “{prize}” closed on {date}. Your score has not won it.",
  terms: {
    doors: "{count, number} doors, from {first} to {last}",
    closes: "A door is open only on its own day",
    staysOpen: "A door is open from its own day until the end",
    prizes: "The prizes of a door are named here from its day on",
  },
});

/** A day as yyyy-MM-dd, in words. */
export const dayInLanguage = (day: string, language: Language, month: "long" | "short" = "long"): string =>
  dateFormat(WORDS[language].locale, { timeZone: "UTC", day: "numeric", month }).format(new Date(day));

/** For the facts above the terms. */
export function calendarTerms({ calendar, language }: Content): string[] {
  if (!calendar) return [];
  const words = CALENDAR_WORDS[language].terms;
  const days = calendar.rounds.map(({ day }) => dayInLanguage(day, language));
  return [
    words.doors({ count: days.length, first: days[0] ?? "", last: days.at(-1) ?? "" }),
    calendar.keepsMissedOpen ? words.staysOpen : words.closes,
    words.prizes,
  ];
}
