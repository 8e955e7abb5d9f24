import { Refused } from "~/domain/basics/problems";
import { findHeader, HEADER_WITHIN } from "./find-header";
import { columnsOf, matchColumns } from "./match-columns";
import { type ListKind, type Meaning, mostlyFits } from "./meanings";
import { type SheetFile, type SheetRow, type SheetSource, textOf } from "./read-sheet.server";
import { quoted, type Review } from "./review";
import { BeyondLimit } from "./sheet-limits";

/** The rows by which the header and the columns are judged. */
const HEAD = HEADER_WITHIN + 30;
/** A longer cell is judged by its start. */
const JUDGED_LENGTH = 500;

const startOf = (cell: string): string => cell.slice(0, JUDGED_LENGTH);

export async function firstRows(sheet: SheetSource): Promise<SheetRow[]> {
  const rows: SheetRow[] = [];
  for await (const row of sheet.rows()) {
    const cut = { ...row, cells: row.cells.map(startOf), shown: row.shown?.map(startOf) };
    if (rows.push(cut) === HEAD) break;
  }
  return rows;
}

/** The only sheet that holds such a list, beside any cover and notes. */
export async function chooseSheet(file: SheetFile, sheets: SheetSource[], kind: ListKind, review: Review) {
  const filled: (SheetSource & { hint: string; isList: boolean })[] = [];
  for (const sheet of sheets) {
    // A sheet beside the list may be past the limits. If it is chosen, it is refused then.
    const head = await firstRows(sheet).catch((error) => {
      if (!(error instanceof BeyondLimit) || sheets.length === 1) throw error;
      filled.push({ ...sheet, hint: "Too large to be read", isList: false });
      return [];
    });
    const hint = head.slice(0, 3).map(textOf).join(" · ").slice(0, 80);
    if (head.length > 0) filled.push({ ...sheet, hint, isList: sheets.length > 1 && holdsList(head, kind) });
  }
  const lists = filled.filter(({ isList }) => isList);
  const given = review.answers.sheet;
  const chosen = filled.find(({ name }) => name === given);
  const sheet = chosen ?? lists[0] ?? filled[0];
  if (!sheet) throw new Refused(`"${file.name}" is empty.`);
  const choices = filled.map(({ name, hint }) => ({ value: name, label: name, hint }));
  if (!chosen && (given !== undefined || (filled.length > 1 && lists.length !== 1)))
    review.ask({ name: "sheet", text: `Which sheet holds the ${kind.noun}s?`, choices });
  if (filled.length === 1) return { sheet, assumptions: [] };
  const others = filled.filter((each) => each !== sheet).map(({ name }) => quoted(name));
  if (!review.isAsking)
    review.notes.push({ text: `Only the sheet ${quoted(sheet.name)} is read, not ${others.join(", ")}.` });
  return { sheet, assumptions: [{ name: "sheet", label: "Sheet", value: sheet.name, choices }] };
}

function holdsList(head: SheetRow[], kind: ListKind): boolean {
  const { at } = findHeader(head, kind);
  const known = columnsOf(head[at], head.slice(at + 1));
  const { columns, isEveryCell } = matchColumns(known, kind, {});
  const has = (meaning: Meaning): boolean =>
    known.some(
      (column) =>
        (columns.get(meaning.id) === column || meaning.headers.test(column.key)) &&
        mostlyFits(meaning, column),
    );
  return isEveryCell || kind.meanings.every((meaning) => !meaning.isRequired || has(meaning));
}
