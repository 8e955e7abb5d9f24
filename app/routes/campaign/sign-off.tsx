import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { Problem } from "~/domain/basics/problems";
import { setNeedsSignOff, setProofLink, signOffRuleSchema } from "~/domain/builder/changes/sign-off.server";
import { loadSignOff } from "~/screens/changes/changes.server";
import { SignOffCards } from "~/screens/changes/sign-off-cards";
import { pageTitle } from "~/ui/page-heading";
import { handleForm } from "~/web/form.server";
import { onlyChanges } from "~/web/only-changes.server";
import { readPost } from "~/web/read-post.server";
import { requireCampaign } from "~/web/session.server";
import { redirectWithToast } from "~/web/toast.server";

export const meta = pageTitle("Sign-off");

export function loader(args: LoaderFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "view");
  return loadSignOff(context, actor, campaign);
}

export async function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  const here = `/campaigns/${campaign.id}/sign-off`;
  const post = await readPost(args.request);
  const intent = post.fields.get("intent") ?? post.fields.get("form");
  if (intent === "open" || intent === "revoke") {
    setProofLink(context, actor, campaign.id, intent === "open");
    return redirectWithToast(here, intent === "open" ? "The link is ready." : "The link no longer works.");
  }
  if (intent !== "sign-off")
    throw new Problem("This form is out of date. Reload the page and try again.", 400);
  return handleForm(onlyChanges(post, { needsSignOff: campaign.needsSignOff }), signOffRuleSchema, (form) => {
    setNeedsSignOff(context, actor, campaign.id, form.needsSignOff);
    return redirectWithToast(here, "Approval setting saved");
  });
}

export default function SignOff() {
  return <SignOffCards {...useLoaderData<typeof loader>()} />;
}
