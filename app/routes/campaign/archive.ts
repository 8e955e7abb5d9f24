import { type ActionFunctionArgs, type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { setArchived } from "~/domain/campaigns/archive-campaign.server";
import { readPost } from "~/web/read-post.server";
import { requireCampaign } from "~/web/session.server";
import { attemptThenRedirect } from "~/web/toast.server";

export function loader(args: LoaderFunctionArgs) {
  requireCampaign(args, "edit");
  return redirect("/campaigns");
}

/** Leads back to the list as it was filtered, but to its first page, since a later one may be gone. */
export async function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  const isArchived = (await readPost(args.request)).fields.get("intent") !== "unarchive";
  const url = new URL(args.request.url);
  for (const page of ["inactive", "archived"]) url.searchParams.delete(page);
  const done = isArchived ? "Campaign archived." : "Campaign taken out of the archive.";
  return attemptThenRedirect(`/campaigns${url.search}`, done, () =>
    setArchived(context, actor, campaign.id, isArchived),
  );
}
