// "Until 30 June, 00:00" loses 30 June, which is rarely meant. A form asks before it takes such an end.
import { DateTime } from "luxon";
import { fingerprint } from "~/ui/fingerprints";

/** The fields that name a last minute, in any form. */
const ENDS = ["endDate", "availableUntil", "claimBy", "validUntil"];

const midnightIn = (fields: URLSearchParams, name: string): string | undefined =>
  /^(\d{4}-\d\d-\d\d)[T ]00:00(:00)?$/.exec(fields.get(name) ?? "")?.[1];

/** An answer holds the day, so it counts only while the field still does. */
function answerTo(fields: URLSearchParams, name: string): string | undefined {
  const day = midnightIn(fields, name);
  return [`${day}T23:59`, `${day}T00:00`].find((time) => day && time === fields.get(`${name}Meant`));
}

export function takeMeantEnds(fields: URLSearchParams): void {
  for (const name of ENDS) {
    const meant = answerTo(fields, name);
    if (meant) fields.set(name, meant);
  }
}

/** By field: the day of each end at 00:00 that is new in this post, and the question unless it is answered. */
export function midnightEnds({ fields, drawn = "" }: { fields: URLSearchParams; drawn?: string }) {
  const days: Record<string, string> = {};
  const questions: Record<string, string[]> = {};
  for (const name of ENDS) {
    const day = midnightIn(fields, name);
    const date = DateTime.fromISO(day ?? "", { locale: "en" });
    if (!day || !date.isValid || drawn.includes(`"/${name}":"${fingerprint(`${day}T00:00`)}"`)) continue;
    days[name] = day;
    if (!answerTo(fields, name))
      questions[name] = [`Did you mean 23:59? At 00:00, ${date.toFormat("d MMMM")} has only just begun.`];
  }
  return { days, questions };
}
