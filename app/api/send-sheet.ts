import { z } from "zod";
import { SHEET_FORMATS } from "~/domain/basics/sheets/write-sheet.server";

export { sendSheet } from "~/web/send-sheet.server";

export const sheetQuery = z.object({ format: z.enum(SHEET_FORMATS).default("csv") });
