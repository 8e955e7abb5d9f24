import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData, useLocation } from "@remix-run/react";
import { formatTime } from "~/domain/basics/places/time-zones";
import { previewRestore, restoreRevision } from "~/domain/builder/changes/restore.server";
import { describeSaving } from "~/screens/changes/changes.server";
import { Differences } from "~/screens/changes/differences";
import { readEdit, requireEdited, savedAs } from "~/screens/editor/editor.server";
import { Dialog, DialogButtons } from "~/ui/dialog";
import { Form, SaveButtons } from "~/ui/form";
import { Notice } from "~/ui/notice";
import { SaveMode } from "~/ui/post-fields";
import { attemptThenRedirect } from "~/web/toast.server";

export function loader(args: LoaderFunctionArgs) {
  const { context, actor, campaign } = requireEdited(args);
  const { createdAt, ...preview } = previewRestore(context, actor, campaign, Number(args.params.revisionId));
  return {
    ...preview,
    at: formatTime(createdAt, campaign.timeZone),
    mode: describeSaving(context, campaign).mode,
  };
}

export async function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = await readEdit(args);
  loader(args);
  return attemptThenRedirect(
    `/campaigns/${campaign.id}/history`,
    savedAs(actor, "Texts and look restored"),
    () => restoreRevision(context, actor, campaign.id, Number(args.params.revisionId)),
  );
}

export default function Restore() {
  const { at, obstacle, differences, mode } = useLoaderData<typeof loader>();
  const closeTo = `..${useLocation().search}`;
  const why = obstacle ?? (differences.length === 0 && "The texts and the look are as they were then.");
  return (
    <Dialog title={`Restore the texts and look of ${at}`} closeTo={closeTo}>
      {why ? <Notice>{why}</Notice> : <Differences differences={differences} open={12} />}
      <p className="text-sm text-stone-600">
        Prizes, stock, winners, dates, rules, the legal texts, opt-ins, and questions that decide a score stay
        as they are.
      </p>
      <SaveMode.Provider value={mode}>
        <Form id="restore">
          <DialogButtons closeTo={closeTo}>{!why && <SaveButtons label="Restore" />}</DialogButtons>
        </Form>
      </SaveMode.Provider>
    </Dialog>
  );
}
