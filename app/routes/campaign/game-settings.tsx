import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { type ClientLoaderFunctionArgs, useLoaderData } from "@remix-run/react";
import { openTranslations } from "~/domain/builder/editor/translations.server";
import { importsQuestions } from "~/domain/builder/import-questions.server";
import { gameWarnings } from "~/domain/builder/setup.server";
import { gameSettingsSchema, updateGameSettings } from "~/domain/builder/update-campaign.server";
import { settingsAsShown } from "~/domain/campaigns/working-titles";
import { loadScreens, screensOf } from "~/games/screens";
import { Editable } from "~/screens/campaigns/editable";
import { useCampaign } from "~/screens/campaigns/use-campaign";
import { TranslationNotice } from "~/screens/editor/translation-notice";
import { beforeHydration } from "~/ui/before-hydration";
import { Form, SaveBar } from "~/ui/form";
import { Notice } from "~/ui/notice";
import { pageTitle } from "~/ui/page-heading";
import { handleForm } from "~/web/form.server";
import { onlyChanges } from "~/web/only-changes.server";
import { readPost } from "~/web/read-post.server";
import { requireCampaign } from "~/web/session.server";
import { redirectWithToast } from "~/web/toast.server";

export const meta = pageTitle("Game settings");

export async function loader(args: LoaderFunctionArgs) {
  const { context, campaign } = requireCampaign(args, "view");
  await loadScreens(campaign.gameId);
  return {
    gameId: campaign.gameId,
    settings: settingsAsShown(campaign) as object,
    hasImport: importsQuestions(campaign),
    warnings: gameWarnings(campaign),
    untranslated: openTranslations(context, campaign, ["Game"]),
  };
}

export async function clientLoader({ request, serverLoader }: ClientLoaderFunctionArgs) {
  const data = await serverLoader<typeof loader>();
  // After an upgrade the form's script is gone, and the page has to come from the server.
  await loadScreens(data.gameId).catch(() => new Promise(() => location.assign(request.url)));
  return data;
}

const drawnGame = globalThis.document?.querySelector<HTMLElement>("[data-game]")?.dataset.game;
if (drawnGame) beforeHydration.push(loadScreens(drawnGame));

export async function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  const post = await readPost(args.request, { context, actor });
  const stored = settingsAsShown(campaign) as object;
  return handleForm(onlyChanges(post, stored), gameSettingsSchema(campaign), (settings) => {
    updateGameSettings(context, actor, campaign.id, settings as object);
    return redirectWithToast(`/campaigns/${campaign.id}/game-settings`, "Campaign successfully updated!");
  });
}

export default function GameSettings() {
  const { gameId, settings, hasImport, warnings, untranslated } = useLoaderData<typeof loader>();
  const { canEdit } = useCampaign();
  const { SettingsFields } = screensOf(gameId);
  return (
    <Form id="game" defaultValue={settings} hasUploads>
      <input type="hidden" data-game={gameId} />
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
  );
}
