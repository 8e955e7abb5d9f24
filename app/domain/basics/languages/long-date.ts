import { dateFormat } from "~/domain/basics/text/formats";
import type { Language } from "./languages";
import { WORDS } from "./words";

/** A date in the campaign's zone, with the zone named, since its reader may be in another. */
export function longDate(
  { language, timeZone }: { language: Language; timeZone: string },
  instant: number,
): string {
  return dateFormat(WORDS[language].locale, {
    timeZone,
    day: "numeric",
    month: "long",
    year: "numeric",
    hour: "2-digit",
    minute: "2-digit",
    timeZoneName: "short",
  }).format(instant);
}

/** The day alone, as the campaign's zone has it. */
export const dayAndMonth = (
  { language, timeZone }: { language: Language; timeZone: string },
  instant: number,
): string =>
  new Date(instant).toLocaleDateString(WORDS[language].locale, { timeZone, day: "numeric", month: "long" });
