import { type ActionFunctionArgs, type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { z } from "zod";
import { preferredLanguage } from "~/domain/basics/languages/choose-language.server";
import { timeZoneNames } from "~/domain/basics/places/time-zones";
import { recipeChoices } from "~/domain/builder/wizard/choose-recipe.server";
import {
  blankDraft,
  checkStart,
  keepStart,
  listDrafts,
  startDraft,
  startedDraft,
} from "~/domain/builder/wizard/drafts.server";
import { stepUrl } from "~/domain/builder/wizard/step-list";
import { STEP_SCHEMAS, stepFields } from "~/domain/builder/wizard/steps.server";
import { authorize } from "~/domain/companies/access/actor";
import { clientOptions } from "~/domain/companies/clients/find-client.server";
import { DraftList } from "~/screens/wizard/draft-list";
import { StartStep } from "~/screens/wizard/start-step";
import { followRecipe, placeToGo } from "~/screens/wizard/step.server";
import { Stepper } from "~/screens/wizard/stepper";
import { DRAWN_FOR_HEADER } from "~/ui/drawn-for";
import { pageTitle } from "~/ui/page-heading";
import { handleForm } from "~/web/form.server";
import { readPost } from "~/web/read-post.server";
import { requireActor } from "~/web/session.server";
import { attemptThenRedirect } from "~/web/toast.server";

export const meta = pageTitle("New campaign");

const hasHistory = ({ headers }: Request): boolean =>
  headers.has(DRAWN_FOR_HEADER) || (headers.get("accept") ?? "").includes("text/html");

export function loader(args: LoaderFunctionArgs) {
  const { context, request } = args;
  const actor = requireActor(args);
  const named = startedDraft(context, actor, new URL(request.url).searchParams.get("draft") ?? "");
  const draft = named ?? blankDraft(context, actor);
  // With the draft's id in its address, the browser's Back finds this step as it was sent.
  if (!named && hasHistory(request)) throw redirect(`/wizard?draft=${draft.id}`);
  const language = !draft.steps.start && preferredLanguage(request.headers.get("accept-language"));
  const fields = stepFields(context, actor, draft, "start");
  return {
    newDraftId: draft.id,
    fields: { ...fields, language: language || fields.language },
    clients: clientOptions(context, actor),
    zones: timeZoneNames(fields.timeZone ?? "UTC"),
    recipes: recipeChoices(context, actor, draft),
    drafts: listDrafts(context, actor).filter(({ id }) => id !== draft.id),
  };
}

export async function action(args: ActionFunctionArgs) {
  const { context, request } = args;
  const actor = requireActor(args);
  authorize(actor, "create-campaign");
  const post = await readPost(request);
  const typed = Object.fromEntries(post.fields);
  const { recipe } = typed;
  // The step is not checked yet, but the limit of drafts can send it back.
  if (recipe)
    return handleForm(post, z.unknown(), () =>
      followRecipe({ context, actor, draft: keepStart(context, actor, typed) }, recipe),
    );
  const wayOut = placeToGo(post, typed.draftId);
  if (wayOut && !wayOut.startsWith("/wizard")) {
    if (!typed.name && !typed.description) return redirect(wayOut, 303);
    return attemptThenRedirect(wayOut, "Saved as a draft", () => keepStart(context, actor, typed));
  }
  const start = (): Response => redirect(stepUrl(startDraft(context, actor, typed), "campaign"), 303);
  return handleForm(post, STEP_SCHEMAS.start, start, { check: () => checkStart(context, actor, typed) });
}

export default function NewCampaign() {
  const { drafts, ...step } = useLoaderData<typeof loader>();
  return (
    <div className="mx-auto w-full max-w-4xl space-y-5 sm:space-y-7">
      <Stepper current="start" furthest="start" />
      <StartStep key={step.newDraftId} {...step} />
      <DraftList drafts={drafts} />
    </div>
  );
}
