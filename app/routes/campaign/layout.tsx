import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import { canMail } from "~/domain/basics/sender-of.server";
import { listLeftovers } from "~/domain/builder/copies/leftovers.server";
import { summarize } from "~/domain/campaigns/list-campaigns.server";
import { isHeldToApproval } from "~/domain/campaigns/pending/held-to-approval";
import { can } from "~/domain/companies/access/actor";
import { CampaignHeader } from "~/screens/campaigns/campaign-header";
import type { CampaignFrame } from "~/screens/campaigns/use-campaign";
import { ApprovalNotice } from "~/screens/changes/approval-notice";
import { LeftoverNotice } from "~/screens/copies/leftover-notice";
import { NamesLanguage } from "~/ui/long-words";
import { requireCampaign } from "~/web/session.server";

export function loader(args: LoaderFunctionArgs): CampaignFrame {
  const { context, actor, campaign } = requireCampaign(args, "view");
  const canEdit = can(actor, "edit");
  const left = canEdit && campaign.state === "draft" ? listLeftovers(context, actor, campaign.id) : undefined;
  return {
    campaign: summarize(context, campaign),
    canEdit,
    canCreate: can(actor, "create-campaign"),
    namesFormerClient: Boolean(left?.named.length),
    canMail: canMail(context, campaign),
    isHeldToApproval: isHeldToApproval(campaign),
    linksAreLocal: context.settings.linksAreLocal,
  };
}

export default function CampaignLayout() {
  const frame = useLoaderData<typeof loader>();
  return (
    <NamesLanguage.Provider value={frame.campaign.language}>
      <CampaignHeader {...frame} />
      <LeftoverNotice />
      <ApprovalNotice />
      <Outlet />
    </NamesLanguage.Provider>
  );
}
