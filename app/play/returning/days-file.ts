import { isoDay } from "~/domain/basics/places/days";
import { openingDays } from "~/domain/campaigns/returning";
import { RETURNING_WORDS } from "~/domain/leads/returning-words";
import { sha256 } from "~/platform/secrets";
import type { PageBasis } from "~/play/page-basis";

const MOST_DAYS = 400;

/** An all-day event for each day from `from` on that opens something. It tells nothing of what. */
export async function sendDays({ content, base }: PageBasis, url: string, from: number): Promise<Response> {
  const { default: ical, ICalEventTransparency } = await import("ical-generator");
  const { door, play } = RETURNING_WORDS[content.language].reminder;
  const events = [...openingDays(content, from)].slice(0, MOST_DAYS).map((day) => ({
    id: sha256(`${base} ${day}`).slice(0, 32),
    start: isoDay(day),
    allDay: true,
    transparency: ICalEventTransparency.TRANSPARENT,
    summary: content.name,
    description: `${content.calendar ? door : play}\n${url}`,
    url,
  }));
  return new Response(ical({ prodId: "//Playfair//Playfair//EN", name: content.name, events }).toString(), {
    headers: {
      "content-type": "text/calendar; charset=utf-8",
      "content-disposition": 'attachment; filename="days.ics"',
      "cache-control": "no-store",
    },
  });
}
