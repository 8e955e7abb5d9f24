import type { Context } from "~/domain/basics/context";
import type { SheetFile } from "~/domain/basics/sheets/read-sheet.server";
import type { Answers, Imported } from "~/domain/basics/sheets/review";
import type { Actor } from "~/domain/companies/access/actor";
import { checkUploads } from "~/domain/companies/uploads/check-uploads.server";
import { checkPrizeSet } from "~/domain/prizes/catalogue/check-prize";
import { describePrize, type PrizeDescription } from "~/domain/prizes/catalogue/describe-prize";
import { type PrizeForm, termsOf } from "~/domain/prizes/catalogue/prize-schema";
import { type PrizePreview, readPrizes } from "~/domain/prizes/import-export/read-prizes.server";
import { newId } from "~/platform/random";
import type { Draft } from "~db/schema";
import { changeDraft, getDraft } from "./drafts.server";
import { codeForEveryone } from "./recipes.server";
import { checkDraftPrize, gameAndPeriodOf, languageOf } from "./steps.server";

export function describeDraftPrizes(context: Context, actor: Actor, draft: Draft): PrizeDescription[] {
  const campaign = gameAndPeriodOf(context, actor, draft);
  return draft.prizes.map((prize) => describePrize({ ...termsOf(prize, campaign), id: prize.id }, campaign));
}

/** Replaces the prize with this id, or adds one. */
export function saveDraftPrize(
  context: Context,
  actor: Actor,
  draftId: string,
  form: PrizeForm,
  id = newId(context.random),
): void {
  changeDraft(context, actor, draftId, (draft) => {
    checkUploads(context, actor, form);
    const campaign = gameAndPeriodOf(context, actor, draft);
    checkDraftPrize(context, form, campaign);
    const at = draft.prizes.findIndex((prize) => prize.id === id);
    const prizes = at < 0 ? [...draft.prizes, { ...form, id }] : draft.prizes.with(at, { ...form, id });
    checkPrizeSet(prizes.map((prize) => termsOf(prize, campaign)));
    return { prizes };
  });
}

export function addCodeForEveryone(context: Context, actor: Actor, draftId: string): void {
  const draft = getDraft(context, actor, draftId);
  if (draft.prizes.some((prize) => prize.drawType === "everyone")) return;
  saveDraftPrize(context, actor, draftId, codeForEveryone(languageOf(draft)));
}

export function previewDraftPrizes(
  context: Context,
  actor: Actor,
  draftId: string,
  file: SheetFile,
  answers: Answers,
): Promise<PrizePreview> {
  const draft = getDraft(context, actor, draftId);
  const campaign = gameAndPeriodOf(context, actor, draft);
  const existing = draft.prizes.map((prize) => termsOf(prize, campaign));
  return readPrizes(file, answers, { campaign, existing, now: context.now() });
}

/** All or nothing. */
export async function importDraftPrizes(
  context: Context,
  actor: Actor,
  draftId: string,
  file: SheetFile,
  answers: Answers,
): Promise<Imported> {
  const {
    prizes: added,
    review,
    campaign,
  } = await previewDraftPrizes(context, actor, draftId, file, answers);
  review.refuseUnlessClear();
  changeDraft(context, actor, draftId, (draft) => {
    const prizes = [...draft.prizes, ...added.map((form) => ({ ...form, id: newId(context.random) }))];
    checkPrizeSet(prizes.map((prize) => termsOf(prize, campaign)));
    return { prizes };
  });
  return { imported: added.length, notes: review.remarks };
}

export function removeDraftPrize(context: Context, actor: Actor, draftId: string, id: string): void {
  changeDraft(context, actor, draftId, (draft) => ({
    prizes: draft.prizes.filter((prize) => prize.id !== id),
  }));
}
