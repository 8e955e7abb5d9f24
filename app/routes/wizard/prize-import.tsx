import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { importDraftPrizes, previewDraftPrizes } from "~/domain/builder/wizard/draft-prizes.server";
import { stepUrl } from "~/domain/builder/wizard/step-list";
import { describePrizeImport } from "~/screens/prizes/prize-import.server";
import { PrizeImportDialog } from "~/screens/prizes/prize-import-dialog";
import { loadImport, submitImport } from "~/screens/sheets/import.server";
import { requireStep } from "~/screens/wizard/step.server";

export const handle = { takesFiles: true };

export async function loader(args: LoaderFunctionArgs) {
  const { context, actor, draft } = requireStep(args, "prize");
  return describePrizeImport(
    await loadImport({ context, actor }, args.request, (file, answers) =>
      previewDraftPrizes(context, actor, draft.id, file, answers),
    ),
  );
}

export function action(args: ActionFunctionArgs) {
  const { context, actor, draft } = requireStep(args, "prize");
  return submitImport({ context, actor }, args.request, {
    noun: "prize",
    doneUrl: stepUrl(draft.id, "prize"),
    confirm: (file, answers) => importDraftPrizes(context, actor, draft.id, file, answers),
  });
}

export default function ImportDraftPrizes() {
  return <PrizeImportDialog {...useLoaderData<typeof loader>()} />;
}
