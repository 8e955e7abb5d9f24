import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import { Plus } from "lucide-react";
import { hasManyCampaigns } from "~/domain/analytics/heavy-reads.server";
import { readAside } from "~/domain/basics/read-aside.server";
import { CampaignLists, NewCampaignLink } from "~/screens/campaigns/campaign-lists";
import { loadLists } from "~/screens/campaigns/campaign-lists.server";
import { ListFilters, ListViews } from "~/screens/campaigns/list-controls";
import { TimelineCard } from "~/screens/campaigns/timeline";
import { DraftList } from "~/screens/wizard/draft-list";
import { ButtonLink } from "~/ui/button";
import { PageHeading, pageTitle } from "~/ui/page-heading";
import { QueryProblems } from "~/ui/query";
import { requireActor } from "~/web/session.server";

export const meta = pageTitle("Campaigns");

export function loader(args: LoaderFunctionArgs) {
  const [{ context, request }, actor] = [args, requireActor(args)];
  return readAside(context, hasManyCampaigns(context, actor), loadLists, actor, new URL(request.url).search);
}

export default function Campaigns() {
  const lists = useLoaderData<typeof loader>();
  const { canCreate } = lists.rights;
  return (
    <>
      <PageHeading title="Campaigns">
        {canCreate && (
          <ButtonLink to="/wizard" look="primary" icon={Plus}>
            New campaign
          </ButtonLink>
        )}
      </PageHeading>
      {lists.hasAny && (
        <div className="-mt-2 space-y-4">
          <ListViews {...lists} />
          <ListFilters {...lists} />
        </div>
      )}
      <QueryProblems problems={lists.problems} />
      <CampaignLists {...lists} />
      {lists.timeline && <TimelineCard timeline={lists.timeline} />}
      <DraftList drafts={lists.drafts} />
      {canCreate && lists.query.view === "tables" && <NewCampaignLink />}
      <Outlet />
    </>
  );
}
