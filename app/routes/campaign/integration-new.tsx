import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { Problem } from "~/domain/basics/problems";
import { CATEGORIES, isShop, PROVIDERS, takesKeys } from "~/domain/integrations/catalog";
import { addIntegration } from "~/domain/integrations/connect.server";
import { streamSchema } from "~/domain/integrations/google/google-schema";
import { saveStream } from "~/domain/integrations/google/streams.server";
import { newIntegrationSchema } from "~/domain/integrations/integration-schema";
import { offerProvider } from "~/domain/integrations/offer-provider.server";
import { NewIntegrationDialog } from "~/screens/integrations/new-dialog";

import { handleForm } from "~/web/form.server";
import { readPost } from "~/web/read-post.server";
import { requireCampaign } from "~/web/session.server";
import { redirectWithToast } from "~/web/toast.server";

function chosenIn<Id extends string>(
  request: Request,
  name: string,
  choices: Record<Id, unknown>,
): Id | undefined {
  const asked = new URL(request.url).searchParams.get(name) ?? "";
  return Object.hasOwn(choices, asked) ? (asked as Id) : undefined;
}

export function loader(args: LoaderFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  const provider = chosenIn(args.request, "provider", PROVIDERS);
  return {
    category: provider ? PROVIDERS[provider].category : chosenIn(args.request, "category", CATEGORIES),
    offer: provider && offerProvider(context, actor, campaign.id, provider),
  };
}

export async function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  const provider = chosenIn(args.request, "provider", PROVIDERS);
  if (!provider) throw new Problem("Go back and choose a provider first.", 400);
  const tab = `/campaigns/${campaign.id}/integrations`;
  const post = await readPost(args.request);
  if (!takesKeys(provider)) {
    return handleForm(post, streamSchema, async (form) => {
      await saveStream(context, actor, campaign.id, form);
      return redirectWithToast(tab, "Google Analytics added");
    });
  }
  return handleForm(post, newIntegrationSchema, async (form) => {
    const connectionId = form.connectionId === "new" ? "" : form.connectionId;
    const id = await addIntegration(context, actor, campaign.id, provider, { ...form, connectionId });
    const { name, target } = PROVIDERS[provider];
    return redirectWithToast(target || isShop(provider) ? `${tab}/${id}` : tab, `${name} connected`);
  });
}

export default function NewIntegration() {
  return <NewIntegrationDialog {...useLoaderData<typeof loader>()} />;
}
