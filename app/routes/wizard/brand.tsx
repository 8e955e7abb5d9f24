import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import * as field from "~/domain/basics/fields";
import { shownKit, sponsorOfDraft } from "~/domain/builder/wizard/describe-draft.server";
import { BrandFields } from "~/screens/campaigns/brand-fields";
import { loadStep, submitStep } from "~/screens/wizard/step.server";
import { StepForm } from "~/screens/wizard/step-form";
import { Card } from "~/ui/card";

export const handle = { takesFiles: true };

export function loader(args: LoaderFunctionArgs) {
  const { context, actor, draft, fields } = loadStep(args, "brand");
  const color = field.color.safeParse(fields.primaryColor).data;
  return {
    fields,
    color,
    hasKit: Boolean(shownKit(context, actor, draft)),
    sponsor: sponsorOfDraft(context, actor, draft),
  };
}

export const action = (args: ActionFunctionArgs) => submitStep(args, "brand");

export default function Brand() {
  const { fields, color, sponsor, hasKit } = useLoaderData<typeof loader>();
  return (
    <StepForm
      step="brand"
      title="Express your brand"
      description={
        hasKit
          ? `These start from the brand kit of ${sponsor}. Its type, shapes and pictures come along too.`
          : "Any colours will do: text is kept readable for you."
      }
      fields={fields}
      hasUploads
    >
      <Card>
        <BrandFields sponsor={sponsor} color={color} logo={fields.logo} />
      </Card>
    </StepForm>
  );
}
