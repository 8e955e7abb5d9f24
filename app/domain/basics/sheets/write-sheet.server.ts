import { stringify } from "csv-stringify/sync";
import { xlsxChunks } from "./write-xlsx.server";

/** `time` is a wall-clock time, as yyyy-MM-dd HH:mm. `phone` has passed the check of a phone field. */
export type Cell = string | number | { time: string } | { phone: string };

export type Sheet = {
  /** The file's name, without its ending. */
  name: string;
  header: string[];
  /** Its cells are sentences, so a workbook has wide columns and wraps them. */
  isProse?: boolean;
  /** Taken one by one as the file is sent, so memory does not grow with the number of rows. */
  batches: AsyncIterable<Cell[][]> | Iterable<Cell[][]>;
};

export const SHEET_FORMATS = ["csv", "csv-semicolon", "csv-import", "xlsx"] as const;
export type SheetFormat = (typeof SHEET_FORMATS)[number];

export function writeSheet(sheet: Sheet, format: SheetFormat) {
  if (format === "xlsx") {
    const type = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
    return { fileName: `${sheet.name}.xlsx`, type, chunks: xlsxChunks(sheet) };
  }
  return {
    fileName: `${sheet.name}.csv`,
    type: "text/csv; charset=utf-8",
    chunks: csvChunks(sheet, format),
  };
}

/** `csv-import` is for programs that are no spreadsheets. */
async function* csvChunks({ header, batches }: Sheet, format: SheetFormat): AsyncGenerator<Uint8Array> {
  const isForProgram = format === "csv-import";
  const options = {
    delimiter: format === "csv-semicolon" ? ";" : ",",
    quoted: true,
    quoted_empty: true,
    escape_formulas: true,
    record_delimiter: "\r\n",
    cast: {
      // A checked phone number has no letters, so as a formula it could do sums at most.
      object: (cell: object) =>
        "phone" in cell
          ? { value: String(cell.phone), escape_formulas: !isForProgram }
          : Object.values(cell).join(),
    },
  };
  // Without the byte order mark, Excel garbles accents. With it, other programs misread the first header.
  yield Buffer.from(stringify([header], { ...options, bom: !isForProgram }));
  for await (const rows of batches) if (rows.length > 0) yield Buffer.from(stringify(rows, options));
}
