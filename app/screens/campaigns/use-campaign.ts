import { useRouteLoaderData } from "@remix-run/react";
import type { CampaignSummary } from "~/domain/campaigns/list-campaigns.server";

export type CampaignFrame = {
  campaign: CampaignSummary;
  canEdit: boolean;
  canCreate: boolean;
  canMail: boolean;
  isHeldToApproval: boolean;
  namesFormerClient: boolean;
  linksAreLocal: boolean;
};

/** What the campaign's layout route has loaded, for the tabs and dialogs inside it. */
export const useCampaign = () => useRouteLoaderData("routes/campaign/layout") as CampaignFrame;
