// What the wizard's step routes share: the way in, and the way on.

import { type ActionFunctionArgs, type LoaderFunctionArgs, redirect } from "@remix-run/node";
import type { Context } from "~/domain/basics/context";
import { Refused } from "~/domain/basics/problems";
import { chooseRecipe } from "~/domain/builder/wizard/choose-recipe.server";
import { getDraft, saveStep } from "~/domain/builder/wizard/drafts.server";
import { neighbour, STEPS, type Step, stepUrl } from "~/domain/builder/wizard/step-list";
import {
  type FormStep,
  furthestStep,
  INCOMPLETE,
  readStep,
  STEP_SCHEMAS,
  stepFields,
} from "~/domain/builder/wizard/steps.server";
import type { Actor } from "~/domain/companies/access/actor";
import { handleForm } from "~/web/form.server";
import { midnightEnds } from "~/web/midnight-ends.server";
import { onlyChanges } from "~/web/only-changes.server";
import { type Post, readPost } from "~/web/read-post.server";
import { requireActor } from "~/web/session.server";
import { redirectWithToast, toast } from "~/web/toast.server";
import type { Draft } from "~db/schema";

type InWizard = { context: Context; actor: Actor; draft: Draft };

const WHEN_MISSING: Partial<Record<FormStep, string>> = {
  campaign: "You must select one of the options!",
  template: "You must select at least one template!",
  game: "You must select at least one game!",
  brand: "Logo image is required!",
  prize: INCOMPLETE,
};

export function requireDraft(args: LoaderFunctionArgs): InWizard {
  const actor = requireActor(args);
  return { context: args.context, actor, draft: getDraft(args.context, actor, args.params.draftId ?? "") };
}

/** A link to a step that cannot be reached yet leads to the first step that needs work. */
export function requireStep(args: LoaderFunctionArgs, step: Step): InWizard {
  const { context, actor, draft } = requireDraft(args);
  if (draft.campaignId) throw redirect(`/campaigns/${draft.campaignId}/publishing`, 303);
  const furthest = furthestStep(context, actor, draft);
  if (STEPS.indexOf(step) > STEPS.indexOf(furthest)) throw redirect(stepUrl(draft.id, furthest), 303);
  return { context, actor, draft };
}

export function loadStep(args: LoaderFunctionArgs, step: FormStep) {
  const { context, actor, draft } = requireStep(args, step);
  return { context, actor, draft, fields: stepFields(context, actor, draft, step) };
}

export async function submitStep(args: ActionFunctionArgs, step: FormStep): Promise<Response> {
  const wizard = requireStep(args, step);
  return saveAndGo(wizard, step, await readPost(args.request, wizard));
}

/**
 * Saves the step as it was typed. Continue then checks it. Every other button names a place
 * in the field `go`, and leads there unchecked, so that leaving a step loses nothing.
 */
export async function saveAndGo(
  { context, actor, draft }: InWizard,
  step: FormStep,
  typed: Post,
): Promise<Response> {
  const post = onlyChanges(typed, stepFields(context, actor, draft, step));
  const save = (): Draft => saveStep(context, actor, draft.id, step, Object.fromEntries(post.fields));
  const hasConflicts = Object.keys(post.conflicts ?? {}).length > 0;
  const saved = hasConflicts ? draft : save();
  const recipe = step === "start" && !hasConflicts && post.fields.get("recipe");
  if (recipe) return followRecipe({ context, actor, draft }, recipe);
  const place = placeToGo(post, draft.id);
  if (place && !hasConflicts) return redirect(place, 303);
  const check = (): unknown => readStep(context, actor, saved, step);
  const goOn = (): Response => {
    check();
    return redirect(stepUrl(draft.id, neighbour(step, 1)), 303);
  };
  return handleForm(post, STEP_SCHEMAS[step], goOn, { whenMissing: WHEN_MISSING[step], check });
}

/** The first step comes back, filled in. */
export async function followRecipe({ context, actor, draft }: InWizard, recipe: string): Promise<Response> {
  try {
    chooseRecipe(context, actor, draft.id, recipe);
    return redirect(stepUrl(draft.id, "start"), 303);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return redirectWithToast(stepUrl(draft.id, "start"), toast("error", error.message));
  }
}

/** A place in the draft, or the path of one of the header's links. None while the post has something to settle. */
export function placeToGo(post: Post, draftId = ""): string | undefined {
  if (Object.keys({ ...midnightEnds(post).questions, ...post.uploadErrors }).length > 0) return undefined;
  const place = /^\/?[a-z-]+(\/\w+){0,2}$/.exec(post.fields.get("go") ?? "")?.[0];
  return place && (place.startsWith("/") ? place : `/wizard/${draftId}/${place}`);
}
