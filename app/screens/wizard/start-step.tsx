import { useField } from "@conform-to/react";
import { Link } from "@remix-run/react";
import { idsOf } from "~/domain/basics/ids-of";
import { LANGUAGES } from "~/domain/basics/languages/languages";
import { alsoField, furtherLanguages } from "~/domain/builder/wizard/further-languages";
import { Card } from "~/ui/card";
import { FieldError } from "~/ui/field-label";
import { CheckboxField, type Option } from "~/ui/fields";
import { BasicsFields, PeriodFields } from "../campaigns/campaign-fields";
import { type RecipeChoice, RecipePicker } from "./recipe-picker";
import { StepForm } from "./step-form";

type Props = {
  fields: Record<string, unknown>;
  clients: Option[];
  zones: string[];
  recipes: RecipeChoice[];
  newDraftId?: string;
};

export function StartStep({ fields, clients, zones, recipes, newDraftId }: Props) {
  return (
    <StepForm
      step="start"
      title="Let's get started!"
      description="Name your campaign and say when it runs. Continue and Back save each step."
      fields={fields}
      isNew={newDraftId !== undefined}
    >
      {newDraftId && <input type="hidden" name="draftId" value={newDraftId} />}
      <RecipePicker recipes={recipes}>
        {newDraftId && (
          <p className="mt-2 text-stone-600">
            Have it as a file already?{" "}
            <Link to="/import" className="link">
              Import a campaign
            </Link>
          </p>
        )}
      </RecipePicker>
      <Card>
        <BasicsFields
          clients={clients}
          isNew
          moreLanguages={<MoreLanguages hasSome={furtherLanguages(fields).length > 0} />}
        />
        <PeriodFields zones={zones} />
      </Card>
    </StepForm>
  );
}

function MoreLanguages({ hasSome }: { hasSome: boolean }) {
  const [{ errors }] = useField("languages");
  return (
    <details open={hasSome || errors !== undefined} className="mt-1.5 text-sm">
      <summary className="link w-fit py-0.5">Offer more languages</summary>
      <div className="my-2 grid grid-cols-2 gap-2">
        {idsOf(LANGUAGES).map((language) => (
          <CheckboxField key={language} name={alsoField(language)} label={LANGUAGES[language]} />
        ))}
      </div>
      <p className="text-stone-600">Our texts come translated. Translate your own under Edit page.</p>
      {errors && <FieldError>{errors[0]}</FieldError>}
    </details>
  );
}
