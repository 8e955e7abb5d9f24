// What a row of `leads` has in its plays, for lists and exports.
import { sql } from "drizzle-orm";

const OWN = "from plays own where own.lead_id = leads.id";

export const playCount = sql<number>`(select max(own.number) ${sql.raw(OWN)})`;

export const lastPlayedAt = sql<number>`(select own.entered_at ${sql.raw(OWN)} order by own.number desc limit 1)`;

/** The play whose score, time and result stand for the lead. Most leads have one, and are spared the sort. */
export const bestPlayId = sql`iif(${playCount} > 1,
  (select own.id ${sql.raw(OWN)} order by own.is_implausible, own.score desc, own.duration_ms, own.id limit 1),
  leads.play_id)`;
