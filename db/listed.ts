import { type Placeholder, type SQL, sql } from "drizzle-orm";

/** A JSON array as the right side of `in`. It is one value however long, so its statement can be kept. */
export const listed = (json: string | Placeholder): SQL => sql`(select value from json_each(${json}))`;
