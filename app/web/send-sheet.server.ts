import { Problem } from "~/domain/basics/problems";
import {
  SHEET_FORMATS,
  type Sheet,
  type SheetFormat,
  writeSheet,
} from "~/domain/basics/sheets/write-sheet.server";
import { streamOf } from "~/platform/stream-of";

export function formatAskedFor(request: Request): SheetFormat {
  const asked = new URL(request.url).searchParams.get("format") ?? "csv";
  const format = SHEET_FORMATS.find((known) => known === asked);
  if (!format) throw new Problem("The format is xlsx, csv, csv-semicolon or csv-import.", 400);
  return format;
}

export function sendSheet(sheet: Sheet, format: SheetFormat): Response {
  const { fileName, type, chunks } = writeSheet(sheet, format);
  return new Response(streamOf(chunks), {
    headers: { "content-type": type, "content-disposition": `attachment; filename="${fileName}"` },
  });
}
