// A campaign's latest plays, each with the signs that it shows by itself.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Context } from "~/domain/basics/context";
import { getRevision } from "~/domain/campaigns/revisions.server";
import { opensWithForm } from "~/domain/plays/engine";
import { SECOND } from "~/platform/clock";
import { isDisposable } from "~/platform/disposable-address";
import { perDatabase } from "~db/connection";
import type { Play } from "~db/schema";
import { patternOf } from "./signs";

/** A look costs the same however large the campaign is. */
const PLAYS_READ = 4000;
const READ_AT_ONCE = 250;
const FASTEST_FORM = SECOND;

type Row = Pick<Play, "id" | "revisionId" | "startedAt" | "enteredAt" | "finishedAt" | "number"> &
  Pick<Play, "networkMark" | "suspectGroupId" | "verdict"> &
  Record<"isKiosk" | "isExtraTry" | "isImplausible", number> & { email: string | null };

export type SeenPlay = Row & { pattern?: string; isDisposable?: boolean; isTooFast?: boolean };

const newest = perDatabase(({ $client }) =>
  $client.prepare<[string], number | null>("select max(started_at) from plays where campaign_id = ?").pluck(),
);

const slice = perDatabase(({ $client }) =>
  $client.prepare<[string, number, number, number], Row>(
    `select plays.id, plays.revision_id as revisionId, started_at as startedAt, entered_at as enteredAt,
      finished_at as finishedAt, number, network_mark as networkMark, suspect_group_id as suspectGroupId, verdict,
      is_kiosk as isKiosk, is_extra_try as isExtraTry, is_implausible as isImplausible, email
    from plays indexed by plays_by_campaign left join leads on leads.id = lead_id
    where plays.campaign_id = ? and started_at > ? and (started_at, plays.id) < (?, ?)
    order by started_at desc, plays.id desc limit ${READ_AT_ONCE}`,
  ),
);

/** Those within `span` of the newest. A kiosk's are left out, since its link is the team's own. */
export async function latestPlays(context: Context, campaignId: string, span: number): Promise<SeenPlay[]> {
  const since = (newest(context.db).get(campaignId) ?? 0) - span;
  const seen: SeenPlay[] = [];
  const disposable = new Map<string, boolean>();
  for (let isMore = true; isMore && seen.length < PLAYS_READ; await nextTurn()) {
    const { startedAt = Number.MAX_SAFE_INTEGER, id = 0 } = seen.at(-1) ?? {};
    const rows: SeenPlay[] = slice(context.db).all(campaignId, since, startedAt, id);
    for (const row of rows) {
      if (!row.email) continue;
      const domain = row.email.slice(row.email.lastIndexOf("@"));
      if (!disposable.has(domain)) disposable.set(domain, await isDisposable(domain));
      row.isDisposable = disposable.get(domain);
      row.pattern = patternOf(row.email);
      row.isTooFast = isTooFast(context, row);
    }
    seen.push(...rows);
    isMore = rows.length === READ_AT_ONCE;
  }
  return seen.filter(({ isKiosk }) => !isKiosk);
}

/** A further play, and one from a form on the first screen, start with their entry. Their form has no time. */
function isTooFast(context: Context, play: Row): boolean {
  const { startedAt, enteredAt, finishedAt } = play;
  if (play.isImplausible) return true;
  if (enteredAt === null || play.number !== 1 || opensWithForm(getRevision(context, play.revisionId)))
    return false;
  return enteredAt - (finishedAt !== null && finishedAt < enteredAt ? finishedAt : startedAt) < FASTEST_FORM;
}
