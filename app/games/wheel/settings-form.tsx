import { Section } from "~/ui/card";
import { CheckboxField, FieldRow, TextField } from "~/ui/fields";
import { OwnColors } from "../own-colors";

export function SettingsFields() {
  return (
    <>
      <Section
        title="Slices and labels"
        description="Each instant prize has one slice. The number of slices is for looks only: the chances are set on the prizes."
      >
        <TextField
          name="noWinSlices"
          label="Number of no-win slices"
          inputMode="numeric"
          hint="Leave it empty for a balanced wheel. A wheel holds 12 slices in all."
          optional
        />
        <CheckboxField
          name="hidesNoWin"
          label="Leave them out while the chances add up to 100%"
          hint="They come back when a prize runs out. A prize for everyone always takes their place."
        />
        <FieldRow>
          <TextField name="noWinLabel" label="Label on no-win slices" placeholder="No luck" optional />
          <TextField name="spinLabel" label="Label on the button" placeholder="Spin the wheel" optional />
        </FieldRow>
      </Section>
      <Section
        title="Colours"
        description="Labels turn black or white by themselves, whichever reads better."
      >
        <OwnColors
          colors={[
            { name: "firstColor", label: "First colour" },
            { name: "secondColor", label: "Second colour" },
          ]}
        />
      </Section>
    </>
  );
}
