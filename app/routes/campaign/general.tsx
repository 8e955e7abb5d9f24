import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { countryOptions } from "~/domain/basics/places/countries";
import { openTranslations } from "~/domain/builder/editor/translations.server";
import { updateGeneral } from "~/domain/builder/update-campaign.server";
import { generalSchema } from "~/domain/campaigns/campaign-schema";
import { clientOptions } from "~/domain/companies/clients/find-client.server";
import { GeneralSections } from "~/screens/campaigns/general-sections";
import { TranslationNotice } from "~/screens/editor/translation-notice";
import { Form } from "~/ui/form";
import { pageTitle } from "~/ui/page-heading";
import { handleForm } from "~/web/form.server";
import { onlyChanges } from "~/web/only-changes.server";
import { readPost } from "~/web/read-post.server";
import { requireCampaign } from "~/web/session.server";
import { redirectWithToast } from "~/web/toast.server";

export const handle = { takesFiles: true };
export const meta = pageTitle("General");

export function loader(args: LoaderFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "view");
  const { name, description, clientId, language, brand, social, policy, imprint } = campaign;
  return {
    fields: { name, description, clientId, language, ...brand, ...social, ...policy, ...imprint },
    clients: clientOptions(context, actor),
    countries: countryOptions(),
    untranslated: openTranslations(context, campaign, ["Screens", "Sharing", "Legal"]),
  };
}

export async function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  const post = await readPost(args.request, { context, actor });
  return handleForm(onlyChanges(post, loader(args).fields), generalSchema, (form) => {
    updateGeneral(context, actor, campaign.id, form);
    return redirectWithToast(`/campaigns/${campaign.id}/general`, "Campaign successfully updated!");
  });
}

export default function General() {
  const { fields, clients, countries, untranslated } = useLoaderData<typeof loader>();
  return (
    <Form id="general" defaultValue={fields} hasUploads>
      <TranslationNotice open={untranslated} />
      <GeneralSections clients={clients} countries={countries} />
    </Form>
  );
}
