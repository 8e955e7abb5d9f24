import { eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { Refused } from "~/domain/basics/problems";
import type { Actor } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { transact } from "~db/connection";
import { campaigns } from "~db/schema";
import { getCampaign } from "./get-campaign.server";
import { canBeArchived, statusOf } from "./status";

/** Puts a campaign out of the dashboard's lists, or back. Visitors and winners notice nothing. */
export function setArchived(context: Context, actor: Actor, id: string, isArchived: boolean): void {
  const { db, now } = context;
  transact(db, () => {
    const campaign = getCampaign(context, actor, id, "edit");
    if (isArchived === (campaign.archivedAt !== null)) return;
    if (isArchived && !canBeArchived(statusOf(campaign, now())))
      throw new Refused("Only a draft or a campaign that has ended can be archived.", undefined, 409);
    db.update(campaigns)
      .set({ archivedAt: isArchived ? now() : null })
      .where(eq(campaigns.id, id))
      .run();
    recordAction(context, actor, id, { kind: "campaign.archived", isOn: isArchived });
  });
}
