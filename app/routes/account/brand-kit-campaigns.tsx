import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { counted } from "~/domain/basics/text/counted";
import { campaignsBehindKit, updateFromKit } from "~/domain/campaigns/brand/kits.server";
import { KitCampaignsDialog } from "~/screens/brand/kit-campaigns-dialog";
import { requireKit } from "~/screens/brand/kit-page.server";
import { readPost } from "~/web/read-post.server";
import { reportThenRedirect } from "~/web/toast.server";

export function loader(args: LoaderFunctionArgs) {
  const { context, actor, owner } = requireKit(args, "manage-company");
  return { campaigns: campaignsBehindKit(context, actor, owner) };
}

export async function action(args: ActionFunctionArgs) {
  const { context, actor, owner, url } = requireKit(args, "manage-company");
  const ticked = (await readPost(args.request)).fields.getAll("campaigns");
  return reportThenRedirect(
    url,
    async () => `Updated ${counted(updateFromKit(context, actor, owner, ticked), "campaign")}`,
  );
}

export default function BrandKitCampaigns() {
  return <KitCampaignsDialog {...useLoaderData<typeof loader>()} />;
}
