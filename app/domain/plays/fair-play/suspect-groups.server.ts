// The rows of groups of suspicious entries. Each step joins the caller's transaction.

import { and, desc, eq, gt, isNull, or, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { LIMIT_HOURS } from "~/domain/campaigns/network-limits";
import { HOUR } from "~/platform/clock";
import { perDatabase } from "~db/connection";
import { fixedLimit } from "~db/fixed-limit";
import { type Sign, type SuspectGroup, suspectGroups } from "~db/schema";

const { placeholder } = sql;

const statements = perDatabase((db) => ({
  latest: db
    .select()
    .from(suspectGroups)
    .where(
      and(
        eq(suspectGroups.campaignId, placeholder("campaignId")),
        eq(suspectGroups.mark, placeholder("mark")),
        eq(suspectGroups.kind, placeholder("kind")),
      ),
    )
    .orderBy(desc(suspectGroups.id))
    .limit(fixedLimit(1))
    .prepare(),
  // An entry is in one group, and leaves it only for that of its network.
  join: db.$client.prepare<[{ id: number; kind: string; playId: number }]>(
    `update plays set suspect_group_id = @id where id = @playId and verdict = 'none' and (
      suspect_group_id is null or @kind = 'network' and exists (
        select 1 from suspect_groups own
        where own.id = plays.suspect_group_id and own.kind != 'network' and own.verdict = 'none'))`,
  ),
}));

export type Cause = Pick<SuspectGroup, "campaignId" | "kind" | "mark">;

export const latestGroup = ({ db }: Context, cause: Cause): SuspectGroup | undefined =>
  statements(db).latest.get(cause);

/** What has been released is let be for a day, or the next guest on the same Wi-Fi would be held again. */
export const isCleared = ({ now }: Context, group: SuspectGroup | undefined): boolean =>
  group?.verdict === "released" && now() < (group.decidedAt ?? 0) + LIMIT_HOURS * HOUR;

/** A group that has its verdict takes in nobody, so later entries start a new one. */
export function addToGroup(context: Context, cause: Cause, signs: Sign[], playIds: number[]): void {
  const { db, now } = context;
  const latest = latestGroup(context, cause);
  const group =
    latest?.verdict === "none"
      ? latest
      : db
          .insert(suspectGroups)
          .values({ ...cause, signs, createdAt: now() })
          .returning()
          .get();
  const all = [...new Set([...group.signs, ...signs])];
  if (all.length > group.signs.length)
    db.update(suspectGroups).set({ signs: all }).where(eq(suspectGroups.id, group.id)).run();
  for (const playId of playIds) statements(db).join.run({ id: group.id, kind: group.kind, playId });
}

/** Those that are open or were decided within a day, the oldest first. */
export function recentGroups({ db, now }: Context, campaignId: string): SuspectGroup[] {
  const isRecent = or(
    isNull(suspectGroups.decidedAt),
    gt(suspectGroups.decidedAt, now() - LIMIT_HOURS * HOUR),
  );
  return db
    .select()
    .from(suspectGroups)
    .where(and(eq(suspectGroups.campaignId, campaignId), isRecent))
    .orderBy(suspectGroups.id)
    .all();
}
