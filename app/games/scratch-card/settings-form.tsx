import { Section } from "~/ui/card";
import { ChoiceChips } from "~/ui/choice-fields";
import { FieldRow, TextField } from "~/ui/fields";
import { OwnColors } from "../own-colors";
import { FOILS } from "./foils";
import { USUAL_LABELS } from "./usual-labels";

export function SettingsFields() {
  return (
    <>
      <Section
        title="Labels"
        description="A winning card shows the prize's picture three times. The chances are set on the prizes."
      >
        <FieldRow>
          <TextField name="title" label="Title on the card" placeholder={USUAL_LABELS.title} optional />
          <TextField
            name="foilLabel"
            label="Label on the foil"
            placeholder={USUAL_LABELS.foilLabel}
            optional
          />
          <TextField
            name="noWinLabel"
            label="Label on a card without a win"
            placeholder={USUAL_LABELS.noWinLabel}
            optional
          />
          <TextField
            name="buttonLabel"
            label="Label on the button"
            placeholder={USUAL_LABELS.buttonLabel}
            optional
          />
        </FieldRow>
      </Section>
      <Section title="Colours" description="Text turns black or white by itself, whichever reads better.">
        <ChoiceChips
          name="foil"
          label="Foil"
          options={Object.entries(FOILS).map(([value, { label }]) => ({ value, label }))}
        />
        <OwnColors colors={[{ name: "cardColor", label: "Card colour" }]} />
      </Section>
    </>
  );
}
