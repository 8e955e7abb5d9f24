import { and, desc, eq, inArray, isNotNull, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { playIsRankable } from "~/domain/leads/plays-of-lead.server";
import { perDatabase } from "~db/connection";
import { fixedLimit } from "~db/fixed-limit";
import { leads, plays } from "~db/schema";

export type Leader = { name: string; score: number; durationMs: number | null; isYou: boolean };

const PLACES = 10;

const isLeadsBest = sql`${plays.id} = (select id from plays own
  where own.lead_id = ${plays.leadId} and own.score is not null and own.is_listed and not own.is_implausible
    and ${playIsRankable}
  order by own.score desc, own.duration_ms, own.id limit 1)`;

const bestPlays = perDatabase((db) => {
  const [campaignId, ownToken] = [sql.placeholder("campaignId"), sql.placeholder("ownToken")];
  const isOwn = sql`${plays.token} = ${ownToken}
    or ${leads.id} is (select lead_id from plays own where own.token = ${ownToken} and own.opens_own_page)`;
  return db
    .select({
      name: leads.name,
      score: plays.score,
      durationMs: plays.durationMs,
      isYou: isOwn.mapWith(Boolean),
    })
    .from(plays)
    .innerJoin(leads, eq(leads.id, plays.leadId))
    .where(
      and(
        eq(plays.campaignId, campaignId),
        isNotNull(plays.score),
        eq(plays.isImplausible, false),
        eq(plays.isListed, true),
        playIsRankable,
        inArray(leads.confirmation, ["not-needed", "confirmed"]),
        isLeadsBest,
      ),
    )
    .orderBy(desc(plays.score), plays.durationMs, plays.id)
    .limit(fixedLimit(PLACES))
    .prepare();
});

/** Each lead's best play, by score, then by time, then by who came first. Flagged and unconfirmed plays are left out. */
export function leaderboard({ db }: Context, campaignId: string, ownToken: string): Leader[] {
  return bestPlays(db)
    .all({ campaignId, ownToken })
    .map((leader) => ({ ...leader, name: publicName(leader.name), score: leader.score ?? 0 }));
}

/** First name and initial. Letters only, so that an address typed as a name is not published. No name gives none. */
export function publicName(name: string): string {
  if (!name) return "";
  const [first = "?", ...rest] = name
    .split(/\s+/)
    .flatMap((word) => /\p{L}[\p{L}\p{M}'’-]*/u.exec(word) ?? []);
  const [initial] = rest.at(-1) ?? "";
  return [...first].slice(0, 16).join("") + (initial ? ` ${initial.toUpperCase()}.` : "");
}
