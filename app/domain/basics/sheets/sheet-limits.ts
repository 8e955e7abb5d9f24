// A small workbook can stand for gigabytes of cells. These limits hold for what it unfolds to.
import { Refused } from "~/domain/basics/problems";
import { columnLetter } from "./column-letter";
import type { SheetRow } from "./read-sheet.server";

export const MAX_COLUMNS = 200;
/** As many as a spreadsheet has. One row may use them, for a list that runs along it. */
export const MAX_CELLS = 16_384;
/** In characters. A cell holds the longest text of a campaign, its terms. */
export const MAX_LENGTH = { cell: 50_000, row: 250_000, sheet: 32_000_000 };

export class BeyondLimit extends Refused {}

const inFigures = (count: number): string => count.toLocaleString("en");

export const tooManyCells = (file: string, row: number): BeyondLimit =>
  new BeyondLimit(`In "${file}", row ${row} has more than ${inFigures(MAX_CELLS)} cells.`);

export const rowTooLong = (file: string, row: number, hint = ""): BeyondLimit =>
  new BeyondLimit(`In "${file}", row ${row} has more than ${inFigures(MAX_LENGTH.row)} characters.${hint}`);

export const tooManyColumns = (file: string): BeyondLimit =>
  new BeyondLimit(
    `"${file}" has more than ${MAX_COLUMNS} columns. Clear those after column ${columnLetter(MAX_COLUMNS - 1)}.`,
  );

/** Checks a sheet's rows in turn, each without the empty cells at its end. */
export function sheetLimits(file: string): (row: SheetRow) => void {
  let [inSheet, wideRows] = [0, 0];
  return ({ number, cells, shown }) => {
    if (cells.length > MAX_COLUMNS && ++wideRows > 1) throw tooManyColumns(file);
    let inRow = 0;
    for (const [column, cell] of cells.entries()) {
      const length = Math.max(cell.length, shown?.[column]?.length ?? 0);
      if (length > MAX_LENGTH.cell)
        throw new BeyondLimit(
          `In "${file}", cell ${columnLetter(column)}${number} has more than ${inFigures(MAX_LENGTH.cell)} characters.`,
        );
      inRow += length;
    }
    if (inRow > MAX_LENGTH.row) throw rowTooLong(file, number);
    inSheet += inRow;
    if (inSheet > MAX_LENGTH.sheet)
      throw new BeyondLimit(
        `"${file}" has more than ${inFigures(MAX_LENGTH.sheet)} characters in one sheet.`,
      );
  };
}
