import { type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { getDoor } from "~/domain/builder/calendar/change-calendar.server";
import { openTranslations } from "~/domain/builder/editor/translations.server";
import { importsQuestions } from "~/domain/builder/import-questions.server";
import { gameWarnings } from "~/domain/builder/setup.server";
import { doorNumber, hasGame, nameOfFormat } from "~/domain/campaigns/calendar/doors";
import { settingsAsShown } from "~/domain/campaigns/working-titles";
import type { Right } from "~/domain/companies/access/actor";
import { loadScreens } from "~/games/screens";
import { describeSaving } from "~/screens/changes/changes.server";
import { requireEdited } from "~/screens/editor/editor.server";

/** The campaign's own game, or in a calendar that of one door. */
export function requireGame(args: LoaderFunctionArgs, right: Right) {
  const { context, actor, campaign } = requireEdited(args, right);
  const base = `/campaigns/${campaign.id}`;
  const door = args.params.doorId ? getDoor(campaign, args.params.doorId) : undefined;
  const doorUrl = `${base}/doors${door ? `/${door.id}` : ""}`;
  if (campaign.calendar && (!door || !hasGame(door))) throw redirect(doorUrl, 303);
  const game = { ...(door ?? campaign), language: campaign.language };
  const url = door ? `${doorUrl}/game` : `${base}/game-settings`;
  return { context, actor, campaign, door, doorUrl, game, url, settings: settingsAsShown(game) as object };
}

export async function gameSettingsPage(args: LoaderFunctionArgs) {
  const { context, campaign, door, doorUrl, game, settings } = requireGame(args, "view");
  await loadScreens(game.gameId);
  return {
    gameId: game.gameId,
    settings,
    heading: door && {
      title: `Door ${doorNumber(campaign.calendar, door.id)}: ${nameOfFormat(door.gameId)}`,
      day: door.day,
      back: { to: doorUrl, label: "Back to the door" },
    },
    saving: describeSaving(context, campaign),
    hasImport: importsQuestions(campaign),
    warnings: gameWarnings(game),
    untranslated: openTranslations(context, campaign, ["Game"]),
  };
}
