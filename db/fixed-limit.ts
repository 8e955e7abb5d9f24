import { type Placeholder, sql } from "drizzle-orm";

/** For a statement that is kept. Drizzle would bind the number, and SQLite then compiles the statement anew at each run. */
export const fixedLimit = (rows: number): Placeholder => sql.raw(String(rows)) as unknown as Placeholder;
