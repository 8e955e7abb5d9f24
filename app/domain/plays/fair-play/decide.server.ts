// What a member does about suspicious entries.
import { and, eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { enqueueJob } from "~/domain/basics/jobs/enqueue-job.server";
import { found, Refused } from "~/domain/basics/problems";
import type { Actor } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { emit } from "~/domain/events/emit";
import { transact } from "~db/connection";
import { plays, suspectGroups, type Verdict } from "~db/schema";
import { applyToGroup, applyVerdict } from "./apply-verdict.server";
import { findSuspects } from "./find-suspects.server";
import { type DescribedGroup, describeGroup, getSuspectGroup } from "./list-suspects.server";

/** A member waits for so many slices. The job does the rest, and all of it if the server is stopped. */
const SLICES_WAITED_FOR = 100;

/** Releases or disqualifies a group that waits, or with `none` takes its verdict back. Resolves to how it stood before. */
export async function decideGroup(
  context: Context,
  actor: Actor,
  campaignId: string,
  id: number,
  verdict: Verdict,
): Promise<DescribedGroup> {
  const { db, now } = context;
  const read = () => getSuspectGroup(context, actor, campaignId, id, "edit");
  // Entries of the last seconds belong to it too.
  if (read().verdict === "none") await findSuspects(context, campaignId);
  const before = describeGroup(context, read());
  transact(db, () => {
    const group = read();
    if (group.verdict === verdict) return;
    if (group.verdict !== "none" && verdict !== "none")
      throw new Refused(`This group has been ${group.verdict} already. Undo that first.`, undefined, 409);
    db.update(suspectGroups)
      .set({ verdict, decisions: group.decisions + 1, decidedAt: verdict === "none" ? null : now() })
      .where(eq(suspectGroups.id, id))
      .run();
    const details = { groupId: id, entries: before.entries, verdict, before: group.verdict };
    recordAction(context, actor, campaignId, { kind: "suspects.decided", ...details });
    emit(context, { name: "suspects.decided", campaignId, subject: `${id}:${verdict}:${group.decisions}` });
    enqueueJob(context, { kind: "apply-verdict", subject: String(id), campaignId });
  });
  await applyToGroup(context, String(id), SLICES_WAITED_FOR);
  return before;
}

/** Takes one entry out of its group for good, as for a real guest among a script's entries. */
export function releaseEntry(
  context: Context,
  actor: Actor,
  campaignId: string,
  groupId: number,
  playId: number,
): void {
  const { db } = context;
  transact(db, () => {
    const group = getSuspectGroup(context, actor, campaignId, groupId, "edit");
    const which = and(eq(plays.id, playId), eq(plays.campaignId, group.campaignId));
    const play = found(db.select().from(plays).where(which).get(), "entry");
    if (play.suspectGroupId !== group.id)
      throw new Refused("This entry is no longer in the group.", undefined, 409);
    db.update(plays).set({ suspectGroupId: null }).where(which).run();
    applyVerdict(context, group, play, "released");
    recordAction(context, actor, campaignId, { kind: "suspect.released", groupId, leadId: play.leadId ?? 0 });
  });
}
