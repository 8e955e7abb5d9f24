import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { type ClientLoaderFunctionArgs, useLoaderData } from "@remix-run/react";
import { saveDoorGame } from "~/domain/builder/calendar/edit-doors.server";
import { gameSettingsSchema, updateGameSettings } from "~/domain/builder/update-campaign.server";
import { loadScreens, screensOf } from "~/games/screens";
import { DoorHeading } from "~/screens/calendar/door-heading";
import { Editable } from "~/screens/campaigns/editable";
import { gameSettingsPage, requireGame } from "~/screens/campaigns/game-settings.server";
import { useCampaign } from "~/screens/campaigns/use-campaign";
import { SavingFrame } from "~/screens/changes/saving-notice";
import { readEdit, savedAs } from "~/screens/editor/editor.server";
import { TranslationNotice } from "~/screens/editor/translation-notice";
import { beforeHydration } from "~/ui/before-hydration";
import { Form, SaveBar } from "~/ui/form";
import { Notice } from "~/ui/notice";
import { pageTitle } from "~/ui/page-heading";
import { handleForm } from "~/web/form.server";
import { onlyChanges } from "~/web/only-changes.server";
import { redirectWithToast } from "~/web/toast.server";

export const handle = { takesFiles: true };
export const meta = pageTitle("Game settings");

export const loader = (args: LoaderFunctionArgs) => gameSettingsPage(args);

export async function clientLoader({ request, serverLoader }: ClientLoaderFunctionArgs) {
  const data = await serverLoader<typeof loader>();
  // After an upgrade the form's script is gone, and the page has to come from the server.
  await loadScreens(data.gameId).catch(() => new Promise(() => location.assign(request.url)));
  return data;
}

const drawnGame = globalThis.document?.querySelector<HTMLElement>("[data-game]")?.dataset.game;
if (drawnGame) beforeHydration.push(loadScreens(drawnGame));

export async function action(args: ActionFunctionArgs) {
  const { door, game, url, settings: stored } = requireGame(args, "edit");
  const { context, actor, campaign, post } = await readEdit(args, { hasUploads: true });
  return handleForm(onlyChanges(post, stored), gameSettingsSchema(game), (settings) => {
    if (door) saveDoorGame(context, actor, campaign.id, door.id, settings as object);
    else updateGameSettings(context, actor, campaign.id, settings as object);
    return redirectWithToast(url, savedAs(actor));
  });
}

export default function GameSettings() {
  const { gameId, settings, heading, hasImport, warnings, untranslated, saving } =
    useLoaderData<typeof loader>();
  const { canEdit } = useCampaign();
  const { SettingsFields } = screensOf(gameId);
  return (
    <SavingFrame saving={saving}>
      <Form key={heading?.title} id="game" defaultValue={settings} hasUploads>
        <input type="hidden" data-game={gameId} />
        {heading && <DoorHeading {...heading} />}
        {warnings.map((warning) => (
          <Notice key={warning} tone="warning">
            {warning}
          </Notice>
        ))}
        <TranslationNotice open={untranslated} />
        <Editable>
          <SettingsFields importUrl={hasImport && canEdit ? "import" : undefined} />
          <SaveBar />
        </Editable>
      </Form>
    </SavingFrame>
  );
}
