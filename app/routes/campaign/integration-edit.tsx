import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useActionData, useLoaderData } from "@remix-run/react";
import { counted } from "~/domain/basics/text/counted";
import { PROVIDERS } from "~/domain/integrations/catalog";
import { getOptions, saveOptions } from "~/domain/integrations/choose-options.server";
import { changeKeys } from "~/domain/integrations/connect.server";
import { getIntegration } from "~/domain/integrations/connections.server";
import { keysSchema, optionsSchema } from "~/domain/integrations/integration-schema";
import { sendExistingLeads } from "~/domain/integrations/mailing-lists/send-existing.server";
import { EditDialog, keyValuesOf } from "~/screens/integrations/edit-dialog";
import { type FormReply, handleForm } from "~/web/form.server";
import { onlyChanges } from "~/web/only-changes.server";
import { readPost } from "~/web/read-post.server";
import { requireCampaign } from "~/web/session.server";
import { redirectWithToast, reportThenRedirect } from "~/web/toast.server";

export function loader(args: LoaderFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  return getOptions(context, actor, campaign.id, args.params.integrationId ?? "");
}

export async function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  const { integrationId = "" } = args.params;
  const on = [context, actor, campaign.id, integrationId] as const;
  const tab = `/campaigns/${campaign.id}/integrations`;
  const post = await readPost(args.request);
  const { name, target } = PROVIDERS[getIntegration(...on, "direct").provider];
  if (post.fields.get("intent") === "send-existing") {
    return reportThenRedirect(tab, async () => {
      const total = await sendExistingLeads(...on);
      return total > 0
        ? `${counted(total, "lead")} queued for ${name}`
        : "No lead has agreed to marketing yet.";
    });
  }
  // Asks the service, so a post that has no use for the answer is spared the wait.
  const stored = post.drawn ? await loader(args) : undefined;
  if (post.fields.get("form") === "keys") {
    return handleForm(onlyChanges(post, stored ? keyValuesOf(stored) : {}), keysSchema, async (form) => {
      await changeKeys(...on, form);
      return redirectWithToast(tab, "Connection saved");
    });
  }
  return handleForm(stored?.values ? onlyChanges(post, stored.values) : post, optionsSchema, async (form) =>
    (await saveOptions(...on, form))
      ? redirectWithToast(`${tab}/${integrationId}`, `${target?.label} saved. Now check its fields.`)
      : redirectWithToast(tab, "Integration saved"),
  );
}

export default function EditIntegration() {
  const areKeysRefused = (useActionData<FormReply>() as FormReply | undefined)?.form === "keys";
  return <EditDialog choices={useLoaderData<typeof loader>()} areKeysRefused={areKeysRefused} />;
}
