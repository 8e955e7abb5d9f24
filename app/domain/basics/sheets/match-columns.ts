// Which column means what: by the user's answers, then by the headers, and else by asking.
import { cleanText } from "~/domain/basics/text/typed-text";
import { isFigure } from "./cell-looks";
import { columnLetter } from "./column-letter";
import { type Column, keyOf, type ListKind, type Meaning, mostlyFits, soleMeaning } from "./meanings";
import { type SheetRow, shownIn } from "./read-sheet.server";
import { type Answers, type Question, quoted } from "./review";
import { MAX_COLUMNS } from "./sheet-limits";

export type Match = {
  columns: Map<string, Column>;
  /** The list runs along its rows, with one item in each cell. */
  isEveryCell: boolean;
  questions: Question[];
};

/** Those with a header or with something in the first rows, up to one too many. */
export function columnsOf(header: SheetRow | undefined, rows: SheetRow[]): Column[] {
  const columns: Column[] = [];
  const width = Math.max(header?.cells.length ?? 0, ...rows.map(({ cells }) => cells.length));
  for (let index = 0; index < width && columns.length <= MAX_COLUMNS; index++) {
    if (!header?.cells[index] && !rows.some(({ cells }) => cells[index])) continue;
    const name = cleanText(header?.cells[index] ?? "");
    const cells = rows.map((row) => cleanText(shownIn(row, index))).filter(Boolean);
    if (name || cells.length > 0)
      columns.push({ index, letter: columnLetter(index), header: name, key: keyOf(name), cells });
  }
  return columns;
}

export const nameOf = ({ header, letter }: Column): string => (header ? quoted(header) : `column ${letter}`);

export function matchColumns(all: Column[], kind: ListKind, answers: Answers): Match {
  const columns = new Map<string, Column>();
  const doubts = new Map<Meaning, Column[]>();
  const answerTo = ({ id }: Meaning) => answers[`${id}_column`]?.toUpperCase();
  const free = (): Column[] =>
    all.filter((column) => ![...columns.values(), ...[...doubts.values()].flat()].includes(column));
  const open = (): Meaning[] =>
    kind.meanings.filter(
      (each) => !columns.has(each.id) && !doubts.has(each) && answerTo(each) === undefined,
    );
  function settle(meaning: Meaning, candidates: Column[]): void {
    const fitting = candidates.filter((column) => mostlyFits(meaning, column));
    const [first, ...others] = fitting.length > 0 ? fitting : candidates;
    if (first && others.length > 0 && !meaning.mayRepeat) doubts.set(meaning, candidates);
    else if (first) {
      columns.set(meaning.id, first);
      for (const other of others) columns.set(`${meaning.id}:${other.letter}`, other);
    }
  }

  const sole = soleMeaning(kind);
  if (sole && (answerTo(sole) === "ALL" || (answerTo(sole) === undefined && isOneLine(all, sole))))
    return { columns, isEveryCell: true, questions: [] };
  for (const meaning of kind.meanings) {
    const column = free().find(({ letter }) => letter === answerTo(meaning));
    if (column) columns.set(meaning.id, column);
    else if (![undefined, "NONE"].includes(answerTo(meaning))) doubts.set(meaning, []);
  }
  if (sole && open().includes(sole)) {
    const [first, ...others] = free();
    // Under a single heading, the cells to its right can be more of the same.
    const runsOn = others.length > 0 && others.every((column) => !column.header && mostlyFits(sole, column));
    if (runsOn) doubts.set(sole, []);
    else if (first && all.length === 1) columns.set(sole.id, first);
  }
  for (const meaning of open())
    settle(
      meaning,
      free().filter(({ key }) => meaning.headers.test(key)),
    );
  for (const meaning of open()) {
    const { looseHeaders, isMeant = (column) => mostlyFits(meaning, column) } = meaning;
    settle(
      meaning,
      free().filter((column) => looseHeaders?.test(column.key) && isMeant(column, all)),
    );
  }

  const missing = kind.meanings.filter(({ id, isRequired }) => isRequired && !columns.has(id));
  // What the other columns mean is asked once the needed ones are known.
  if (missing.length === 0) {
    for (const meaning of open()) {
      const candidates = free().filter((column) => meaning.mayBe?.(column));
      if (candidates.length > 0) doubts.set(meaning, candidates);
    }
  }
  const needed = kind.meanings.flatMap(({ id, isRequired }) => (isRequired ? (columns.get(id) ?? []) : []));
  const questions = (missing.length > 0 ? missing : [...doubts.keys()]).map((meaning) => {
    const candidates = doubts.get(meaning) ?? [];
    const offered = candidates.length > 0 ? candidates : all.filter((column) => !needed.includes(column));
    return whichColumn(
      meaning,
      offered,
      candidates.length > 1,
      meaning === sole && !all.slice(1).some(({ header }) => header),
    );
  });
  return { columns, isEveryCell: false, questions };
}

/** Such as "A-7, B-5, C-9". A code with its PIN or its value is told from that by the figures. */
function isOneLine(all: Column[], sole: Meaning): boolean {
  const cells = all.flatMap((column) => column.cells);
  const figures = cells.filter(isFigure).length;
  const isAlike = new Set(cells.map((cell) => cell.length)).size === 1;
  return (
    all.length > 1 &&
    all.every(
      (column, i) => column.cells.length === 1 && (i === 0 || !column.header) && mostlyFits(sole, column),
    ) &&
    (figures === 0 ? cells.length > 2 || isAlike : figures === cells.length && cells.length > 2 && isAlike)
  );
}

function whichColumn(meaning: Meaning, offered: Column[], areRivals: boolean, mayBeAll: boolean): Question {
  const choices = offered.map(({ letter, header, cells }) => ({
    value: letter,
    label: header ? `Column ${letter}: ${header.slice(0, 60)}` : `Column ${letter}`,
    hint: cells.slice(0, 3).join(", ").slice(0, 80),
  }));
  const cause = areRivals
    ? "Several columns could be meant."
    : `No header says so for certain.${meaning.isRequired ? " If it is missing, add it to the file." : ""}`;
  return {
    name: `${meaning.id}_column`,
    text: `Which column is ${quoted(meaning.label)}? ${cause}`,
    choices: [
      ...choices,
      ...(mayBeAll && choices.length > 1
        ? [{ value: "all", label: "All of them", hint: "Each cell holds one" }]
        : []),
      ...(meaning.isRequired ? [] : [{ value: "none", label: "None" }]),
    ],
  };
}
