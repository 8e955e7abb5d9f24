// The lists of a form, as its schema sees them. app/ui/list-field.tsx edits them.

import { z } from "zod";
import { type Random, randomText } from "~/platform/random";
import { counted } from "./text/counted";

const DAMAGED = "This list did not arrive whole. Reload the page and try again.";

/** It starts with a letter, so that it can be part of a field's name. */
export const rowId = z.string(DAMAGED).regex(/^(?!constructor$|prototype$)[a-z][a-z\d]{0,23}$/, DAMAGED);

export const newRowId = (random: Random): string => `r${randomText(random, 9)}`;

export type ListSize = { min: number; max: number };

/** Rows with distinct ids. `noun` is what one row is called, and takes an s in the plural. */
export function rowList<Row extends z.ZodType<{ id: string }>>(row: Row, noun: string, size: ListSize) {
  return z
    .array(row, DAMAGED)
    .min(size.min, `Add at least ${counted(size.min, noun)}.`)
    .max(size.max, `Use at most ${counted(size.max, noun)}.`)
    .refine((rows) => new Set(rows.map(({ id }) => id)).size === rows.length, DAMAGED);
}
