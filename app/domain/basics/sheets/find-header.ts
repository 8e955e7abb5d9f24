// Which of a sheet's first rows is its header. What stands above it is a title, and is left out.
import { cleanText } from "~/domain/basics/text/typed-text";
import { isFigure, isProse, isWord } from "./cell-looks";
import { isHeaderOf, keyOf, type ListKind, soleMeaning } from "./meanings";
import { type SheetRow, shownIn, textOf } from "./read-sheet.server";
import { quoted, type Review } from "./review";

/** How far down a title and notes may push the header. */
export const HEADER_WITHIN = 20;

/** `at` is the header's place among the filled rows, or -1. */
type Header = { at: number; isSure: boolean };

const NONE: Header = { at: -1, isSure: true };

const filledIn = (row: SheetRow): string[] =>
  row.cells.map((_, i) => cleanText(shownIn(row, i))).filter(Boolean);
const hasDigit = (cell: string): boolean => /\d/.test(cell);
const isWordWithDigit = (cell: string): boolean => hasDigit(cell) && !/\s/.test(cell);

export function chooseHeader(head: SheetRow[], kind: ListKind, review: Review) {
  const choices = [
    { value: "0", label: "No header" },
    ...head
      .slice(0, HEADER_WITHIN + 1)
      .map((row) => ({ value: String(row.number), label: `Row ${row.number}: ${textOf(row).slice(0, 40)}` })),
  ];
  const given = review.answers.header_row;
  const chosen = choices.findIndex(({ value }) => value === given);
  const { at, isSure } = chosen < 0 ? findHeader(head, kind) : { at: chosen - 1, isSure: true };
  const row = head[at];
  if (!review.isAsking && given !== undefined && chosen < 0)
    review.ask({ name: "header_row", text: "Which row is the header?", choices });
  else if (!review.isAsking && row && !isSure) {
    // Under a title, a row that proves to be part of the list leaves the title out all the same.
    const above = head[at - 1];
    const title = above && isProse(textOf(above)) ? above : undefined;
    review.ask({
      name: "header_row",
      text: `Is row ${row.number}, ${quoted(textOf(row))}, a heading or one of the ${kind.noun}s?`,
      choices: [
        { value: String(row.number), label: "A heading", hint: "The list starts below it" },
        { value: String(title?.number ?? 0), label: `One of the ${kind.noun}s` },
      ],
    });
  }
  return {
    at,
    assumption: { name: "header_row", label: "Header row", value: String(row?.number ?? 0), choices },
  };
}

export function findHeader(head: SheetRow[], kind: ListKind): Header {
  const named = namedHeader(head, kind);
  if (named) return named;
  const rows = head.map(filledIn);
  const wide = rows.findIndex((cells) => cells.length > 1);
  if (wide < 0) return soleMeaning(kind) ? headingOf(rows.flat()) : NONE;
  // Words in a language that we do not know, or else the first row of the list.
  if (rows.length > wide + 1 && wide < HEADER_WITHIN && !rows[wide]?.some(hasDigit))
    return { at: wide, isSure: false };
  const above = rows.slice(0, wide).flat();
  return above.length > 0 && above.every(isProse)
    ? { at: wide - 1, isSure: Boolean(soleMeaning(kind)) }
    : NONE;
}

/** The row that names the most of what the list needs. */
function namedHeader(head: SheetRow[], { meanings }: ListKind): Header | undefined {
  const required = meanings.filter(({ isRequired }) => isRequired);
  const scores = head.slice(0, HEADER_WITHIN).map(({ cells }) => {
    const keys = cells.slice(0, 500).map(keyOf);
    const named = meanings.filter((meaning) => keys.some((key) => isHeaderOf(meaning, key)));
    const needed = required.filter((meaning) => named.includes(meaning));
    if (needed.length === 0 || (needed.length < required.length && cells.some(isFigure))) return 0;
    const clear = needed.filter(({ headers }) => keys.some((key) => headers.test(key)));
    // A row of the list can hold a header's word, as the type "Code" does, but then beside a code or a figure.
    const wordsOnly = cells.filter(Boolean).length > 1 && !cells.some(isWordWithDigit) ? 50 : 0;
    return 100 * needed.length + wordsOnly + 10 * clear.length + named.length;
  });
  const best = Math.max(0, ...scores);
  if (best === 0) return undefined;

  const [main] = required;
  const cellIn = (row: number, header: number): string => {
    const column = head[header]?.cells.findIndex((cell) => main && isHeaderOf(main, keyOf(cell))) ?? -1;
    return head[row] ? shownIn(head[row], column) : "";
  };
  const isItem = (cell: string): boolean => cell !== "" && main?.fits?.(cell) !== false;
  // A title can be a header's word too, but no list starts right under it.
  const startsList = scores.findIndex(
    (score, i) => score === best && !scores[i + 1] && isItem(cellIn(i + 1, i)),
  );
  const at = startsList < 0 ? scores.indexOf(best) : startsList;
  const [above, below] = [cellIn(at - 1, at), cellIn(at + 1, at)];
  const standsAmidItems =
    required.length === 1 &&
    isItem(above) &&
    (above.length === below.length || (at > 1 && isItem(cellIn(at - 2, at))));
  return { at, isSure: !standsAmidItems };
}

/** In a single column, a heading is known by how it differs from all that follows. */
function headingOf(cells: string[]): Header {
  const isText = (cell: string): boolean => isProse(cell) || isWord(cell) || cell.endsWith(":");
  const count = cells.findIndex((cell) => !isText(cell));
  const [first = "", ...rest] = cells.slice(Math.max(count, 0));
  const hasSmallLetters = (cell: string): boolean => /\p{Ll}/u.test(cell);
  if (count < 0 || count > HEADER_WITHIN) return NONE;
  const standsOut =
    rest.length > 0 &&
    ((!hasDigit(first) && rest.every(hasDigit)) ||
      (/\s/.test(first) && !rest.some((cell) => /\s/.test(cell))) ||
      (/\p{Ll}{3}/u.test(first) && !rest.some(hasSmallLetters)));
  const isTitle = /\s/.test(first) && !hasDigit(first) && rest.length > 1 && rest.every(isWordWithDigit);
  if (standsOut) return { at: count, isSure: isTitle };
  if (count === 0) return NONE;
  const mayBeItem = cells.slice(0, count).some(isWord) && [first, ...rest].some(hasSmallLetters);
  return { at: count - 1, isSure: count <= 3 && !mayBeItem && !rest.some(isText) };
}
