import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import { ArrowLeft } from "lucide-react";
import { chooseSlug, linksOf, slugSchema } from "~/domain/campaigns/links/manage-links.server";
import { FurtherLinksCard, MainLinkCard } from "~/screens/campaigns/link-cards";
import { LocalLinkNotice } from "~/screens/campaigns/share-link";
import { useCampaign } from "~/screens/campaigns/use-campaign";
import { ButtonLink } from "~/ui/button";
import { pageTitle } from "~/ui/page-heading";
import { handleForm } from "~/web/form.server";
import { readPost } from "~/web/read-post.server";
import { requireCampaign } from "~/web/session.server";
import { redirectWithToast } from "~/web/toast.server";

export const meta = pageTitle("Links");

export function loader(args: LoaderFunctionArgs) {
  const { context, campaign } = requireCampaign(args, "view");
  return { slug: campaign.slug, links: linksOf(context, campaign) };
}

export async function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  return handleForm(await readPost(args.request), slugSchema, ({ slug }) => {
    chooseSlug(context, actor, campaign.id, slug);
    return redirectWithToast(`/campaigns/${campaign.id}/publishing/links`, "Link saved");
  });
}

export default function Links() {
  const { slug, links } = useLoaderData<typeof loader>();
  const { campaign, linksAreLocal } = useCampaign();
  return (
    <div className="max-w-3xl space-y-6">
      <div>
        <ButtonLink to={`/campaigns/${campaign.id}/publishing`} icon={ArrowLeft} small>
          Back to publishing
        </ButtonLink>
      </div>
      {linksAreLocal && <LocalLinkNotice />}
      <MainLinkCard slug={slug} />
      <FurtherLinksCard links={links} />
      <Outlet />
    </div>
  );
}
