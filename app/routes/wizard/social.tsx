import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { SeoFields, SocialFields } from "~/screens/campaigns/social-fields";
import { loadStep, submitStep } from "~/screens/wizard/step.server";
import { StepForm } from "~/screens/wizard/step-form";
import { Card } from "~/ui/card";

export const handle = { takesFiles: true };

export const loader = (args: LoaderFunctionArgs) => loadStep(args, "social").fields;

export const action = (args: ActionFunctionArgs) => submitStep(args, "social");

export default function Social() {
  return (
    <StepForm
      step="social"
      title="Social media & SEO"
      description="All of this is optional."
      fields={useLoaderData<typeof loader>()}
      hasUploads
    >
      <Card title="Your channels" description="Linked at the foot of the game.">
        <SocialFields />
      </Card>
      <Card title="Search and sharing">
        <SeoFields />
      </Card>
    </StepForm>
  );
}
