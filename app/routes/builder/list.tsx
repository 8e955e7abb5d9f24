import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { Paintbrush } from "lucide-react";
import { hasManyCampaigns } from "~/domain/analytics/heavy-reads.server";
import { readAside } from "~/domain/basics/read-aside.server";
import { authorize } from "~/domain/companies/access/actor";
import { editableCampaigns } from "~/screens/campaigns/campaign-rows.server";
import { CampaignTable } from "~/screens/campaigns/campaign-table";
import { ButtonLink } from "~/ui/button";
import { Card } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { PageHeading, pageTitle } from "~/ui/page-heading";
import { Pagination } from "~/ui/table";
import { requireActor } from "~/web/session.server";

export const meta = pageTitle("Editor");

export function loader(args: LoaderFunctionArgs) {
  const { context, request } = args;
  const actor = requireActor(args);
  authorize(actor, "edit");
  return readAside(
    context,
    hasManyCampaigns(context, actor),
    editableCampaigns,
    actor,
    new URL(request.url).search,
  );
}

export default function Builder() {
  const { page, rows } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeading title="Editor" description="Change a campaign's texts, look, form and languages." />
      <Card title="Choose a campaign" flush>
        {rows.length > 0 ? (
          <CampaignTable
            label="Campaigns"
            rows={rows}
            actions={({ id, name }) => (
              <ButtonLink to={id} look="quiet" icon={Paintbrush} small aria-label={`Edit ${name}`}>
                Edit
              </ButtonLink>
            )}
          />
        ) : (
          <EmptyState
            icon={Paintbrush}
            title="Nothing to edit yet"
            text="Make a campaign in the wizard, then shape it here."
          >
            <ButtonLink to="/wizard" look="primary">
              New campaign
            </ButtonLink>
          </EmptyState>
        )}
        <Pagination page={page} label="campaigns" />
      </Card>
    </>
  );
}
