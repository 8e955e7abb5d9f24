import { useField } from "@conform-to/react";
import { DEFAULT_COLOR } from "~/domain/basics/text/colors";
import { Section } from "~/ui/card";
import { ChoiceChips } from "~/ui/choice-fields";
import { CheckboxField, TextField } from "~/ui/fields";
import { PictureField } from "~/ui/upload-fields";
import { OwnColors } from "../own-colors";
import { TimeLimitField } from "../time-limit-field";
import { levelOf, SIZES } from "./levels";
import { sceneUrl } from "./scene";

export function SettingsFields() {
  const [picture] = useField<string>("picture");
  const pars = SIZES.map((size) => `${levelOf(size).par} moves at ${size} × ${size}`).join(", ");
  return (
    <>
      <Section
        title="Game"
        description="Every shuffle can be solved, and all start about equally far from it."
      >
        <TextField name="title" label="Game title" />
        <ChoiceChips
          name="size"
          label="Tiles"
          options={SIZES.map((size) => ({ value: `${size}`, label: `${size} × ${size}` }))}
          hint={`Three stars for up to ${pars}. Two stars for up to twice as many.`}
        />
        <TimeLimitField />
      </Section>
      <Section
        title="Picture"
        description="Any shape will do: the tiles are cut from the square in its middle."
      >
        {!picture.initialValue && (
          <p className="flex items-center gap-4 text-sm text-stone-600">
            <img src={sceneUrl(DEFAULT_COLOR)} alt="" className="size-24 shrink-0 rounded-xl" />
            Until you upload a picture, players get this one, with the balloons in your brand's colour.
          </p>
        )}
        <PictureField
          name="picture"
          label="Puzzle image"
          hint="A full-colour PNG, JPEG or WebP of at most 25 MB."
          optional
        />
        <CheckboxField
          name="showNumbers"
          label="Show numbers on the tiles"
          hint="Keep them if parts of the picture look alike, such as a plain sky."
        />
      </Section>
      <Section title="Colours" description="The title is made lighter or darker if it would be hard to read.">
        <OwnColors
          colors={[
            { name: "titleColor", label: "Title colour" },
            { name: "backgroundColor", label: "Background colour" },
            { name: "cardColor", label: "Card colour", hint: "Under the tiles." },
            { name: "borderColor", label: "Border colour", hint: "Around the puzzle." },
            { name: "focusColor", label: "Tile focus colour", hint: "Around the tile about to move." },
            { name: "starColor", label: "Stars colour", hint: "In the result." },
          ]}
        />
      </Section>
    </>
  );
}
