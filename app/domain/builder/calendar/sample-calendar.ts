import { isoDay } from "~/domain/basics/places/days";
import type { Calendar } from "~/domain/campaigns/calendar/rounds";
import { emptyDoor } from "~/domain/campaigns/calendar/starting-calendar";

const DOORS = 24;
const PASSED = 4;

/** For thumbnails and for trying: today is the fifth door's day, and those before it can still be opened. */
export const sampleCalendar = (today: number): Calendar => ({
  keepsMissedOpen: true,
  rounds: Array.from({ length: DOORS }, (_, i) => ({
    ...emptyDoor(`door${i + 1}`, isoDay(today - PASSED + i), "en"),
    text: "A message, a prize, a question or a game waits behind each door.",
    picture: "art:wrapped-gift",
  })),
});
