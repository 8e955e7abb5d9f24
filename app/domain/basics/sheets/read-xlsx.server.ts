// The libraries that read xlsx hold the whole sheet: for 200,000 codes, more memory than the rest of the
// server, and seconds in which no visitor is served. An import needs only each cell's text, so it streams.
import { posix } from "node:path";
import { Refused } from "~/domain/basics/problems";
import { type CellText, dateText, formatsOf, numberCell, textCell } from "./number-formats.server";
import type { SheetFile, SheetRow, SheetSource } from "./read-sheet.server";
import { BeyondLimit, MAX_CELLS, MAX_LENGTH, rowTooLong, tooManyCells } from "./sheet-limits";
import { openParts, type Parts, type Tag, TooMuchData } from "./workbook-parts.server";

const MB = 1024 * 1024;
/** Unpacked sizes. Texts and settings stay in memory, while rows only pass through. */
const MAX = { workbook: 128 * MB, texts: 32 * MB, settings: 8 * MB };
const MAX_SHEETS = 200;
/** Twice the rows and the styles that Excel allows. */
const [MAX_TEXTS, MAX_SETTINGS] = [2 ** 21, 2 ** 17];
/** An escape takes seven characters for one, so a text that is cut here is still too long for a cell. */
const MAX_RAW = 8 * MAX_LENGTH.cell;

/** `formats` has the number format of each cell style, and `epoch` is the time of day 0. */
type Workbook = {
  sheets: { name: string; path: string }[];
  texts: string[];
  formats: string[];
  epoch: number;
};

/** The visible sheets. */
export async function openXlsx({ name, bytes }: SheetFile): Promise<SheetSource[]> {
  function refuse(error: unknown): never {
    if (error instanceof BeyondLimit) throw error;
    throw new Refused(
      error instanceof TooMuchData
        ? `"${name}" holds too much data. Save the list alone, as xlsx or CSV.`
        : `"${name}" cannot be read as an xlsx file. Save it again as xlsx or CSV.`,
    );
  }
  const parts = await openParts(bytes, MAX.workbook).catch(refuse);
  const workbook = await openWorkbook(parts).catch(refuse);
  return workbook.sheets.map((sheet) => ({
    name: sheet.name,
    async *rows() {
      try {
        yield* rowsOf(name, parts(sheet.path, MAX.workbook), workbook);
      } catch (error) {
        refuse(error);
      }
    },
  }));
}

async function openWorkbook(parts: Parts): Promise<Workbook> {
  async function find(path: string | undefined, names: string[]): Promise<Tag[]> {
    const found: Tag[] = [];
    for await (const tags of parts(path, MAX.settings))
      if (found.push(...tags.filter(({ name }) => names.includes(name))) > MAX_SETTINGS)
        throw new TooMuchData();
    return found;
  }
  const links = (await find("xl/_rels/workbook.xml.rels", ["Relationship"])).map((tag) => ({
    id: tag.attributes.Id,
    kind: posix.basename(tag.attributes.Type ?? ""),
    path: posix.resolve("/xl", tag.attributes.Target ?? "").slice(1),
  }));
  const pathOf = (kind: string) => links.find((link) => link.kind === kind)?.path;
  const paths = new Map(links.map(({ id, path }) => [id, path]));
  const settings = await find("xl/workbook.xml", ["sheet", "workbookPr"]);
  const sheets = settings
    .filter((tag) => tag.name === "sheet" && !/hidden/i.test(tag.attributes.state ?? ""))
    .map(({ attributes }) => ({ name: attributes.name ?? "", path: paths.get(attributes.id) ?? "" }))
    .filter(({ path }) => path);
  if (sheets.length > MAX_SHEETS) throw new TooMuchData();
  if (sheets.length === 0) throw new Error("No sheet");
  const countsFrom1904 = settings.some((tag) => /^(1|true)$/.test(tag.attributes.date1904 ?? ""));
  return {
    sheets,
    texts: await sharedTexts(parts(pathOf("sharedStrings"), MAX.texts)),
    formats: formatsOf(await find(pathOf("styles"), ["numFmt", "cellXfs", "xf"])),
    epoch: countsFrom1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30),
  };
}

