import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import { setWithdrawn } from "~/domain/leads/entry-codes/batches.server";
import {
  codeRulesSchema,
  formOfCodeRules,
  updateCodeRules,
} from "~/domain/leads/entry-codes/code-rules.server";
import { BatchesCard } from "~/screens/entry-codes/batches-card";
import { CodeRulesForm } from "~/screens/entry-codes/code-rules-form";
import { describeEntryCodes } from "~/screens/entry-codes/entry-codes.server";
import { LookUpCard } from "~/screens/entry-codes/look-up-card";
import { pageTitle } from "~/ui/page-heading";
import { handleForm } from "~/web/form.server";
import { onlyChanges } from "~/web/only-changes.server";
import { readPost } from "~/web/read-post.server";
import { requireCampaign } from "~/web/session.server";
import { attemptThenRedirect, redirectWithToast } from "~/web/toast.server";

export const meta = pageTitle("Entry codes");

export function loader(args: LoaderFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "view");
  return describeEntryCodes(
    context,
    actor,
    campaign,
    new URL(args.request.url).searchParams.get("code") ?? "",
  );
}

export async function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  const post = await readPost(args.request);
  const here = `/campaigns/${campaign.id}/entries/codes`;
  const [intent, batchId] = (post.fields.get("intent") ?? "").split(":");
  if (intent === "restore")
    return attemptThenRedirect(here, "The codes can be used again.", () =>
      setWithdrawn(context, actor, campaign.id, Number(batchId), false),
    );
  return handleForm(onlyChanges(post, formOfCodeRules(campaign.entryRules)), codeRulesSchema, (form) => {
    updateCodeRules(context, actor, campaign.id, form);
    return redirectWithToast(here, "Code rules saved.");
  });
}

export default function EntryCodes() {
  const { fields, hasRounds, batches, warning, lookUp } = useLoaderData<typeof loader>();
  return (
    <>
      <CodeRulesForm fields={fields} hasRounds={hasRounds} />
      <BatchesCard batches={batches} warning={warning} />
      {batches.length > 0 && <LookUpCard {...lookUp} />}
      <Outlet />
    </>
  );
}
