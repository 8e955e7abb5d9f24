import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { countryOptions } from "~/domain/basics/places/countries";
import { openTranslations } from "~/domain/builder/editor/translations.server";
import { updateGeneral } from "~/domain/builder/update-campaign.server";
import { generalSchema } from "~/domain/campaigns/campaign-schema";
import { clientOptions } from "~/domain/companies/clients/find-client.server";
import { BrandFields } from "~/screens/campaigns/brand-fields";
import { BasicsFields } from "~/screens/campaigns/campaign-fields";
import { Editable } from "~/screens/campaigns/editable";
import { ImprintFields, PolicyBackgroundField, PolicyFields } from "~/screens/campaigns/legal-fields";
import { SeoFields, SocialFields } from "~/screens/campaigns/social-fields";
import { useCampaign } from "~/screens/campaigns/use-campaign";
import { TranslationNotice } from "~/screens/editor/translation-notice";
import { Elsewhere } from "~/screens/search/elsewhere";
import { Section } from "~/ui/card";
import { Form, SaveBar } from "~/ui/form";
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
  const { campaign, canEdit } = useCampaign();
  return (
    <Form id="general" defaultValue={fields} hasUploads>
      <TranslationNotice open={untranslated} />
      <Editable>
        <Section title="Basics" description="A game in progress ends as it began.">
          <BasicsFields clients={clients} />
          <Elsewhere
            settings={{
              "Start and end": "publishing#dates",
              ...(canEdit && {
                "Texts on each screen": "editor/texts",
                "Further languages": "editor/languages",
              }),
            }}
          />
        </Section>
        <Section title="Logo and colours" description="What every template takes from your brand.">
          <BrandFields
            sponsor={campaign.sponsor}
            color={campaign.brand.primaryColor}
            logo={campaign.brand.logo}
          />
          {canEdit && (
            <p className="text-sm text-stone-600">
              The template, typefaces, exact colours and pictures are under{" "}
              <Link to={`/builder/${campaign.id}/look`} className="link">
                Look
              </Link>
              , beside a preview.
            </p>
          )}
        </Section>
        <Section
          title="Social media & SEO"
          description="How the link looks when it is shared, and where players can follow you."
        >
          <SeoFields />
          <SocialFields />
          <Elsewhere settings={{ "Link and QR code": "publishing#link", Embed: "publishing#embed" }} />
        </Section>
        <Section
          id="legal"
          title="Privacy & Terms of Use"
          description="Visitors accept these when they enter. Each lead keeps the version that it saw."
        >
          <PolicyFields />
          <PolicyBackgroundField />
          <Elsewhere
            settings={{
              "Double opt-in": "entries#entries-hasDoubleOptIn",
              "Days to keep leads": "entries#entries-retentionDays",
            }}
          />
        </Section>
        <Section id="imprint" title="Imprint" description="Who runs this game. Many countries require it.">
          <ImprintFields countries={countries} />
        </Section>
        <SaveBar />
      </Editable>
    </Form>
  );
}
