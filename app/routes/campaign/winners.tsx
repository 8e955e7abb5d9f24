import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import { Problem } from "~/domain/basics/problems";
import { getAwardSettings } from "~/domain/prizes/awards/award-settings.server";
import { WINNER_ACTIONS } from "~/screens/winners/winner-actions.server";
import { loadWinners } from "~/screens/winners/winners.server";
import { WinnersTab } from "~/screens/winners/winners-tab";
import { winnersUrl } from "~/screens/winners/winners-url";
import { pageTitle } from "~/ui/page-heading";
import { readPost } from "~/web/read-post.server";
import { requireCampaign } from "~/web/session.server";

export const meta = pageTitle("Winners");

export function loader(args: LoaderFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "view");
  return loadWinners(context, actor, campaign.id, new URL(args.request.url).searchParams);
}

export async function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  const post = await readPost(args.request);
  const [intent = "", id = ""] = (post.fields.get("intent") ?? post.fields.get("form") ?? "").split(":");
  const act = WINNER_ACTIONS.get(intent);
  if (!act) throw new Problem("This form is out of date. Reload the page and try again.", 400);
  const [back, settings] = [winnersUrl(campaign.id, args.request), getAwardSettings(context, campaign)];
  return act({ on: [context, actor, campaign.id], post, id, back, settings });
}

export default function Winners() {
  return (
    <>
      <WinnersTab {...useLoaderData<typeof loader>()} />
      <Outlet />
    </>
  );
}
