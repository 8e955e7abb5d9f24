import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { counted } from "~/domain/basics/text/counted";
import { importEntryCodes, previewEntryCodes } from "~/domain/leads/entry-codes/import-entry-codes.server";
import { FirstCodes } from "~/screens/sheets/first-codes";
import { loadImport, submitImport } from "~/screens/sheets/import.server";
import { ImportDialog } from "~/screens/sheets/import-dialog";
import { requireCampaign } from "~/web/session.server";

export const handle = { takesFiles: true };

export async function loader(args: LoaderFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  const { state, read } = await loadImport({ context, actor }, args.request, (file, answers) =>
    previewEntryCodes(context, actor, campaign.id, file, answers),
  );
  return { state, first: read?.first.map((code) => ({ code })) ?? [], count: read?.count ?? 0 };
}

export function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  return submitImport({ context, actor }, args.request, {
    noun: "code",
    doneUrl: `/campaigns/${campaign.id}/entries/codes#codes`,
    confirm: (file, answers) => importEntryCodes(context, actor, campaign.id, file, answers),
  });
}

export default function ImportEntryCodes() {
  const { state, first, count } = useLoaderData<typeof loader>();
  return (
    <ImportDialog
      title="Import entry codes"
      help="CSV, TSV or xlsx, up to 10 MB and 1,000,000 codes. Bring a larger list in parts."
      state={state}
      adds={counted(count, "code")}
    >
      <FirstCodes first={first} count={count} />
    </ImportDialog>
  );
}
