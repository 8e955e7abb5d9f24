import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useActionData, useLoaderData } from "@remix-run/react";
import { countryOptions } from "~/domain/basics/places/countries";
import { draftCanMail } from "~/domain/builder/wizard/steps.server";
import { ImprintFields, PolicyBackgroundField, PolicyFields } from "~/screens/campaigns/legal-fields";
import { MailOption } from "~/screens/mail/mail-option";
import { loadStep, submitStep } from "~/screens/wizard/step.server";
import { StepForm } from "~/screens/wizard/step-form";
import { Card } from "~/ui/card";
import { Fold } from "~/ui/fold";
import type { FormReply } from "~/web/form.server";

export const handle = { takesFiles: true };

export function loader(args: LoaderFunctionArgs) {
  const { context, actor, draft, fields } = loadStep(args, "legal");
  return {
    fields,
    countries: countryOptions(),
    canMail: draftCanMail(context, actor, draft),
  };
}

export const action = (args: ActionFunctionArgs) => submitStep(args, "legal");

export default function Legal() {
  const { fields, countries, canMail } = useLoaderData<typeof loader>();
  const errors = useActionData<FormReply>()?.result.error;
  return (
    <StepForm
      step="legal"
      title="Just some more legal info..."
      description="We have made a start for you."
      fields={fields}
      hasUploads
    >
      <Card title="Imprint" description="Who runs this game. Many countries require it.">
        <ImprintFields countries={countries} />
      </Card>
      <Card title="Privacy & Terms of Use">
        <PolicyFields />
        <Fold
          title="Double opt-in and background image"
          open={Boolean(
            fields.hasDoubleOptIn ||
              fields.policyBackground ||
              errors?.hasDoubleOptIn ||
              errors?.policyBackground,
          )}
        >
          <MailOption
            name="hasDoubleOptIn"
            label="Double opt-in"
            hint="Marketing consent counts only once it is confirmed by a link."
            canMail={canMail}
          />
          <PolicyBackgroundField />
        </Fold>
      </Card>
    </StepForm>
  );
}
