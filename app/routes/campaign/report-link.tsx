import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { campaignAsHolder } from "~/domain/analytics/client-report/report-holder.server";
import { sharingOf } from "~/domain/analytics/client-report/share-report.server";
import { openReportLink, revokeReportLink } from "~/domain/analytics/report-link.server";
import { campaignById } from "~/domain/campaigns/get-campaign.server";
import { ReportSharing } from "~/screens/analytics/report-sharing";
import { useCampaign } from "~/screens/campaigns/use-campaign";
import { Dialog } from "~/ui/dialog";
import { requireCampaign } from "~/web/session.server";
import { shareReport } from "~/web/share-report.server";

export function loader(args: LoaderFunctionArgs) {
  const { context, campaign } = requireCampaign(args, "edit");
  return sharingOf(context, campaignAsHolder(context, campaign));
}

export function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  return shareReport(context, actor, args.request, {
    path: `/campaigns/${campaign.id}/status/report`,
    holder: () => campaignAsHolder(context, campaignById(context, campaign.id)),
    setLink: (isOpen) => (isOpen ? openReportLink : revokeReportLink)(context, actor, campaign.id),
  });
}

export default function ReportLink() {
  return (
    <Dialog title="Report for your client" closeTo="../status">
      <p className="text-stone-700">
        Anyone with the link can read and print this campaign's current figures, under the client's logo. It
        needs no login, and shows no names or addresses.
      </p>
      <ReportSharing {...useLoaderData<typeof loader>()} linksAreLocal={useCampaign().linksAreLocal} />
    </Dialog>
  );
}
