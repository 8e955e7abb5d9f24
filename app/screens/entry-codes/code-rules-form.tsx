import { ArrowLeft } from "lucide-react";
import { Editable } from "~/screens/campaigns/editable";
import { useCampaign } from "~/screens/campaigns/use-campaign";
import { ButtonLink, SubmitButton } from "~/ui/button";
import { Card } from "~/ui/card";
import { ChoiceCards } from "~/ui/choice-fields";
import { CheckboxField, FieldRow, optionsOf, SelectField, ShownWhen, TextField } from "~/ui/fields";
import { Form } from "~/ui/form";
import { Notice } from "~/ui/notice";

const ASKS = [
  { value: "nothing", label: "No code", summary: "Anyone can play." },
  {
    value: "list",
    label: "A code of their own",
    summary: "From a pack, receipt or ticket. Each counts once.",
  },
  { value: "word", label: "A code word", summary: "The same for all, as from a poster or the radio." },
];
const PERIODS = optionsOf({ campaign: "In the whole campaign", week: "In a week", day: "In a day" });
const CARRIERS = optionsOf({
  pack: "On the pack",
  receipt: "On the receipt",
  ticket: "On the ticket",
  other: "Do not say",
});

export function CodeRulesForm({ fields, hasRounds }: { fields: object; hasRounds: boolean }) {
  const { campaign } = useCampaign();
  return (
    <Card
      title="Entry codes"
      description="These rules are stated above your terms of use. A game in progress ends as it began."
      actions={
        <ButtonLink to={`/campaigns/${campaign.id}/entries`} icon={ArrowLeft} small>
          Back to the entry rules
        </ButtonLink>
      }
    >
      <Form id="code-rules" defaultValue={fields}>
        <Editable>
          <ChoiceCards name="asks" label="What does a play need?" choices={ASKS} />
          <ShownWhen name="asks" value="list">
            {hasRounds && <Notice>In a calendar, each door takes a code.</Notice>}
            <div hidden={hasRounds}>
              <FieldRow>
                <TextField
                  name="plays"
                  label="Most plays for one person"
                  inputMode="numeric"
                  hint="Each further code is another play and ticket for the same lead."
                />
                <SelectField name="per" label="Counted" options={PERIODS} />
              </FieldRow>
            </div>
          </ShownWhen>
          <ShownWhen name="asks" value={["list", "word"]}>
            <FieldRow>
              <TextField
                name="word"
                mayBeEmpty
                label="Code word"
                autoComplete="off"
                hint="Beside codes of their own it is optional, and good for one play for each person."
              />
              <SelectField name="foundOn" label="Where the form says to look" options={CARRIERS} />
            </FieldRow>
          </ShownWhen>
          <ShownWhen name="asks" value="list">
            <CheckboxField
              name="hasFreeEntry"
              label="Offer a free way to enter"
              hint="Each person can play once without a code, with the same chances. Some countries require this. The form and the terms say so, and without it the starting terms no longer promise that no purchase is needed."
            />
          </ShownWhen>
          <SubmitButton>Save changes</SubmitButton>
        </Editable>
      </Form>
    </Card>
  );
}
