import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { importPrizes, previewPrizes } from "~/domain/prizes/import-export/import-prizes.server";
import { describePrizeImport } from "~/screens/prizes/prize-import.server";
import { PrizeImportDialog } from "~/screens/prizes/prize-import-dialog";
import { loadImport, submitImport } from "~/screens/sheets/import.server";
import { requireCampaign } from "~/web/session.server";

export const handle = { takesFiles: true };

export async function loader(args: LoaderFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  return describePrizeImport(
    await loadImport({ context, actor }, args.request, (file, answers) =>
      previewPrizes(context, actor, campaign.id, file, answers),
    ),
  );
}

export function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  return submitImport({ context, actor }, args.request, {
    noun: "prize",
    doneUrl: `/campaigns/${campaign.id}/prizes`,
    confirm: (file, answers) => importPrizes(context, actor, campaign.id, file, answers),
  });
}

export default function ImportPrizes() {
  return <PrizeImportDialog {...useLoaderData<typeof loader>()} />;
}
