import type { Context } from "~/domain/basics/context";
import { timeZone } from "~/domain/basics/fields";
import { idsOf } from "~/domain/basics/ids-of";
import { defaultPeriod } from "~/domain/basics/places/time-zones";
import { gameLock } from "~/domain/campaigns/plan-locks.server";
import type { Actor } from "~/domain/companies/access/actor";
import { getCompany } from "~/domain/companies/accounts/account.server";
import { refuseIf } from "~/domain/companies/billing/plan-guards.server";
import { newId } from "~/platform/random";
import type { Draft } from "~db/schema";
import { changeDraft } from "./drafts.server";
import { fillingOf, RECIPES, type RecipeId, recipeIdOf } from "./recipes.server";
import { type DraftPrize, languageOf } from "./steps.server";

export const recipeChoices = (context: Context, actor: Actor, draft: Draft) =>
  idsOf(RECIPES).map((id) => {
    const { name, summary, art, gameId } = RECIPES[id];
    return {
      id,
      name,
      summary,
      art,
      isChosen: id === recipeIdOf(draft),
      lock: gameLock(context, actor, gameId),
    };
  });

/** The draft's prizes that are still just as its recipe gave them. */
export function examplePrizes(draft: Draft): DraftPrize[] {
  const examples = fillingOf(recipeIdOf(draft), languageOf(draft)).prizes.map((prize) =>
    JSON.stringify(prize),
  );
  return draft.prizes.filter(({ id: _, ...prize }) => examples.includes(JSON.stringify(prize)));
}

/**
 * Fills the draft from this recipe, or from none. It decides the type, the template and the game anew.
 * Texts, dates and prizes of the user's own stay.
 */
export function chooseRecipe(context: Context, actor: Actor, draftId: string, wanted: string): void {
  const id = idsOf(RECIPES).find((each) => each === wanted);
  if (id) refuseIf(gameLock(context, actor, RECIPES[id].gameId));
  changeDraft(context, actor, draftId, (draft) => {
    const { start = {}, brand, prize, social, legal } = draft.steps;
    const { timeZone: usualZone } = getCompany(context, actor);
    const zone = timeZone.safeParse(start.timeZone).data ?? usualZone;
    const periodOf = (recipe?: RecipeId) =>
      (recipe && RECIPES[recipe].period?.(context.now(), zone)) ?? defaultPeriod(context.now(), usualZone);
    const before = { ...fillingOf(recipeIdOf(draft), languageOf(draft)), ...periodOf(recipeIdOf(draft)) };
    const after = fillingOf(id, languageOf(draft));
    const text = (field: "name" | "description") =>
      start[field] && start[field] !== before[field] ? start[field] : after[field];
    const hasOwnDates = start.startDate !== before.startDate || start.endDate !== before.endDate;
    const filled = {
      name: text("name"),
      description: text("description"),
      ...(!hasOwnDates && periodOf(id)),
    };
    const examples = examplePrizes(draft);
    const own = draft.prizes.filter((each) => !examples.includes(each));
    const chosen = id && {
      recipe: { id },
      campaign: { type: RECIPES[id].type },
      game: { gameId: RECIPES[id].gameId },
    };
    return {
      steps: { ...chosen, start: { ...start, ...filled }, brand, prize, social, legal },
      prizes: own.length > 0 ? own : after.prizes.map((form) => ({ ...form, id: newId(context.random) })),
    };
  });
}
