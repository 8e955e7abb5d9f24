import { isDeepStrictEqual } from "node:util";
import type { Context } from "~/domain/basics/context";
import { Refused } from "~/domain/basics/problems";
import type { SheetFile } from "~/domain/basics/sheets/read-sheet.server";
import type { Answers, Imported } from "~/domain/basics/sheets/review";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import type { Actor } from "~/domain/companies/access/actor";
import { gameProblem, misfitProblem } from "~/domain/prizes/catalogue/prize-fit.server";
import { QUESTION_IMPORTS } from "~/games/imports.server";
import type { Campaign } from "~db/schema";
import { updateGameSettings } from "./update-campaign.server";

export const QUESTION_ANSWERS: Record<string, string> = Object.assign(
  {},
  ...Object.values(QUESTION_IMPORTS).map(({ answers }) => answers),
);

export const importsQuestions = ({ gameId }: Campaign): boolean => Object.hasOwn(QUESTION_IMPORTS, gameId);

/** What a file would make of the game's questions, and what stands in the way. It changes nothing. */
export async function previewQuestions(
  context: Context,
  actor: Actor,
  campaignId: string,
  file: SheetFile,
  answers: Answers = {},
) {
  const campaign = getCampaign(context, actor, campaignId, "edit");
  const importer = QUESTION_IMPORTS[campaign.gameId];
  if (!importer) throw new Refused("Only a trivia game imports questions.");
  const read = await importer.read(file, answers, campaign.gameSettings, context.random);
  const changed = { ...campaign, gameSettings: read.settings };
  const message = read.review.isClear && (gameProblem(context, changed) ?? misfitProblem(context, changed));
  if (message) read.review.errors.push({ message });
  return { ...read, before: campaign.gameSettings };
}

/** All or nothing. */
export async function importQuestions(
  context: Context,
  actor: Actor,
  campaignId: string,
  file: SheetFile,
  answers: Answers = {},
): Promise<Imported> {
  const { review, settings, questions, before } = await previewQuestions(
    context,
    actor,
    campaignId,
    file,
    answers,
  );
  review.refuseUnlessClear();
  if (!isDeepStrictEqual(getCampaign(context, actor, campaignId, "edit").gameSettings, before))
    throw new Refused("Someone changed the game while the file was being read. Import it again.");
  updateGameSettings(context, actor, campaignId, settings as object);
  return { imported: questions.length, notes: review.remarks };
}
