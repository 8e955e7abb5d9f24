// What a row of `leads` has in its plays, for lists and exports.
import { sql } from "drizzle-orm";

const OWN = "from plays own where own.lead_id = leads.id";

export const playCount = sql<number>`(select max(own.number) ${sql.raw(OWN)})`;

export const lastPlayedAt = sql<number>`(select own.entered_at ${sql.raw(OWN)} order by own.number desc limit 1)`;

/** `isRankable`, for the nearest `plays` in a query. */
export const playIsRankable = sql`(verdict = 'released' or (verdict = 'none' and not is_extra_try))`;

/** How the lead stands in the check for scripts: as the play that is worst off. */
export const checkOfLead = sql<string>`(select case max(case
    when own.verdict = 'disqualified' then 4 when own.verdict = 'released' then 1
    when own.suspect_group_id is not null then 3 when own.is_extra_try then 2 end)
  when 4 then 'Disqualified' when 3 then 'Suspicious' when 2 then 'Not ranked' when 1 then 'Released' else '' end
  ${sql.raw(OWN)})`;

/** The play whose score, time and result stand for the lead. Most leads have one, and are spared the sort. */
export const bestPlayId = sql`iif(${playCount} > 1,
  (select own.id ${sql.raw(OWN)} order by own.is_implausible, own.score desc, own.duration_ms, own.id limit 1),
  leads.play_id)`;
