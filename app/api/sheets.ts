import { z } from "zod";
import { SHEET_FORMATS } from "~/domain/basics/sheets/write-sheet.server";

/** The query of the calls that export a list. */
export const sheetQuery = z.object({ format: z.enum(SHEET_FORMATS).default("csv") });

/** What the calls that import a list share. `answers` describes each parameter that settles a question. */
export const importing = (answers: Record<string, string>) => ({
  carries: "sheet" as const,
  query: z.object(
    Object.fromEntries(
      Object.entries(answers).map(([name, about]) => [name, z.string().optional().describe(about)]),
    ),
  ),
  reply: z.object({
    imported: z.int(),
    notes: z.array(z.string()).describe("What was left out or changed."),
  }),
});
