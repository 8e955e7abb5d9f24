import type { Context } from "~/domain/basics/context";
import { Refused } from "~/domain/basics/problems";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { type CampaignFilter, runningState } from "~/domain/campaigns/list-campaigns.server";
import { publishingLock } from "~/domain/campaigns/plan-locks.server";
import { type Actor, authorize } from "~/domain/companies/access/actor";
import { refuseIf } from "~/domain/companies/billing/plan-guards.server";
import { expectStart } from "~/domain/integrations/campaign-clock.server";
import { transact } from "~db/connection";
import type { Campaign } from "~db/schema";
import { signOffObstacle } from "./changes/sign-off.server";
import { checkSetup } from "./setup.server";

/** Publishes a draft or resumes a paused campaign. Doing it twice is harmless. */
export function publishCampaign(context: Context, actor: Actor, id: string): void {
  changeCampaign(context, actor, id, (campaign) => {
    if (campaign.state === "published") return undefined;
    refuseIf(publishingLock(context, campaign));
    const problem = Object.values(checkSetup(context, campaign)).find(Boolean);
    if (problem) throw new Refused(`The campaign is not ready. ${problem}`);
    const unsigned = campaign.state === "draft" && signOffObstacle(context, campaign);
    if (unsigned) throw new Refused(`The campaign cannot be published. ${unsigned}`, undefined, 409);
    if (campaign.state === "draft") expectStart(context, campaign);
    return { state: "published" };
  });
}

/** What would keep this campaign from being resumed, if it were paused now. */
export const obstacleToResuming = (context: Context, campaign: Campaign): string | undefined =>
  publishingLock(context, campaign) ?? Object.values(checkSetup(context, campaign)).find(Boolean);

/** Pauses every live campaign in the actor's scope that the filter lets through, and says how many. */
export function pauseAll(
  context: Context,
  actor: Actor,
  filter: CampaignFilter = {},
  withScheduled = false,
): number {
  authorize(actor, "edit");
  return transact(context.db, () => {
    const { live, scheduled } = runningState(context, actor, filter);
    const all = withScheduled ? [...live, ...scheduled] : live;
    for (const { id } of all) pauseCampaign(context, actor, id);
    return all.length;
  });
}

export function pauseCampaign(context: Context, actor: Actor, id: string): void {
  changeCampaign(context, actor, id, (campaign) => {
    if (campaign.state === "draft") throw new Refused("This campaign has not been published.");
    return { state: "paused" };
  });
}
