import { Link } from "@remix-run/react";
import type { ComponentProps } from "react";
import { Elsewhere } from "~/screens/search/elsewhere";
import { Section } from "~/ui/card";
import type { Option } from "~/ui/fields";
import { SaveBar } from "~/ui/form";
import { BrandFields } from "./brand-fields";
import { BasicsFields } from "./campaign-fields";
import { Editable } from "./editable";
import { ImprintFields, PolicyBackgroundField, PolicyFields } from "./legal-fields";
import { SeoFields, SocialFields } from "./social-fields";
import { useCampaign } from "./use-campaign";

type Props = { clients: ComponentProps<typeof BasicsFields>["clients"]; countries: Option[] };

export function GeneralSections({ clients, countries }: Props) {
  const { campaign, canEdit } = useCampaign();
  return (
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
  );
}
