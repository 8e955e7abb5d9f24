import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import { Eye } from "lucide-react";
import { shownGame, shownKit, templateChoices } from "~/domain/builder/wizard/describe-draft.server";
import { loadStep, submitStep } from "~/screens/wizard/step.server";
import { StepForm } from "~/screens/wizard/step-form";
import { SubmitButton } from "~/ui/button";
import { ChoiceCards, GALLERY } from "~/ui/choice-fields";
import { showcaseUrl, Thumbnail } from "~/ui/frames";

export function loader(args: LoaderFunctionArgs) {
  const { context, actor, draft, fields } = loadStep(args, "template");
  return {
    fields,
    templates: templateChoices(context, actor),
    gameId: shownGame(draft),
    kit: shownKit(context, actor, draft),
  };
}

export const action = (args: ActionFunctionArgs) => submitStep(args, "template");

export default function Template() {
  const { fields, templates, gameId, kit } = useLoaderData<typeof loader>();
  const choices = templates.map(({ id, name, summary, lock }) => ({
    value: id,
    label: name,
    summary,
    lock,
    picture: <Thumbnail src={showcaseUrl(id, gameId, kit)} title={name} />,
    footer: (
      <SubmitButton
        name="go"
        value={`template/preview/${id}`}
        look="secondary"
        small
        icon={Eye}
        aria-label={`Preview Template: ${name}`}
      >
        Preview
      </SubmitButton>
    ),
  }));
  return (
    <>
      <StepForm
        step="template"
        title="Find your style"
        description={
          kit
            ? "Plain shows the whole brand kit. The others add scenery to its logo, type and colours."
            : "Each template takes on your brand's colours."
        }
        fields={fields}
      >
        <ChoiceCards
          name="templateId"
          label="Template"
          choices={choices}
          columns={GALLERY}
          hideLabel
          canClear
        />
      </StepForm>
      <Outlet />
    </>
  );
}
