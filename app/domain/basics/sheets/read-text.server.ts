// CSV and its relatives, parsed in slices between which requests are served.
import { finished } from "node:stream/promises";
import { setImmediate as nextTurn } from "node:timers/promises";
import { Parser } from "csv-parse";
import { parse as parseAtOnce } from "csv-parse/sync";
import { Refused } from "~/domain/basics/problems";
import { pace } from "~/platform/pace";
import { readAsText } from "./choose-encoding.server";
import type { Book, SheetFile, SheetRow } from "./read-sheet.server";
import type { Review } from "./review";
import { MAX_COLUMNS, MAX_LENGTH, rowTooLong } from "./sheet-limits";

export const SEPARATORS = [
  { value: "tab", label: "Tabs", sign: "\t" },
  { value: "semicolon", label: "Semicolons", sign: ";" },
  { value: "comma", label: "Commas", sign: "," },
  { value: "bar", label: "Bars", sign: "|" },
  { value: "space", label: "Spaces", sign: " " },
  { value: "none", label: "None: each line is one cell", sign: "\0" },
];

const ROWS_JUDGED = 30;

const LENIENT = {
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  record_delimiter: ["\r\n", "\n", "\r"],
};

export async function openText(file: SheetFile, review: Review): Promise<Book> {
  const { start, slices, assumption } = await readAsText(file, review);
  const [hint = "", hinted] = /^"?sep=(.)"?[\r\n]+/i.exec(start) ?? [];
  const given = review.answers.separator;
  const chosen = SEPARATORS.find(({ value }) => value === given)?.sign;
  let sign = chosen ?? hinted ?? (await separatorOf(start));
  const choices = SEPARATORS.map(({ value, label }) => ({ value, label }));
  if (given !== undefined && !chosen)
    review.ask({ name: "separator", text: "What separates the cells?", choices });
  else if (!chosen && sign === "\0" && !review.isAsking && isOneLineWithSpaces(start.trim())) {
    // Read as one cell, it would be refused before the question is seen.
    if (start.length > MAX_LENGTH.cell) sign = " ";
    review.ask({
      name: "separator",
      text: "This is a single line with spaces in it. Do they separate its items?",
      choices: [
        { value: "space", label: "Yes, it is several" },
        { value: "none", label: "No, it is one" },
      ],
    });
  }
  const value = SEPARATORS.find((each) => each.sign === sign)?.value ?? "none";
  return {
    sheets: [{ name: file.name, rows: () => rowsOf(file.name, after(hint.length, slices()), sign) }],
    assumptions: [assumption, { name: "separator", label: "Separator", value, choices }],
  };
}

const isOneLineWithSpaces = (text: string): boolean => text.includes(" ") && !/[\r\n]/.test(text);

/** Collects the rows with their numbers, as the text is written to it. */
class RowParser extends Parser {
  readonly rows: SheetRow[] = [];
  private count = 0;

  /** The number of the row that is being read. */
  get current(): number {
    return this.count + this.info.empty_lines + 1;
  }

  override push(cells: string[] | null): boolean {
    if (!cells) return super.push(null);
    this.rows.push({ number: this.current, cells });
    this.count++;
    // For each row of another width than its first, the parser builds an error at fifty times the row's cost.
    Object.assign(this.info, { records: 0 });
    return true;
  }
}

async function* rowsOf(
  name: string,
  text: AsyncIterable<string>,
  delimiter: string,
): AsyncGenerator<SheetRow> {
  const parser = new RowParser({ ...LENIENT, delimiter, skip_empty_lines: true });
  // `finished` reports it.
  parser.on("error", () => {});
  let inRow = 0;
  for await (const slice of text) {
    const before = parser.current;
    parser.write(slice);
    inRow = parser.current > before ? 0 : inRow + slice.length;
    if (inRow > MAX_LENGTH.row) throw rowTooLong(name, before, " A quote in it may never be closed.");
    yield* parser.rows.splice(0);
    await pace();
  }
  await finished(parser.end().resume()).catch(() => {
    throw new Refused(`In "${name}", a quote in row ${parser.current} is never closed.`);
  });
  yield* parser.rows;
}

async function* after(count: number, text: AsyncIterable<string>): AsyncGenerator<string> {
  let left = count;
  for await (const slice of text) {
    yield slice.slice(left);
    left = Math.max(0, left - slice.length);
  }
}

/** The separator that splits the most of the first rows into the same number of cells. */
async function separatorOf(start: string): Promise<string> {
  const scoreOf = (delimiter: string): number => {
    // Each cell takes its time, however short it is.
    const sample = start.split(delimiter, ROWS_JUDGED * MAX_COLUMNS).join(delimiter);
    const rows: string[][] = parseAtOnce(sample, {
      ...LENIENT,
      delimiter,
      to: ROWS_JUDGED,
      skip_records_with_error: true,
    });
    const widths = rows.map((row) => row.length).filter((width) => width > 1);
    // One row alone that splits among others is more likely a text with that sign in it.
    const isAlone =
      widths.length === 1 && rows.filter((row) => row.some((cell) => /[^\s`]/.test(cell))).length > 2;
    if (isAlone && delimiter !== "\t") return 0;
    return Math.max(
      0,
      ...widths.map(
        (width) => widths.filter((other) => other === width).length + Math.min(width, 999) / 1000,
      ),
    );
  };
  let best = { sign: "\0", score: 0 };
  for (const sign of ["\t", ";", ",", "|"].filter((each) => start.includes(each))) {
    await nextTurn();
    const score = scoreOf(sign);
    if (score > best.score) best = { sign, score };
  }
  return best.sign;
}
