import type { ReactNode } from "react";
import { BUTTON_SHAPES, CARD_SHAPES, LAYOUTS, MAX_CSS } from "~/domain/campaigns/brand/look";
import { LogoField } from "~/screens/campaigns/brand-fields";
import { EnterButton } from "~/ui/button";
import { Accordion, Card } from "~/ui/card";
import { ChoiceChips } from "~/ui/choice-fields";
import { optionsOf, TextArea } from "~/ui/fields";
import { useFormReply } from "~/ui/form";
import { PictureField } from "~/ui/upload-fields";
import { ExactColorFields } from "./exact-color-fields";
import { KeyVisualFields } from "./key-visual-fields";
import { type TypefaceChoices, TypefaceFields } from "./typeface-fields";

type Props = {
  sponsor: string;
  fields: { logo?: string; primaryColor: string };
  typefaces: TypefaceChoices;
  /** A picture that only this form has, by the name of its field. */
  extra: { name: string; field: ReactNode };
};

/** The one set of fields for a brand, in a kit and in a campaign's editor. */
export function BrandCards({ sponsor, fields, typefaces, extra }: Props) {
  const wrong = Object.keys(useFormReply()?.result.error ?? {});
  const opensFor = (...names: string[]): boolean => names.some((name) => wrong.includes(name));
  return (
    <>
      <EnterButton />
      <Card
        title="Logo and colours"
        description="Plain uses every colour as typed. Templates with scenery take the first two, and the button's."
      >
        <LogoField sponsor={sponsor} logo={fields.logo} color={fields.primaryColor} />
        <ExactColorFields />
      </Card>
      <Card title="Type">
        <TypefaceFields {...typefaces} />
      </Card>
      <Card title="Shapes and layout" description="Cards and layout are for the Plain template.">
        <ChoiceChips
          name="buttonShape"
          label="Buttons"
          options={[{ value: "", label: "Automatic" }, ...optionsOf(BUTTON_SHAPES)]}
        />
        <ChoiceChips name="cardShape" label="Cards" options={optionsOf(CARD_SHAPES)} />
        <ChoiceChips name="layout" label="Layout" options={optionsOf(LAYOUTS)} />
      </Card>
      <Accordion
        title="Pictures"
        description="The key visual for Plain, the favicon and more."
        open={opensFor("visual", "phoneVisual", "focusX", "focusY", "favicon", extra.name)}
      >
        <KeyVisualFields />
        <PictureField
          name="favicon"
          label="Favicon"
          hint="A square picture for the browser's tab."
          optional
        />
        {extra.field}
      </Accordion>
      <Accordion title="Custom CSS" description="For what the fields above cannot do." open={opensFor("css")}>
        <div className="[&_textarea]:font-mono [&_textarea]:text-sm">
          <TextArea
            name="css"
            label="Style rules"
            rows={10}
            hint={`Up to ${MAX_CSS.toLocaleString("en")} characters, which can load nothing from other sites. Among the names that stay: #play, .brand, .visual, .intro, .board, .card, .button, .field and .prizes.`}
            optional
          />
        </div>
      </Accordion>
    </>
  );
}
