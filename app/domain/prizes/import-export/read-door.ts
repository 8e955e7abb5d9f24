import { type DateOrder, readDate, Unreadable } from "~/domain/basics/sheets/read-cells";
import type { Round } from "~/domain/campaigns/calendar/rounds";

const NUMBERED =
  /^(?:door|day|t[üu]e?r(?:chen)?|tag|case|porte|jour|casella|porta|giorno|puerta|d[ií]a|deur(?:tje)?|dag|n[or°]\.?|#)? ?(\d{1,2})(?:\.|[.,]0+)?$/i;
const ANY_DOOR = /^(all|any|every|final|alle|tou(te)?s|tutt[ei]|tod[ao]s)\b|^[-–]$/i;
const WEEKDAY = /^\p{L}+\.?,? (?=\d{1,2}[./-]|\d{1,2} \p{L}|\p{L})/u;

/** The id of the door that a cell names by its number or its date, or none for "all" and "final". */
export function readDoor(
  cell: string,
  rounds: Round[],
  { dateOrder, timeZone }: { dateOrder: DateOrder; timeZone: string },
): string {
  if (ANY_DOOR.test(cell)) return "";
  const [, number] = NUMBERED.exec(cell) ?? [];
  if (number) {
    const door = rounds[Number(number) - 1];
    if (!door) throw new Unreadable(`is not one of the doors 1 to ${rounds.length}`);
    return door.id;
  }
  const dayIn = (text: string): string[] => {
    try {
      return [readDate(text, dateOrder, timeZone).slice(0, 10)];
    } catch (error) {
      if (error instanceof Unreadable) return [];
      throw error;
    }
  };
  // In a calendar, "5 December" and "5.12." need no year.
  const years = [...new Set(rounds.map(({ day }) => day.slice(0, 4)))];
  const days = [cell, cell.replace(WEEKDAY, "")].flatMap((text) => [
    ...dayIn(text),
    ...years.flatMap((year) =>
      dayIn(/^\d+\. ?\d+\.?$/.test(text) ? `${text.replace(/\.$/, "")}.${year}` : `${text} ${year}`),
    ),
  ]);
  if (days.length === 0) throw new Unreadable("is neither a door's number nor a date such as 2027-12-05");
  const door = rounds.find(({ day }) => days.includes(day));
  if (!door) throw new Unreadable("is not the day of a door");
  return door.id;
}
