// A file as sheets of rows, whether it is a workbook or text.

import { maxBytes, tooLarge } from "~/domain/basics/files/pictures";
import { Refused } from "~/domain/basics/problems";
import { cleanText } from "~/domain/basics/text/typed-text";
import { pace } from "~/platform/pace";
import { openText } from "./read-text.server";
import type { Choice, Review } from "./review";
import { MAX_CELLS, sheetLimits, tooManyCells } from "./sheet-limits";

export type SheetFile = { name: string; bytes: Buffer };

export type SheetRow = {
  /** The one that a spreadsheet shows beside the row. */
  number: number;
  /** Values in full: a number with all its digits, and a date as 2027-03-04 18:00. */
  cells: string[];
  /** Only where a cell's format makes it look different, as 007-125 for 7125. */
  shown?: string[];
  isHidden?: boolean;
};

/** Each call of `rows` reads the sheet from its start. */
export type SheetSource = { name: string; rows(): AsyncGenerator<SheetRow> };

/** Something about the reading that the user can change, by the answer called `name`. */
export type Assumption = { name: string; label: string; value: string; choices: Choice[] };

export type Book = { sheets: SheetSource[]; assumptions: Assumption[] };

export const shownIn = (row: SheetRow, column: number): string =>
  row.shown?.[column] || (row.cells[column] ?? "");

export const textOf = (row: SheetRow): string => row.cells.slice(0, 20).filter(Boolean).join(", ");

/** A pasted list as a file. The byte order mark settles its encoding. */
export const pastedFile = (text: string): SheetFile => ({
  name: "Pasted list",
  bytes: Buffer.from(`\ufeff${text}`),
});

/** The visible sheets of a CSV, TSV or xlsx file, without their empty rows. */
export async function openBook(file: SheetFile, review: Review): Promise<Book> {
  const { name, bytes } = file;
  if (bytes.length > maxBytes("sheet")) throw new Refused(tooLarge(name, "sheet"));
  const start = bytes.toString("hex", 0, 4);
  if (start === "d0cf11e0")
    throw new Refused(`"${name}" is an old or protected Excel file. Save it as xlsx or CSV.`);
  if (start === "25504446") throw new Refused(`"${name}" is a PDF. Copy the list out of it, and paste it.`);
  if (/^\ufeff?\s*(\{\\rtf|<(!doctype|html|table|\?xml)\b)/i.test(bytes.toString("utf8", 0, 40)))
    throw new Refused(`"${name}" is a formatted document. Open it, copy the list out of it, and paste it.`);

  const { sheets, assumptions } =
    start === "504b0304"
      ? { sheets: await (await import("./read-xlsx.server")).openXlsx(file), assumptions: [] }
      : await openText(file, review);
  return {
    sheets: sheets.map((sheet) => ({ ...sheet, rows: () => filled(name, sheet.rows()) })),
    assumptions,
  };
}

/** The pauses also count the time that whoever reads the rows spends on them. */
async function* filled(file: string, rows: AsyncIterable<SheetRow>): AsyncGenerator<SheetRow> {
  const check = sheetLimits(file);
  for await (const row of rows) {
    const { cells } = row;
    if (cells.length > MAX_CELLS) throw tooManyCells(file, row.number);
    cells.length = cells.findLastIndex(Boolean) + 1;
    check(row);
    if (cells.some(isContent)) yield { ...row, cells: cells.map(tidy) };
    await pace();
  }
}

/** The fences and rules of a table that was copied from a chat are no part of it. */
const isContent = (cell: string): boolean => !/^(```\w*|:?-{3,}:?)?$/.test(cleanText(cell));

/** Takes off what guards a cell in a spreadsheet: our apostrophe before a formula, and ="007". */
function tidy(cell: string): string {
  if (!cell) return cell;
  return cell
    .trim()
    .replace(/^'(?=[=+\-@＝＋－＠])/, "")
    .replace(/^="(.*)"$/, "$1")
    .normalize();
}
