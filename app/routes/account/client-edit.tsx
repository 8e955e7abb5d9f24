import { type ActionFunctionArgs, type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { z } from "zod";
import { countryOptions } from "~/domain/basics/places/countries";
import {
  campaignsNamedAfter,
  enteredDomain,
  getClient,
  updateClient,
} from "~/domain/campaigns/manage-clients.server";
import { proveDomain, recordToPublish } from "~/domain/campaigns/prove-domain.server";
import { can } from "~/domain/companies/access/actor";
import { clientSchema } from "~/domain/companies/clients/client-schema";
import { ClientDialog } from "~/screens/clients/client-dialog";
import { DomainDialog } from "~/screens/clients/domain-dialog";
import { handleForm } from "~/web/form.server";
import { onlyChanges } from "~/web/only-changes.server";
import { readPost } from "~/web/read-post.server";
import { requireActor } from "~/web/session.server";
import { redirectWithToast } from "~/web/toast.server";

export const handle = { takesFiles: true };

const LIST = "/account/companies";

/** With `?proof`, the dialog is that of the domain's DNS record. */
export function loader(args: LoaderFunctionArgs) {
  const { context, request, params } = args;
  const actor = requireActor(args);
  const client = getClient(context, actor, params.clientId ?? "", "manage-company");
  const { name, logo, domain, language, imprint } = client;
  const serverName = new URL(context.settings.publicUrl).hostname;
  const record = new URL(request.url).searchParams.has("proof") && recordToPublish(context, client);
  if (record === undefined) throw redirect(LIST);
  return {
    fields: { name, logo, domain: enteredDomain(client), language, ...imprint },
    namedAfter: campaignsNamedAfter(context, actor, client.id),
    countries: countryOptions(),
    serverName,
    proof: record && { record, inUse: domain ?? serverName, canProve: can(actor, "see-personal-data") },
  };
}

export async function action(args: ActionFunctionArgs) {
  const { context, request, params } = args;
  const actor = requireActor(args);
  const { id, domain, claimedDomain } = getClient(context, actor, params.clientId ?? "", "manage-company");
  const post = await readPost(request, { context, actor });
  if (post.fields.get("form") === "proof") {
    return handleForm(post, z.object({}), async () =>
      redirectWithToast(LIST, `${await proveDomain(context, actor, id)} is proven, and now in use.`),
    );
  }
  return handleForm(onlyChanges(post, loader(args).fields), clientSchema, (form) => {
    updateClient(context, actor, id, form, new URL(request.url).hostname);
    const isNewClaim = !["", domain, claimedDomain].includes(form.domain);
    return redirectWithToast(
      isNewClaim ? `${LIST}/${id}?proof` : LIST,
      "Client company successfully updated!",
    );
  });
}

export default function EditClient() {
  const { proof, ...client } = useLoaderData<typeof loader>();
  if (proof) return <DomainDialog {...proof} serverName={client.serverName} />;
  return <ClientDialog title="Edit Client Company" submit="Save changes" {...client} />;
}
