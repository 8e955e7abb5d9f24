import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { gameChoices, shownKit } from "~/domain/builder/wizard/describe-draft.server";
import { stepFields } from "~/domain/builder/wizard/steps.server";
import { loadStep, submitStep } from "~/screens/wizard/step.server";
import { StepForm } from "~/screens/wizard/step-form";
import { ChoiceCards, GALLERY } from "~/ui/choice-fields";
import { showcaseUrl, Thumbnail } from "~/ui/frames";

export function loader(args: LoaderFunctionArgs) {
  const { context, actor, draft, fields } = loadStep(args, "game");
  const { templateId = "" } = stepFields(context, actor, draft, "template");
  return { fields, games: gameChoices(context, actor), templateId, kit: shownKit(context, actor, draft) };
}

export const action = (args: ActionFunctionArgs) => submitStep(args, "game");

export default function Game() {
  const { fields, games, templateId, kit } = useLoaderData<typeof loader>();
  const choices = games.map(({ id, name, summary, lock }) => ({
    value: id,
    label: name,
    summary,
    lock,
    picture: <Thumbnail src={showcaseUrl(templateId, id, kit)} title={name} className="lg:aspect-13/6" />,
  }));
  return (
    <StepForm
      step="game"
      title="Get your game on!"
      description="It is ready to play as it is, and you can fine-tune it later."
      fields={fields}
    >
      <ChoiceCards name="gameId" label="Game" choices={choices} columns={GALLERY} hideLabel canClear />
    </StepForm>
  );
}
