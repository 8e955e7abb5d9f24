// A published campaign can have one pending change. An actor that `editsPending` sees it, and writes to it.
import { isDeepStrictEqual } from "node:util";
import { eq, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { Refused } from "~/domain/basics/problems";
import type { Actor } from "~/domain/companies/access/actor";
import { perDatabase } from "~db/connection";
import { type Campaign, type PendingChange, pendingChanges } from "~db/schema";
import { editsOf } from "./edits";
import { isHeldToApproval } from "./held-to-approval";

const ofCampaign = perDatabase((db) =>
  db
    .select()
    .from(pendingChanges)
    .where(eq(pendingChanges.campaignId, sql.placeholder("campaignId")))
    .prepare(),
);

export const pendingOf = ({ db }: Context, campaignId: string): PendingChange | undefined =>
  ofCampaign(db).get({ campaignId });

/** The campaign as it will be once its pending change is live. */
export function withPending(context: Context, live: Campaign): Campaign {
  const pending = pendingOf(context, live.id);
  return pending ? { ...live, ...pending.edited, revisionId: pending.revisionId ?? live.revisionId } : live;
}

/** Whether the editor's saves are pending without being asked to. */
export const keepsPending = (context: Context, campaign: Campaign): boolean =>
  campaign.state !== "draft" && (campaign.needsSignOff || pendingOf(context, campaign.id) !== undefined);

/** Joins the caller's transaction. */
export function storePending({ db }: Context, actor: Actor, live: Campaign, edited: Campaign): void {
  const change = { edited: editsOf(edited), changedBy: actor.membershipId };
  db.insert(pendingChanges)
    .values({ ...change, campaignId: live.id, base: editsOf(live) })
    .onConflictDoUpdate({ target: pendingChanges.campaignId, set: change })
    .run();
}

/** For what could be kept pending. Where the client approves changes, it must be. */
export function refuseUnlessSignable(actor: Actor, campaign: Campaign, columns?: Partial<Campaign>): void {
  if (!isHeldToApproval(campaign) || actor.editsPending) return;
  if (isDeepStrictEqual(editsOf({ ...campaign, ...columns }), editsOf(campaign))) return;
  throw new Refused(
    `"${campaign.name}" needs its client's approval before a change of its page or game goes live. Make the change in the editor or the game settings, where it is kept pending.`,
    undefined,
    409,
  );
}
