import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { countryOptions } from "~/domain/basics/places/countries";
import { getClient, updateClient } from "~/domain/campaigns/manage-clients.server";
import { clientSchema } from "~/domain/companies/clients/client-schema";
import { ClientDialog } from "~/screens/clients/client-dialog";
import { handleForm } from "~/web/form.server";
import { onlyChanges } from "~/web/only-changes.server";
import { readPost } from "~/web/read-post.server";
import { requireActor } from "~/web/session.server";
import { redirectWithToast } from "~/web/toast.server";

export const handle = { takesFiles: true };

export function loader(args: LoaderFunctionArgs) {
  const { context, params } = args;
  const { name, logo, domain, language, imprint } = getClient(
    context,
    requireActor(args),
    params.clientId ?? "",
    "manage-company",
  );
  return {
    fields: { name, logo, domain, language, ...imprint },
    countries: countryOptions(),
    serverName: new URL(context.settings.publicUrl).hostname,
  };
}

export async function action(args: ActionFunctionArgs) {
  const { context, request, params } = args;
  const actor = requireActor(args);
  const { id } = getClient(context, actor, params.clientId ?? "", "manage-company");
  const post = await readPost(request, { context, actor });
  return handleForm(onlyChanges(post, loader(args).fields), clientSchema, (form) => {
    updateClient(context, actor, id, form, new URL(request.url).hostname);
    return redirectWithToast("/account/companies", "Client company successfully updated!");
  });
}

export default function EditClient() {
  return (
    <ClientDialog title="Edit Client Company" submit="Save changes" {...useLoaderData<typeof loader>()} />
  );
}
