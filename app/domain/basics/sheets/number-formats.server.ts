// A workbook's cell is a value and a format. An import needs both the value and how the two look together.
import { format, getFormatFromId, getFormatInfo } from "numfmt";
import { DAY, MINUTE } from "~/platform/clock";
import { type Tag, TooMuchData } from "./workbook-parts.server";

export type CellText = { value: string; shown?: string };

/** Excel allows about 250, and numfmt keeps each that it has parsed. */
const MAX_FORMATS = 2000;
/** Dates in the formats of East Asian editions. */
const LOCAL_DATE = /^(2[7-9]|3[0-6]|5[0-8])$/;
/** A spreadsheet shows no longer text in a format, and a format can repeat its text hundreds of times. */
const LONGEST_FORMATTED = 255;
const SHOWING = { throws: false, invalid: "", nbsp: false };

/** The number format of each cell style. */
export function formatsOf(tags: Tag[]): string[] {
  const first = tags.findIndex(({ name }) => name === "cellXfs");
  const own = new Map(
    tags
      .slice(0, first)
      .flatMap(({ name, attributes: { numFmtId, formatCode = "" } }) =>
        name === "numFmt" ? [[numFmtId, formatCode.slice(0, 255)]] : [],
      ),
  );
  if (own.size > MAX_FORMATS) throw new TooMuchData();
  return tags.slice(first + 1).map(({ attributes: { numFmtId = "0" } }) => {
    const pattern =
      own.get(numFmtId) ?? (LOCAL_DATE.test(numFmtId) ? "d" : getFormatFromId(Number(numFmtId)));
    return /^(general|@)?$/i.test(pattern ?? "") ? "" : pattern;
  });
}

export const textCell = (value: string, pattern: string): CellText => ({
  value,
  shown:
    pattern.includes("@") && value.length <= LONGEST_FORMATTED
      ? format(pattern, value, SHOWING).trim()
      : undefined,
});

/** `epoch` is the time of day 0. */
export function numberCell(number: number, pattern: string, epoch: number): CellText {
  const digits = (figure: number): string => String(Number(figure.toPrecision(15)));
  // A spreadsheet keeps 15 digits. It shows a longer number in this form, which no import takes for a code.
  if (number >= 1e15) return { value: number.toExponential(5).toUpperCase() };
  if (!pattern) return { value: digits(number) };
  const { isDate, isPercent } = getFormatInfo(pattern);
  if (isDate) return { value: number >= 0 && number < 3e6 ? dateText(epoch + number * DAY) : "#####" };
  return {
    value: isPercent ? `${digits(number * 100)}%` : digits(number),
    shown: format(pattern, number, SHOWING).trim(),
  };
}

/** A workbook's dates are wall-clock times, and are counted here as if they were UTC. */
export function dateText(time: number): string {
  const minute = new Date(Math.round(time / MINUTE) * MINUTE).toISOString();
  return minute.slice(0, 16).replace("T00:00", "").replace("T", " ");
}
