import { eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import type { Actor } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { emit } from "~/domain/events/emit";
import { type Campaign, campaigns } from "~db/schema";
import { clientOfCampaign } from "./sponsor.server";

/**
 * Gives a campaign to another client, or with null to the company itself, in the caller's transaction.
 * The links that open it without a login end, since the former client holds them.
 */
export function moveCampaign(
  context: Context,
  actor: Actor,
  campaign: Campaign,
  clientId: string | null,
): void {
  if (clientId === campaign.clientId) return;
  const [from, to] = [campaign, { ...campaign, clientId }].map(
    (each) => clientOfCampaign(context, each)?.name,
  );
  context.db
    .update(campaigns)
    .set({
      clientId,
      reportToken: null,
      clientToken: null,
      kioskToken: null,
      screenToken: null,
      proofToken: null,
      takenKit: null,
    })
    .where(eq(campaigns.id, campaign.id))
    .run();
  const endedLinks = Boolean(
    campaign.reportToken ??
      campaign.clientToken ??
      campaign.kioskToken ??
      campaign.screenToken ??
      campaign.proofToken,
  );
  recordAction(context, actor, campaign.id, { kind: "campaign.moved", from, to, endedLinks });
  emit(context, { name: "campaign.moved", campaignId: campaign.id, clientId, actor });
}
