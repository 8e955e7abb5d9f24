// What becomes of a pending change: it goes live, now or at a set time, or it is discarded.
import { eq } from "drizzle-orm";
import { z } from "zod";
import type { Context } from "~/domain/basics/context";
import * as field from "~/domain/basics/fields";
import { enqueueJob } from "~/domain/basics/jobs/enqueue-job.server";
import { toInstant } from "~/domain/basics/places/time-zones";
import { Refused } from "~/domain/basics/problems";
import { changeCampaign, reviseCampaign } from "~/domain/campaigns/change-campaign.server";
import { isSame } from "~/domain/campaigns/compare";
import { campaignById, getCampaign } from "~/domain/campaigns/get-campaign.server";
import { pendingOf, withPending } from "~/domain/campaigns/pending/pending.server";
import { designLock } from "~/domain/campaigns/plan-locks.server";
import { currentContent } from "~/domain/campaigns/revisions.server";
import type { Actor } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { queueAttentionCheck } from "~/domain/mail/queue-mail.server";
import { gameProblem, misfitProblem } from "~/domain/prizes/catalogue/prize-fit.server";
import { transact } from "~db/connection";
import { type Campaign, campaigns, type PendingChange, pendingChanges } from "~db/schema";
import { revisionOf } from "./history.server";
import { signOffObstacle } from "./sign-off.server";

export const dueSchema = z.object({ dueAt: field.localTime, revision: z.number().optional() });

/** From now on the editor's saves are pending. */
export function beginPending(context: Context, actor: Actor, id: string): void {
  changeCampaign(context, { ...actor, editsPending: true }, id, ({ state }) => {
    if (state === "draft") throw new Refused("Nobody sees a draft, so its changes need not wait.");
    return undefined;
  });
}

/** The prizes, the dates or the plan may have changed since it was saved. */
export function obstacleToGoingLive(context: Context, live: Campaign): string | undefined {
  const after = withPending(context, live);
  return (
    (after.templateId === live.templateId ? undefined : designLock(context, after)) ??
    gameProblem(context, after) ??
    misfitProblem(context, after) ??
    signOffObstacle(context, live)
  );
}

/** `seen` is the revision that the member's page showed, so that nobody acts on a colleague's later change. */
function withPendingChange(
  context: Context,
  actor: Actor,
  id: string,
  seen: number | undefined,
  work: (live: Campaign, pending: PendingChange) => void,
): void {
  transact(context.db, () => {
    const live = getCampaign(context, actor, id, "edit");
    const pending = pendingOf(context, id);
    if (!pending) throw new Refused("No change is pending any more.");
    if (seen && !isSame(revisionOf(context, id, seen).content, currentContent(context, pending)))
      throw new Refused("The pending change has changed meanwhile. Look at it again.", undefined, 409);
    work(live, pending);
  });
}

export function putLive(context: Context, actor: Actor, id: string, seen?: number): void {
  withPendingChange(context, actor, id, seen, (live, pending) => {
    const obstacle = obstacleToGoingLive(context, live);
    if (obstacle) throw new Refused(`The change cannot go live. ${obstacle}`, undefined, 409);
    apply(context, actor, pending);
  });
}

/** At a time in the campaign's zone or, with null, only by hand. */
export function schedulePending(
  context: Context,
  actor: Actor,
  id: string,
  localTime: string | null,
  seen?: number,
): void {
  withPendingChange(context, actor, id, seen, ({ timeZone }) => {
    const dueAt = localTime === null ? null : toInstant(localTime, timeZone, "dueAt");
    if (dueAt !== null && dueAt <= context.now())
      throw new Refused("Choose a time that is still to come.", "dueAt");
    context.db.update(pendingChanges).set({ dueAt }).where(eq(pendingChanges.campaignId, id)).run();
    if (dueAt !== null)
      enqueueJob(context, { kind: "pending-due", subject: id, campaignId: id, runAt: dueAt });
    recordAction(context, actor, id, { kind: "pending.scheduled", dueAt, timeZone });
  });
}

export function discardPending(context: Context, actor: Actor, id: string, seen?: number): void {
  withPendingChange(context, actor, id, seen, () => {
    context.db.delete(pendingChanges).where(eq(pendingChanges.campaignId, id)).run();
    recordAction(context, actor, id, { kind: "pending.discarded" });
  });
}

/** One that cannot go live stays pending, and the owner is told. An approval brings this job again. */
export function putLiveWhenDue(context: Context, campaignId: string): boolean {
  return transact(context.db, () => {
    const pending = pendingOf(context, campaignId);
    if (!pending?.dueAt || pending.dueAt > context.now()) return false;
    const live = campaignById(context, campaignId);
    if (obstacleToGoingLive(context, live)) queueAttentionCheck(context, { campaignId });
    else apply(context, { companyId: live.companyId }, pending);
    return true;
  });
}

function apply(
  context: Context,
  who: { companyId: string; membershipId?: string },
  { campaignId, edited, changedBy }: PendingChange,
): void {
  context.db.delete(pendingChanges).where(eq(pendingChanges.campaignId, campaignId)).run();
  context.db.update(campaigns).set(edited).where(eq(campaigns.id, campaignId)).run();
  recordAction(context, who, campaignId, { kind: "pending.published" });
  reviseCampaign(context, campaignId, changedBy ?? who.membershipId);
}
