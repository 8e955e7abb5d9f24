import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useActionData, useLoaderData } from "@remix-run/react";
import {
  addCodeForEveryone,
  describeDraftPrizes,
  removeDraftPrize,
} from "~/domain/builder/wizard/draft-prizes.server";
import { draftCanMail, mayHaveNoPrize } from "~/domain/builder/wizard/steps.server";
import { SenderFields, WinnerMailFields } from "~/screens/mail/mail-fields";
import { DraftPrizes } from "~/screens/wizard/draft-prizes";
import { loadStep, requireStep, saveAndGo } from "~/screens/wizard/step.server";
import { StepForm } from "~/screens/wizard/step-form";
import { Accordion } from "~/ui/card";
import type { FormReply } from "~/web/form.server";
import { readPost } from "~/web/read-post.server";

export const handle = { takesFiles: true };

export function loader(args: LoaderFunctionArgs) {
  const { context, actor, draft, fields } = loadStep(args, "prize");
  return {
    fields,
    prizes: describeDraftPrizes(context, actor, draft),
    hasCodeForAll: draft.prizes.some((prize) => prize.drawType === "everyone"),
    mayHaveNone: mayHaveNoPrize(context, actor, draft),
    canMail: draftCanMail(context, actor, draft),
  };
}

export async function action(args: ActionFunctionArgs) {
  const { context, actor, draft } = requireStep(args, "prize");
  const post = await readPost(args.request, { context, actor });
  // Without SMTP these two boxes are shown switched off, and stay so.
  if (!draftCanMail(context, actor, draft))
    for (const name of ["notifyTeam", "notifySponsor"]) post.fields.delete(name);
  const [remove, intent] = [post.fields.get("remove"), post.fields.get("intent")];
  if (remove) removeDraftPrize(context, actor, draft.id, remove);
  if (intent === "everyone") addCodeForEveryone(context, actor, draft.id);
  if (remove || intent) post.fields.set("go", "prize");
  return saveAndGo({ context, actor, draft }, "prize", post);
}

export default function Prize() {
  const { fields, canMail, ...prizes } = useLoaderData<typeof loader>();
  const errors = useActionData<FormReply>()?.result.error ?? {};
  const hasError = (...names: string[]): boolean => names.some((name) => errors[name]);
  return (
    <>
      <StepForm
        step="prize"
        title="Reward your users"
        description="Add a prize. The winner's e-mail is already written."
        fields={fields}
        hasUploads
      >
        <Accordion title="Prizes" open>
          <DraftPrizes {...prizes} />
        </Accordion>
        <Accordion
          title="Winner e-mail"
          description="Subject, text and pictures"
          open={hasError("subject", "introduction", "body", "mailBackground", "prizeImage")}
        >
          <WinnerMailFields />
        </Accordion>
        <Accordion
          title="E-mail settings"
          description={`Sent as ${fields.senderName}`}
          open={hasError("senderName", "replyTo", "sponsorName", "sponsorEmail")}
        >
          <SenderFields canMail={canMail} />
        </Accordion>
      </StepForm>
      <Outlet />
    </>
  );
}
