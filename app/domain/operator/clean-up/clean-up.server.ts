import { setTimeout as sleep } from "node:timers/promises";
import type { Context } from "~/domain/basics/context";
import { DAY } from "~/platform/clock";
import { commitInGroup } from "~db/group-commit";
import { removeUnusedUploads } from "./unused-uploads.server";

const SLICE = 500;
const PAUSE_MS = 2;

type Rule = { what: string; table: string; days: number; where: string };

/** A row goes when `where` holds, in which `@before` is the instant `days` ago. */
const RULES: Rule[] = [
  {
    what: "abandoned plays",
    table: "plays",
    days: 1,
    where:
      "finished_at is null and started_at < @before and not exists (select 1 from leads where play_id = plays.id)",
  },
  { what: "wizard drafts", table: "drafts", days: 90, where: "updated_at < @before" },
  {
    what: "finished jobs",
    table: "jobs",
    days: 90,
    // Draws, streams and the sponsor's one mail are looked up by their job for as long as the campaign exists.
    where:
      "state in ('done', 'skipped') and finished_at < @before and kind not in ('draw', 'google-stream', 'sponsor-mail')",
  },
  {
    what: "failed jobs",
    table: "jobs",
    days: 365,
    where:
      "state = 'failed' and finished_at < @before and kind not in ('draw', 'google-stream', 'sponsor-mail')",
  },
  {
    what: "deliveries",
    table: "deliveries",
    days: 90,
    // One about a lead, a win or a draw is what keeps that from being sent twice.
    where: `created_at < @before and (event like 'campaign.%' or event like 'prize.%')
      and not exists (select 1 from jobs where kind = 'delivery' and subject = cast(deliveries.id as text))`,
  },
  { what: "addresses of erased leads", table: "sealed_addresses", days: 30, where: "created_at < @before" },
  {
    what: "refunds of other orders",
    table: "refunds",
    days: 2,
    where: `created_at < @before
      and not exists (select 1 from orders join campaigns on campaigns.id = campaign_id
        where orders.shop = refunds.shop and orders.reference = order_reference and company_id = refunds.company_id)`,
  },
  { what: "sessions", table: "sessions", days: 0, where: "expires_at < @before" },
  { what: "reset links", table: "password_resets", days: 0, where: "expires_at < @before" },
  { what: "invitations", table: "invitations", days: 30, where: "expires_at < @before" },
  { what: "Stripe events", table: "stripe_events", days: 31, where: "received_at < @before" },
  { what: "files for an import", table: "waiting_files", days: 1, where: "created_at < @before" },
  { what: "answers to posts", table: "answered_posts", days: 1, where: "created_at < @before" },
];

/** Removes what nobody needs any more, in slices between which requests are served. Returns the counts. */
export async function cleanUp(context: Context, signal?: AbortSignal): Promise<Record<string, number>> {
  const pause = () => sleep(PAUSE_MS, undefined, { signal });
  const removed: Record<string, number> = {};
  for (const rule of RULES) removed[rule.what] = await sweep(context, rule, pause);
  removed.uploads = await removeUnusedUploads(context, pause);
  return removed;
}

/** It walks the table by rowid, so that it needs no index for which every entry would pay. */
async function sweep({ db, now }: Context, { table, days, where }: Rule, pause: () => Promise<void>) {
  const endOfSlice = db.$client
    .prepare(
      `select max(at) from (select rowid as at from ${table} where rowid > ? order by rowid limit ${SLICE})`,
    )
    .pluck();
  const rows = `from ${table} where rowid > @after and rowid <= @end and ${where}`;
  const [find, remove] = [db.$client.prepare(`select 1 ${rows}`), db.$client.prepare(`delete ${rows}`)];
  const before = now() - days * DAY;
  let removed = 0;
  for (let after = 0; ; await pause()) {
    const end = endOfSlice.get(after) as number | null;
    if (end === null) return removed;
    const slice = { after, end, before };
    if (find.get(slice)) removed += await commitInGroup(db, () => remove.run(slice).changes);
    after = end;
  }
}
