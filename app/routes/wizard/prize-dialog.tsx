import { type ActionFunctionArgs, type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { found } from "~/domain/basics/problems";
import { saveDraftPrize } from "~/domain/builder/wizard/draft-prizes.server";
import { stepUrl } from "~/domain/builder/wizard/step-list";
import { gameAndPeriodOf } from "~/domain/builder/wizard/steps.server";
import { dialogChoices } from "~/domain/prizes/catalogue/dialog-choices";
import { prizeSchema } from "~/domain/prizes/catalogue/prize-schema";
import { PrizeDialog } from "~/screens/prizes/prize-dialog";
import { requireStep } from "~/screens/wizard/step.server";
import { handleForm } from "~/web/form.server";
import { onlyChanges } from "~/web/only-changes.server";
import { readPost } from "~/web/read-post.server";

function requirePrize(args: LoaderFunctionArgs) {
  const wizard = requireStep(args, "prize");
  const { prizeId } = args.params;
  const stored = wizard.draft.prizes.find((prize) => prize.id === prizeId);
  return { ...wizard, prize: prizeId === "new" ? undefined : found(stored, "prize") };
}

export const handle = { takesFiles: true };

export function loader(args: LoaderFunctionArgs) {
  const { context, actor, draft, prize } = requirePrize(args);
  return { prize, choices: dialogChoices(gameAndPeriodOf(context, actor, draft)) };
}

export async function action(args: ActionFunctionArgs) {
  const { context, actor, draft, prize } = requirePrize(args);
  const post = await readPost(args.request, { context, actor });
  return handleForm(prize ? onlyChanges(post, prize) : post, prizeSchema, (form) => {
    saveDraftPrize(context, actor, draft.id, form, prize?.id);
    return redirect(stepUrl(draft.id, "prize"), 303);
  });
}

export default function DraftPrize() {
  return <PrizeDialog {...useLoaderData<typeof loader>()} closeTo=".." />;
}
