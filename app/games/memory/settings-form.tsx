import { useField } from "@conform-to/react";
import { Section } from "~/ui/card";
import { FieldLabel } from "~/ui/field-label";
import { FieldNotes, FieldRow, TextField } from "~/ui/fields";
import { Picture } from "~/ui/picture";
import { PictureField } from "~/ui/upload-fields";
import { OwnColors } from "../own-colors";
import { TimeLimitField } from "../time-limit-field";
import { ART_NAMES } from "./art-names";
import { MAX_PAIRS, MIN_PAIRS } from "./limits";

const PLACES = Array.from({ length: MAX_PAIRS }, (_, place) => place);
const PLACES_IN_VIEW = 4;

export function SettingsFields() {
  return (
    <>
      <Section title="Game" description="A pair scores 100 points, and a move that finds none costs 10.">
        <TextField name="title" label="Game title" />
        <FieldRow>
          <TextField
            name="pairs"
            label="Number of tiles"
            inputMode="numeric"
            hint={`Different pictures, from ${MIN_PAIRS} to ${MAX_PAIRS}. Each lies on two cards, so 3 gives six cards.`}
          />
          <TimeLimitField />
        </FieldRow>
      </Section>
      <Section
        title="Tile images"
        description="Your own pictures come first, and the ticked ones fill up in order. A picture is shown whole, and its name is read out to players with a screen reader."
      >
        <OwnPictures />
        <BuiltInPictures />
      </Section>
      <Section title="Look" description="Text turns black or white by itself, whichever reads better.">
        <PictureField
          name="backImage"
          label="Back of the cards"
          hint="It fills the card, so its edges may be cut. PNG, JPEG, WebP or SVG, up to 25 MB."
          optional
        />
        <OwnColors
          colors={[
            { name: "backgroundColor", label: "Background colour" },
            { name: "cardColor", label: "Card colour" },
          ]}
        />
      </Section>
    </>
  );
}

function OwnPictures() {
  const [field] = useField<{ picture?: string; name?: string }[]>("ownPictures");
  const isLong = Object.values(field.initialValue ?? [])
    .slice(PLACES_IN_VIEW - 1)
    .some((own) => own?.picture || own?.name);
  const places = PLACES.map((place) => (
    <div key={place} className="space-y-3 rounded-xl border border-line p-4">
      <PictureField name={`ownPictures[${place}].picture`} label={`Picture ${place + 1}`} optional />
      <TextField name={`ownPictures[${place}].name`} label={`Name of picture ${place + 1}`} optional />
    </div>
  ));
  return (
    <>
      <FieldRow>{places.slice(0, PLACES_IN_VIEW)}</FieldRow>
      <details open={isLong || !field.valid}>
        <summary className="link mb-3 w-fit py-1">More pictures of your own</summary>
        <FieldRow>{places.slice(PLACES_IN_VIEW)}</FieldRow>
      </details>
    </>
  );
}

function BuiltInPictures() {
  const [field] = useField<string[]>("builtIn");
  const chosen = [field.initialValue].flat();
  return (
    <fieldset className="min-w-0">
      <legend>
        <FieldLabel label="Built-in pictures" />
      </legend>
      <div className="flex flex-wrap gap-2.5">
        {Object.entries(ART_NAMES).map(([art, name]) => (
          <label
            key={art}
            title={name}
            className="relative cursor-pointer rounded-xl has-checked:ring-2 has-checked:ring-accent-500"
          >
            <Picture picture={art} className="size-16 p-2.5" />
            <input
              type="checkbox"
              name="builtIn"
              value={art}
              defaultChecked={chosen.includes(art)}
              aria-label={name}
              className="absolute top-1 left-1 size-4 accent-accent-600"
            />
          </label>
        ))}
      </div>
      <FieldNotes name="builtIn" />
    </fieldset>
  );
}
