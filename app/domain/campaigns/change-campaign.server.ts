import { eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import type { Actor } from "~/domain/companies/access/actor";
import { emit } from "~/domain/events/emit";
import { transact } from "~db/connection";
import type { Campaign } from "~db/schema";
import { campaigns } from "~db/schema";
import type { Content } from "./content";
import { campaignById, getCampaign } from "./get-campaign.server";
import { isHeldToApproval, refuseUnapproved } from "./pending/held-to-approval";
import { refuseUnlessSignable, storePending } from "./pending/pending.server";
import { currentContent } from "./revisions.server";
import { canBeArchived, statusOf } from "./status";

/** Checks the right to edit, applies the change and cuts a revision, all under one lock. */
export function changeCampaign(
  context: Context,
  actor: Actor,
  id: string,
  change: (campaign: Campaign) => Partial<Campaign> | undefined,
): void {
  transact(context.db, () => {
    const campaign = getCampaign(context, actor, id, "edit");
    const isGuarded = isHeldToApproval(campaign) && !actor.editsPending;
    const before = isGuarded ? revisedContent(context, id) : undefined;
    const columns = change(campaign);
    if (actor.editsPending) {
      storePending(context, actor, campaignById(context, id), { ...campaign, ...columns });
      emit(context, { name: "pending.changed", campaignId: id });
      return;
    }
    // One that is published or given a later end comes out of the archive.
    const isOpen = !canBeArchived(statusOf({ ...campaign, ...columns }, context.now()));
    const changed = isOpen && campaign.archivedAt !== null ? { ...columns, archivedAt: null } : columns;
    if (changed) context.db.update(campaigns).set(changed).where(eq(campaigns.id, id)).run();
    if (before) refuseUnapproved(before, revisedContent(context, id, actor.membershipId));
    else reviseCampaign(context, id, actor.membershipId);
  });
}

/** Also asked before a change, so that what came from elsewhere, such as a client's new name, never blocks a pause. */
function revisedContent(context: Context, id: string, by?: string): Content {
  reviseCampaign(context, id, by);
  return currentContent(context, campaignById(context, id));
}

/** `changeCampaign` for the page and the game, whose changes can be kept pending. */
export const editCampaign: typeof changeCampaign = (context, actor, id, change) =>
  changeCampaign(context, actor, id, (campaign) => {
    const columns = change(campaign);
    refuseUnlessSignable(actor, campaign, columns);
    return columns;
  });

/** Follows every change to a campaign or its prizes, in the same transaction. `by` is a membership. */
export const reviseCampaign = (context: Context, campaignId: string, by?: string): void =>
  emit(context, { name: "campaign.changed", campaignId, by });
