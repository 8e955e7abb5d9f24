import type { GetColumnData } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";

/**
 * Turns these columns of a statement's `values()` into a row, from place `at` on. Drizzle's own mapping
 * finds each column's decoder anew for every row, which for a wide one costs more than the query.
 */
export function rowReader<Columns extends Record<string, SQLiteColumn>>(columns: Columns) {
  const entries = Object.entries(columns);
  // An object that grows by many keys one at a time becomes a slow dictionary, and a copy of this does not.
  const blank = Object.fromEntries(entries.map(([name]) => [name, null]));
  const read = (values: unknown[], at = 0) => {
    const row: Record<string, unknown> = { ...blank };
    for (const [name, column] of entries) {
      const value = values[at++];
      if (value !== null) row[name] = column.mapFromDriverValue(value);
    }
    return row as { [Name in keyof Columns]: GetColumnData<Columns[Name]> };
  };
  return Object.assign(read, { width: entries.length });
}