/** Joins a text's runs, without the pronunciation that Japanese workbooks keep beside them. */
function textCollector() {
  let [raw, isPhonetic] = ["", false];
  return {
    add({ name, text }: Tag): void {
      if (name === "rPh" || name === "/rPh") isPhonetic = name === "rPh";
      else if (name === "t" && !isPhonetic) raw += text.slice(0, MAX_RAW - raw.length);
    },
    take(): string {
      const text = raw.trim() && unescaped(raw);
      raw = "";
      return text;
    },
  };
}

/** Undoes Excel's own escapes. The copy keeps no slice of the file alive, as a substring would. */
const unescaped = (raw: string): string =>
  Buffer.from(raw)
    .toString()
    .replace(/_x([\da-fA-F]{4})_/g, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));

async function sharedTexts(batches: AsyncIterable<Tag[]>): Promise<string[]> {
  const texts: string[] = [];
  const collector = textCollector();
  for await (const tags of batches) {
    for (const tag of tags) {
      if (tag.name === "/si") texts.push(collector.take());
      else collector.add(tag);
    }
    if (texts.length > MAX_TEXTS) throw new TooMuchData();
  }
  return texts;
}

async function* rowsOf(
  file: string,
  batches: AsyncIterable<Tag[]>,
  workbook: Workbook,
): AsyncGenerator<SheetRow> {
  const inline = textCollector();
  let row: SheetRow = { number: 0, cells: [] };
  let cell: Tag | undefined;
  let [column, length] = [-1, 0];
  const pattern = (): string => workbook.formats[Number(cell?.attributes.s ?? 0)] ?? "";
  function put({ value, shown }: CellText): void {
    if (length > MAX_LENGTH.row) throw rowTooLong(file, row.number);
    length += Math.max(value.length, shown?.length ?? 0);
    if (!value.trim()) return;
    if (column >= MAX_CELLS) throw tooManyCells(file, row.number);
    while (row.cells.length < column) row.cells.push("");
    row.cells[column] = value;
    if (!shown || shown === value) return;
    row.shown ??= [];
    row.shown[column] = shown;
  }
  for await (const tags of batches) {
    for (const tag of tags) {
      if (tag.name === "row") {
        const { r, hidden = "", ht } = tag.attributes;
        row = { number: Number(r) || row.number + 1, cells: [] };
        if (/^(1|true)$/.test(hidden) || ht === "0") row.isHidden = true;
        [column, length] = [-1, 0];
      } else if (tag.name === "c") {
        cell = tag;
        column = columnOf(tag) ?? column + 1;
      } else if (tag.name === "v" && cell && tag.text) put(cellText(cell, tag.text, pattern(), workbook));
      // Its result follows, unless a program wrote the formula and no spreadsheet has worked it out.
      else if (tag.name === "f" && (cell?.attributes.t ?? "n") === "n") put({ value: "#UNCALCULATED!" });
      else if (tag.name === "/is") put(textCell(inline.take(), pattern()));
      else if (tag.name === "/row" && row.cells.length > 0) yield row;
      else inline.add(tag);
    }
  }
}

function columnOf(cell: Tag): number | undefined {
  const [letters] = /^[A-Z]{1,3}/.exec(cell.attributes.r ?? "") ?? [];
  return letters ? [...letters].reduce((sum, each) => sum * 26 + each.charCodeAt(0) - 64, 0) - 1 : undefined;
}

function cellText(cell: Tag, value: string, pattern: string, { texts, epoch }: Workbook): CellText {
  const type = cell.attributes.t ?? "n";
  if (type === "s") return textCell(texts[Number(value)] ?? "", pattern);
  if (type === "b") return { value: value === "1" ? "TRUE" : "FALSE" };
  if (type === "e") return { value };
  if (type === "d") return { value: dateText(Date.parse(value.replace(/(T[\d:.]+)$/, "$1Z"))) };
  const number = Number(value);
  return type === "n" && Number.isFinite(number)
    ? numberCell(number, pattern, epoch)
    : textCell(unescaped(value), pattern);
}
