import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Link, Outlet, useLoaderData } from "@remix-run/react";
import { Plug, Plus } from "lucide-react";
import { idsOf } from "~/domain/basics/ids-of";
import { Problem } from "~/domain/basics/problems";
import { featureLock } from "~/domain/companies/billing/plan-guards.server";
import { PROVIDERS } from "~/domain/integrations/catalog";
import { controlsOf, listRows } from "~/domain/integrations/controls.server";
import { PlanLock } from "~/screens/billing/plan-lock";
import { useCampaign } from "~/screens/campaigns/use-campaign";
import { ChoiceLinks } from "~/screens/integrations/choice-links";
import { IntegrationTable } from "~/screens/integrations/integration-table";
import { ButtonLink } from "~/ui/button";
import { Card } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { pageTitle } from "~/ui/page-heading";
import { readPost } from "~/web/read-post.server";
import { requireCampaign } from "~/web/session.server";
import { reportThenRedirect } from "~/web/toast.server";

export const meta = pageTitle("Integrations");

export function loader(args: LoaderFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "view");
  return {
    rows: listRows(context, actor, campaign.id),
    lock: featureLock(context, actor, "integrations"),
  };
}

export async function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  const [intent, id] = (await readPost(args.request)).fields.get("intent")?.split(" ") ?? [];
  return reportThenRedirect(`/campaigns/${campaign.id}/integrations`, async () => {
    if (!id || (intent !== "test" && intent !== "pause" && intent !== "resume"))
      throw new Problem("This button is not known. Reload the page and try again.", 400);
    return controlsOf(id)[intent](context, actor, campaign.id);
  });
}

export default function Integrations() {
  const { rows, lock } = useLoaderData<typeof loader>();
  const { canEdit } = useCampaign();
  const mayAdd = canEdit && !lock;
  const choices = idsOf(PROVIDERS).map((id) => ({ ...PROVIDERS[id], to: `new?provider=${id}` }));
  const add = mayAdd && (
    <ButtonLink to="new" preventScrollReset look="primary" icon={Plus} small>
      New integration
    </ButtonLink>
  );
  return (
    <>
      <PlanLock lock={lock} />
      <Card
        title="Integrations"
        description="Deliveries leave in the background, and are tried again if a service is down."
        actions={add}
        flush
      >
        {rows.length > 0 ? (
          <IntegrationTable rows={rows} canEdit={canEdit} />
        ) : (
          <>
            <EmptyState
              icon={Plug}
              title="No integrations yet"
              text="Bring this campaign's leads and news to the tools that you already work in."
            />
            {mayAdd && (
              <ChoiceLinks choices={choices} className="px-5 pb-6 sm:px-6 md:grid-cols-2 xl:grid-cols-3" />
            )}
          </>
        )}
      </Card>
      {canEdit && (
        <p className="px-1 text-sm text-stone-600">
          A shop or till that is not connected?{" "}
          <Link to="orders" preventScrollReset className="link">
            Import its orders
          </Link>{" "}
          to see what the prizes' codes have earned.
        </p>
      )}
      <Outlet />
    </>
  );
}
