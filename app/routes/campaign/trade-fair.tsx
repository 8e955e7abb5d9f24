import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { Problem } from "~/domain/basics/problems";
import { FAIR_LINKS, setFairLink } from "~/domain/campaigns/fair-links.server";
import { describeFair } from "~/screens/fair/fair.server";
import { FairCards } from "~/screens/fair/fair-cards";
import { pageTitle } from "~/ui/page-heading";
import { readPost } from "~/web/read-post.server";
import { requireCampaign } from "~/web/session.server";
import { redirectWithToast } from "~/web/toast.server";

export const meta = pageTitle("Trade fair");

export function loader(args: LoaderFunctionArgs) {
  const { context, campaign } = requireCampaign(args, "edit");
  return describeFair(context, campaign);
}

export async function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  const [verb, named] = ((await readPost(args.request)).fields.get("intent") ?? "").split(":");
  const link = FAIR_LINKS.find((each) => each === named);
  if (!link) throw new Problem("This form is out of date. Reload the page and try again.", 400);
  setFairLink(context, actor, campaign.id, link, verb === "open");
  return redirectWithToast(
    `/campaigns/${campaign.id}/publishing/trade-fair`,
    verb === "open" ? "The link is ready." : "The link no longer works.",
  );
}

export default function TradeFair() {
  return <FairCards {...useLoaderData<typeof loader>()} />;
}
