import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { WORDS } from "~/domain/basics/languages/words";
import { isByScore } from "~/domain/basics/offered-prize";
import { updateTexts } from "~/domain/builder/editor/edit-page.server";
import { textsSchema } from "~/domain/campaigns/editor-schema";
import { SCREEN_TEXTS, SCREENS, screenName } from "~/domain/campaigns/screen-texts";
import { opensWithForm, soleMoveLabel } from "~/domain/plays/engine";
import { currentPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import { readEdit, requireEdited } from "~/screens/editor/editor.server";
import { Card } from "~/ui/card";
import { TextField } from "~/ui/fields";
import { Form, SaveBar } from "~/ui/form";
import { handleForm } from "~/web/form.server";
import { onlyChanges } from "~/web/only-changes.server";

export function loader(args: LoaderFunctionArgs) {
  const { context, campaign } = requireEdited(args);
  const isWonByScore = currentPrizes(context, campaign.id).some(isByScore);
  const usual = SCREEN_TEXTS.map(
    (text) => [text.id, text.usual(WORDS[campaign.language], { ...campaign, isWonByScore })] as const,
  );
  const opens = opensWithForm(campaign);
  const formButton = soleMoveLabel(campaign);
  const onFirstScreen = opens && { startButton: "", formTitle: "", formText: "", formButton };
  const shown: Record<string, string | undefined> = { ...Object.fromEntries(usual), ...onFirstScreen };
  return { screens: campaign.screens, usual: shown, opens, isWonByScore };
}

export async function action(args: ActionFunctionArgs) {
  const { context, actor, campaign, post, saved } = await readEdit(args);
  return handleForm(onlyChanges(post, loader(args).screens), textsSchema, (screens) => {
    updateTexts(context, actor, campaign.id, screens);
    return saved("texts");
  });
}

const NOTES: Record<string, string> = {
  start: "A field that you leave empty keeps the wording shown in grey.",
  draw: "The date on which winners are chosen always follows your text.",
  closed: "Shown once the campaign has ended.",
};

const ON_FIRST_SCREEN = "The form is on the first screen, so its button takes the place of the Start button.";

export default function Texts() {
  const { screens, usual, opens, isWonByScore } = useLoaderData<typeof loader>();
  return (
    <Form id="texts" defaultValue={screens} keepsScroll>
      {Object.entries(SCREENS).map(([screen, { texts }]) => (
        <fieldset
          key={screen}
          aria-label={screenName(screen, isWonByScore)}
          data-shows={screen}
          className="min-w-0"
        >
          <Card
            title={screenName(screen, isWonByScore)}
            description={opens && screen === "form" ? ON_FIRST_SCREEN : NOTES[screen]}
          >
            {Object.entries(texts).map(([id, { label }]) => (
              <TextField key={id} name={id} label={label} placeholder={usual[id]} optional />
            ))}
          </Card>
        </fieldset>
      ))}
      <div data-shows="no-win">
        <Card
          title="Closing call to action"
          description="A button after every result, and on the closed page."
        >
          <TextField name="closingLabel" label="Button label" placeholder="Visit our shop" optional />
          <TextField name="closingUrl" label="Link" inputMode="url" optional />
        </Card>
      </div>
      <SaveBar />
    </Form>
  );
}
