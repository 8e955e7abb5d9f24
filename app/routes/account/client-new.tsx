import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { countryOptions } from "~/domain/basics/places/countries";
import { addClient } from "~/domain/campaigns/manage-clients.server";
import { clientSchema } from "~/domain/companies/clients/client-schema";
import { ClientDialog } from "~/screens/clients/client-dialog";
import { handleForm } from "~/web/form.server";
import { readPost } from "~/web/read-post.server";
import { requireRight } from "~/web/session.server";
import { redirectWithToast } from "~/web/toast.server";

export const handle = { takesFiles: true };

export function loader(args: LoaderFunctionArgs) {
  const { context } = requireRight(args, "manage-company");
  return { countries: countryOptions(), serverName: new URL(context.settings.publicUrl).hostname };
}

export async function action(args: ActionFunctionArgs) {
  const { context, actor } = requireRight(args, "manage-company");
  return handleForm(await readPost(args.request, { context, actor }), clientSchema, (form) => {
    const id = addClient(context, actor, form, new URL(args.request.url).hostname);
    return redirectWithToast(`/account/companies${form.domain && `/${id}?proof`}`, "Client company created");
  });
}

export default function NewClient() {
  return (
    <ClientDialog
      title="Create new Client Company"
      submit="Create company"
      fields={{ logo: "initials" }}
      {...useLoaderData<typeof loader>()}
    />
  );
}
