import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import { detailReport } from "~/domain/analytics/detail-report.server";
import { hasBusyDay } from "~/domain/analytics/heavy-reads.server";
import { campaignReport } from "~/domain/analytics/reports.server";
import { readAside } from "~/domain/basics/read-aside.server";
import { concernsOf } from "~/domain/builder/attention/attention.server";
import { obstacleToResuming, pauseCampaign } from "~/domain/builder/publish-campaign.server";
import { can } from "~/domain/companies/access/actor";
import { withGoogleTraffic } from "~/domain/integrations/google/google-report.server";
import { readsManyLeads } from "~/domain/leads/filter-leads.server";
import { listLeads } from "~/domain/leads/list-leads.server";
import { CampaignTiles } from "~/screens/analytics/campaign-tiles";
import { DetailCard } from "~/screens/analytics/detail-card";
import { ReportHeader } from "~/screens/analytics/range-fields";
import { Widgets } from "~/screens/analytics/widgets";
import { StatusCard } from "~/screens/campaigns/status-card";
import { useCampaign } from "~/screens/campaigns/use-campaign";
import { SourceNotice } from "~/screens/google/source-notice";
import { LeadsCard } from "~/screens/leads/leads-card";
import { pageTitle } from "~/ui/page-heading";
import { requireCampaign } from "~/web/session.server";
import { attemptThenRedirect } from "~/web/toast.server";

export const meta = pageTitle("Status");

export async function loader(args: LoaderFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "view");
  const query = Object.fromEntries(new URL(args.request.url).searchParams);
  const [{ id }, isBusy] = [campaign, hasBusyDay(context, campaign.id)];
  const report = await readAside(context, isBusy, campaignReport, actor, id, query);
  const period = { ...query, start: query.from, end: query.to };
  return {
    report: await withGoogleTraffic(context, actor, [campaign], report),
    detail: await readAside(context, isBusy, detailReport, actor, id, report, period),
    concerns: concernsOf(context, campaign, actor),
    obstacle: obstacleToResuming(context, campaign),
    leads: can(actor, "see-personal-data")
      ? await readAside(context, readsManyLeads(context, id, query), listLeads, actor, id, query)
      : undefined,
  };
}

export function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  return attemptThenRedirect(`/campaigns/${campaign.id}/status`, "Campaign paused.", () =>
    pauseCampaign(context, actor, campaign.id),
  );
}

export default function Status() {
  const { report, detail, concerns, obstacle, leads } = useLoaderData<typeof loader>();
  const { campaign } = useCampaign();
  return (
    <>
      <StatusCard concerns={concerns} obstacle={obstacle} />
      <ReportHeader title="At a glance" report={report} owns={["from", "to"]} />
      <SourceNotice google={report.google} />
      <Widgets report={report}>
        <CampaignTiles report={report} game={campaign.game} />
      </Widgets>
      <DetailCard detail={detail} game={campaign.game} />
      {leads && <LeadsCard campaignId={campaign.id} leads={leads} />}
      <Outlet />
    </>
  );
}
