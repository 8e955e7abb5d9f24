import type { LoaderFunctionArgs, MetaFunction } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { Printer } from "lucide-react";
import { holderOfLink } from "~/domain/analytics/client-report/report-holder.server";
import { hasBusyDay } from "~/domain/analytics/heavy-reads.server";
import { sharedReport } from "~/domain/analytics/report-link.server";
import { readAside } from "~/domain/basics/read-aside.server";
import { CampaignTiles, Statistics } from "~/screens/analytics/campaign-tiles";
import { ReportHeader } from "~/screens/analytics/range-fields";
import { Widgets } from "~/screens/analytics/widgets";
import { StatusBadge } from "~/screens/campaigns/status-badge";
import { RedeemedWhere } from "~/screens/winners/redeemed-where";
import { Button } from "~/ui/button";
import { Card } from "~/ui/card";
import { LongWords } from "~/ui/long-words";
import { Picture } from "~/ui/picture";
import { useIsFromServer } from "~/ui/use-is-from-server";

export const meta: MetaFunction<typeof loader> = ({ data }) => [
  { title: data ? `Report: ${data.campaign.name}` : "Report" },
  { name: "robots", content: "noindex" },
];

export function loader({ context, request, params }: LoaderFunctionArgs) {
  const [token, asked] = [params.token ?? "", Object.fromEntries(new URL(request.url).searchParams)];
  const { campaignId } = holderOfLink(context, token) ?? {};
  return readAside(
    context,
    Boolean(campaignId && hasBusyDay(context, campaignId)),
    sharedReport,
    token,
    asked,
  );
}

export default function Report() {
  const { campaign, client, report, branches } = useLoaderData<typeof loader>();
  const canPrint = !useIsFromServer();
  const [, ...moreOfGame] = report.game ?? [];
  return (
    <main className="mx-auto w-full max-w-6xl space-y-6 px-4 py-8 [print-color-adjust:exact] sm:px-6 sm:py-12 print:max-w-none print:space-y-4 print:p-0 print:[zoom:0.85] print:**:shadow-none">
      <header className="flex flex-wrap items-center gap-4 border-line border-b pb-6">
        <Picture
          picture={client.logo}
          name={client.name}
          color={client.color}
          className="size-16 text-2xl sm:size-20"
        />
        <div className="min-w-0 flex-1 max-sm:order-last max-sm:basis-full">
          <p className="font-semibold text-accent-700 text-sm">Campaign report for {client.name}</p>
          <h1 className="font-bold text-2xl text-stone-900 tracking-tight sm:text-3xl">
            <LongWords text={campaign.name} language={campaign.language} />
          </h1>
          <p className="mt-1 flex flex-wrap items-center gap-x-3 gap-y-1 text-sm text-stone-600">
            <StatusBadge {...campaign} />
            {campaign.game}, {campaign.runsFrom} to {campaign.runsTo} ({campaign.timeZone})
          </p>
        </div>
        {canPrint && (
          <Button icon={Printer} onClick={() => print()} className="ml-auto print:hidden">
            Print
          </Button>
        )}
      </header>
      <ReportHeader title="At a glance" report={report} />
      <Widgets report={report}>
        <CampaignTiles report={report} game={campaign.game} />
      </Widgets>
      {moreOfGame.length > 0 && (
        <Card title={`${campaign.game} in detail`}>
          <Statistics statistics={moreOfGame} />
        </Card>
      )}
      <RedeemedWhere branches={branches} />
    </main>
  );
}
