// Numbers and dates as people and spreadsheets write them. Each reader throws `Unreadable`.

import { DateTime } from "luxon";
import { LANGUAGES } from "~/domain/basics/languages/languages";
import { quoted, type Review, wordError } from "./review";

/** Its message says what is wrong with a cell, and follows the cell's value in a sentence. */
export class Unreadable extends Error {}

export type DateOrder = "day-first" | "month-first";

/** "40 pcs" and "40x" are 40. */
export const withoutPieces = (cell: string): string =>
  cell.replace(/(?<=\d) ?([x×]|pcs?|pieces|units|stk|st|stück|pièces|pz|pezzi|uds|unidades|stuks)\.?$/i, "");

export function readWholeNumber(cell: string): number {
  const scientific = /^\d([.,]\d+)?e\+?\d{1,2}$/i.test(cell) && Number(cell.replace(",", "."));
  if (scientific && Number.isInteger(scientific)) return scientific;
  const [, digits] = /^\+?(\d+|[1-9]\d{0,2}(?:[,.'’\s]\d{3})+)(?:[.,]0{1,2})?$/.exec(cell) ?? [];
  if (!digits) throw new Unreadable("is not a whole number");
  return Number(digits.replace(/\D/g, ""));
}

const figureOf = (cell: string): string => cell.replace(/EUR|CHF|Fr\.|USD|GBP|[€$£%'’\s]|\.[-–]$/gi, "");

/** Such as 1,200, which is 1200 in London and 1.2 in Berlin. */
export const isAmbiguousAmount = (cell: string): boolean => /^[1-9]\d{0,2}[.,]\d{3}$/.test(figureOf(cell));

export function readAmount(cell: string): number {
  const figure = figureOf(cell);
  if (isAmbiguousAmount(cell))
    throw new Unreadable("could be thousands or decimals: write it as 1200 or 1.20");
  const [, whole, decimals = "0"] = /^(\d+|\d{1,3}(?:[.,]\d{3})+)(?:[.,](\d+))?$/.exec(figure) ?? [];
  if (!whole) throw new Unreadable("is not an amount");
  return Number(`${whole.replace(/\D/g, "")}.${decimals}`);
}

export function readYesOrNo(cell: string): boolean {
  if (/^(yes|y|true|1|x|ja|wahr|oui|vrai|s[iìí]|vero|verdadero|waar)$/i.test(cell)) return true;
  if (/^(no|n|false|0|nein|falsch|non|faux|falso|nee|onwaar)$/i.test(cell)) return false;
  throw new Unreadable("is neither yes nor no");
}

const EITHER_WAY = /^(\d{1,2})[/-](\d{1,2})[/-](\d{4}|\d\d)\b/;

/** The order that a file's dates prove, `unknown` if it matters and none does. */
function dateOrderOf(cells: string[]): DateOrder | "unknown" {
  const pairs = cells.flatMap((cell) => {
    const [, first, second] = EITHER_WAY.exec(cell) ?? [];
    return first ? [[Number(first), Number(second)] as const] : [];
  });
  if (pairs.some(([first]) => first > 12)) return "day-first";
  if (pairs.some(([, second]) => second > 12)) return "month-first";
  return pairs.some(([first, second]) => first !== second) ? "unknown" : "day-first";
}

/** Undefined while the file proves no order, and the question is open. */
export function askDateOrder(cells: { row: number; text: string }[], review: Review): DateOrder | undefined {
  const proven = dateOrderOf(cells.map(({ text }) => text));
  if (proven !== "unknown") return proven;
  const open = cells.filter(({ text }) => dateOrderOf([text]) === "unknown");
  return review.ask({
    name: "date_order",
    text: "How are the dates written?",
    rows: open
      .slice(0, 3)
      .map(({ row, text }) =>
        wordError({ row, message: `${quoted(text)} could be day-first or month-first.` }),
      ),
    count: open.length,
    choices: [
      { value: "day-first", label: "Day first", hint: "03/04 is 3 April" },
      { value: "month-first", label: "Month first", hint: "03/04 is 4 March" },
    ],
  }) as DateOrder | undefined;
}

const NAMED_MONTHS = ["d MMM yyyy", "d MMMM yyyy", "MMM d yyyy", "MMMM d yyyy", "d MMM yy"];
const LONGEST_DATE = 100;
const NO_DATE = "is not a date such as 2027-03-04 18:00";

/** The value for a datetime-local field in `zone`. A day without a time means its last minute, or `time`. */
export function readDate(cell: string, order: DateOrder | "unknown", zone: string, time = "23:59"): string {
  if (cell.length > LONGEST_DATE) throw new Unreadable(NO_DATE);
  const format = "yyyy-MM-dd'T'HH:mm";
  if (/^\d{4}-\d\d-\d\d[T ].*(Z|[+-]\d\d:?\d\d)$/.test(cell)) {
    const instant = DateTime.fromISO(cell.replace(" ", "T"), { zone });
    if (instant.isValid) return instant.toFormat(format);
  }
  const [, day = cell, hour = time.slice(0, 2), minute = time.slice(3), half] =
    /^(.+?)[,\sT]+(\d{1,2})[:h](\d\d)(?::\d\d(?:\.\d+)?)?\s*(?:([ap])\.?m\.?|Uhr)?$/i.exec(cell) ?? [];
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hour);
  const date = readDay(day, order);
  if (!date?.isValid || hours > 23 || Number(minute) > 59) throw new Unreadable(NO_DATE);
  return date.set({ hour: hours, minute: Number(minute) }).toFormat(format);
}

function readDay(text: string, order: DateOrder | "unknown"): DateTime | undefined {
  const numbers = /^(\d{1,4})[./-]\s?(\d{1,2})[./-]\s?(\d{1,4})$/.exec(text)?.slice(1).map(Number);
  if (!numbers) {
    const words = text.replace(/ de |(?<=\d)(st|nd|rd|th|er)\b/g, " ").replace(/[.,\s-]+/g, " ");
    return NAMED_MONTHS.flatMap((format) =>
      Object.keys(LANGUAGES).map((locale) => DateTime.fromFormat(words, format, { locale, zone: "UTC" })),
    ).find((date) => date.isValid);
  }
  const [a = 0, b = 0, c = 0] = numbers;
  if (a > 999) return DateTime.utc(a, b, c);
  const year = c < 100 ? 2000 + c : c;
  // With dots, the day always comes first.
  if (text.includes(".") || order === "day-first" || a === b) return DateTime.utc(year, b, a);
  if (order === "unknown") throw new Unreadable("could be day-first or month-first");
  return DateTime.utc(year, a, b);
}
