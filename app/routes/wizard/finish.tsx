import { type ActionFunctionArgs, type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { publishCampaign } from "~/domain/builder/publish-campaign.server";
import { describeDraft } from "~/domain/builder/wizard/describe-draft.server";
import { finishDraft } from "~/domain/builder/wizard/finish-draft.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { placeAfterPrize } from "~/screens/prizes/next-place.server";
import { FinishStep } from "~/screens/wizard/finish-step";
import { placeToGo, requireDraft, requireStep } from "~/screens/wizard/step.server";
import { readPost } from "~/web/read-post.server";
import { attemptThenRedirect, redirectWithToast } from "~/web/toast.server";

export function loader(args: LoaderFunctionArgs) {
  const { context, actor, draft } = requireStep(args, "finish");
  return describeDraft(context, actor, draft);
}

export async function action(args: ActionFunctionArgs) {
  const { context, actor, draft } = requireDraft(args);
  if (!draft.campaignId) requireStep(args, "finish");
  const post = await readPost(args.request);
  const place = placeToGo(post, draft.id);
  if (place) return redirect(place, 303);

  const id = finishDraft(context, actor, draft.id);
  if (post.fields.get("intent") === "codes")
    return redirectWithToast(placeAfterPrize(context, id), "Campaign successfully created!");
  const [, tab] = /^to ([a-z]+([/#-][a-z]+)*)$/.exec(post.fields.get("intent") ?? "") ?? [];
  if (tab) return redirectWithToast(`/campaigns/${id}/${tab}`, "Campaign successfully created!");
  const next = getCampaign(context, actor, id, "view").calendar ? `/campaigns/${id}/doors` : "/dashboard";
  if (post.fields.get("intent") !== "publish")
    return redirectWithToast(next, "Campaign successfully created!");
  return attemptThenRedirect(`/campaigns/${id}/publishing`, "Campaign successfully created!", () =>
    publishCampaign(context, actor, id),
  );
}

export default function Finish() {
  return <FinishStep {...useLoaderData<typeof loader>()} />;
}
