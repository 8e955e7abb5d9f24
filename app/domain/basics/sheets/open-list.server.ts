// The first half of every import: from a file and the user's answers to rows whose columns have a meaning.
import { setImmediate as nextTurn } from "node:timers/promises";
import { Refused } from "~/domain/basics/problems";
import { counted } from "~/domain/basics/text/counted";
import { ENCODINGS } from "./choose-encoding.server";
import { chooseSheet, firstRows } from "./choose-sheet.server";
import { chooseHeader } from "./find-header";
import { columnsOf, matchColumns, nameOf } from "./match-columns";
import { type Column, type ListKind, meaningIn } from "./meanings";
import {
  type Assumption,
  openBook,
  type SheetFile,
  type SheetRow,
  shownIn,
  textOf,
} from "./read-sheet.server";
import { SEPARATORS } from "./read-text.server";
import { type Choice, quoted, type Review } from "./review";
import { MAX_COLUMNS, tooManyColumns } from "./sheet-limits";

const ROWS_SHOWN = 6;
const TOTAL = /^((grand )?total|total g[eé]n[eé]ral|sum|summe|gesamt(summe)?|totale|totaal):?$/i;

/** The file as it was understood, for the preview to show and the user to correct. */
export type Layout = {
  assumptions: Assumption[];
  meanings: Choice[];
  columns: { letter: string; header: string; meaning: string }[];
  rows: { number: number; cells: string[] }[];
};

export type List = {
  /** By the meaning's id. */
  columns: Map<string, Column>;
  header?: SheetRow;
  /** The columns that the preview shows. */
  known: Column[];
  rows: AsyncIterable<SheetRow>;
};

/** There is no `list` while a question about the file's shape is open. They are asked one step at a time. */
export async function openList(
  file: SheetFile,
  kind: ListKind,
  review: Review,
): Promise<{ layout: Layout; list?: List }> {
  const book = await openBook(file, review);
  const { sheet, assumptions } = await chooseSheet(file, book.sheets, kind, review);
  const head = await firstRows(sheet);
  const { at, assumption } = chooseHeader(head, kind, review);
  const [header, body] = [head[at], head.slice(at + 1)];
  const known = columnsOf(header, body);
  const { columns, isEveryCell, questions } = matchColumns(known, kind, review.answers);
  if (known.length > MAX_COLUMNS && !isEveryCell) throw tooManyColumns(file.name);

  if (!review.isAsking && body.length === 0)
    review.errors.push({ message: `"${file.name}" has a header and no ${kind.noun}s.` });
  for (const question of review.isClear ? questions : []) {
    if (question.choices.length > 0) review.ask(question);
    else review.errors.push({ message: `The list needs the columns ${neededBy(kind)}.` });
  }
  const [main = ""] = kind.meanings.map(({ id }) => id);
  const meaningOf = (column: Column) =>
    isEveryCell ? main : meaningIn([...columns].find(([, each]) => each === column)?.[0] ?? "");
  const shown = known.slice(0, isEveryCell ? 12 : undefined);
  const layout = {
    // What is being asked has no guess to show beside the question.
    assumptions: [...assumptions, assumption, ...book.assumptions].filter(
      ({ name }) => !review.questions.some((each) => each.name === name),
    ),
    meanings: kind.meanings.map(({ id, label }) => ({ value: id, label })),
    columns: shown.map((column) => ({
      letter: column.letter,
      header: column.header.slice(0, 60),
      meaning: meaningOf(column),
    })),
    rows: body.slice(0, ROWS_SHOWN).map((row) => ({
      number: row.number,
      cells: shown.map(({ index }) => shownIn(row, index).slice(0, 120)),
    })),
  };
  if (!review.isClear) return { layout };

  const title = head.slice(0, at + 1).filter((row) => row !== header || !isNamedBy(kind, columns));
  if (title.length > 0)
    review.notes.push({
      text: `Left out as a heading: ${title.map((row) => quoted(textOf(row))).join(", ")}.`,
    });
  const dropped = known.filter((column) => !meaningOf(column)).map(nameOf);
  if (dropped.length > 0)
    review.notes.push({
      text: `${dropped.length > 1 ? "These columns are" : "This column is"} left out: ${dropped.join(", ")}.`,
    });

  const rows = withoutTotal(sheet.rows(), header?.number ?? 0, review);
  if (!isEveryCell) return { layout, list: { columns, header, known, rows: limited(rows, file, kind) } };
  const only = { index: 0, letter: "A", header: "", key: "", cells: [] };
  return {
    layout,
    list: { columns: new Map([[main, only]]), known: [only], rows: limited(cellByCell(rows), file, kind) },
  };
}

/** Every answer about the shape of such a list, as the API documents it. */
export const describeShapeAnswers = ({ meanings }: ListKind): Record<string, string> => ({
  sheet: "The name of a workbook's sheet.",
  encoding: `One of: ${Object.keys(ENCODINGS).join(", ")}.`,
  separator: `One of: ${SEPARATORS.map(({ value }) => value).join(", ")}.`,
  header_row: "The header's row number, or 0 for none.",
  ...Object.fromEntries(
    meanings.map(({ id, label, isRequired }) => [
      `${id}_column`,
      `The letter of the column "${label}"${isRequired ? "" : ", or none"}.`,
    ]),
  ),
});

const neededBy = ({ meanings }: ListKind): string =>
  meanings.flatMap(({ isRequired, label }) => (isRequired ? quoted(label) : [])).join(" and ");

const isNamedBy = ({ meanings }: ListKind, columns: Map<string, Column>): boolean =>
  columns.size > 1 ||
  meanings.some(({ id, headers, looseHeaders }) =>
    [headers, looseHeaders].some((each) => each?.test(columns.get(id)?.key ?? "")),
  );

async function* withoutTotal(
  rows: AsyncIterable<SheetRow>,
  after: number,
  review: Review,
): AsyncGenerator<SheetRow> {
  let latest: SheetRow | undefined;
  let count = 0;
  for await (const row of rows) {
    if (row.number <= after) continue;
    if (latest) yield latest;
    latest = row;
    count++;
  }
  if (!latest) return;
  const [first = "", ...rest] = latest.cells.filter(Boolean);
  // Alone and in capitals, the word can be a code.
  if (count === 1 || !TOTAL.test(first) || (rest.length === 0 && /^\p{Lu}+$/u.test(first))) yield latest;
  else review.notes.push({ text: `Row ${latest.number} is left out as a total.` });
}

async function* cellByCell(rows: AsyncIterable<SheetRow>): AsyncGenerator<SheetRow> {
  for await (const row of rows) {
    for (const [i, cell] of row.cells.entries()) {
      if (cell) yield { ...row, cells: [cell], shown: [shownIn(row, i)] };
      if (i % 1000 === 999) await nextTurn();
    }
  }
}

async function* limited(
  rows: AsyncIterable<SheetRow>,
  file: SheetFile,
  { maxRows, noun }: ListKind,
): AsyncGenerator<SheetRow> {
  let count = 0;
  for await (const row of rows) {
    if (++count > maxRows) throw new Refused(`"${file.name}" has more than ${counted(maxRows, noun)}.`);
    yield row;
  }
}
