import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { counted } from "~/domain/basics/text/counted";
import { countFreeCodes } from "~/domain/prizes/catalogue/codes.server";
import { getPrize } from "~/domain/prizes/catalogue/save-prize.server";
import { importCodes, previewCodes } from "~/domain/prizes/import-export/import-codes.server";
import { FirstCodes } from "~/screens/sheets/first-codes";
import { loadImport, submitImport } from "~/screens/sheets/import.server";
import { ImportDialog } from "~/screens/sheets/import-dialog";
import { Notice } from "~/ui/notice";
import { requireCampaign } from "~/web/session.server";

export async function loader(args: LoaderFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  const prize = getPrize(context, actor, campaign.id, args.params.prizeId ?? "");
  const { state, read } = await loadImport({ context, actor }, args.request, (file, answers) =>
    previewCodes(context, actor, campaign.id, prize.id, file, answers),
  );
  const codes = read?.codes ?? [];
  return {
    state,
    name: prize.name,
    first: codes.slice(0, 12).map((code, i) => ({ code, pin: read?.pins[i] })),
    count: codes.length,
    free: countFreeCodes(context, prize) + codes.length,
    left: prize.quantity === null ? null : prize.quantity - prize.awarded,
  };
}

export function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  const prize = getPrize(context, actor, campaign.id, args.params.prizeId ?? "");
  return submitImport({ context, actor }, args.request, {
    noun: "code",
    doneUrl: `/campaigns/${campaign.id}/prizes`,
    confirm: (file, answers) => importCodes(context, actor, campaign.id, prize.id, file, answers),
  });
}

export default function ImportCodes() {
  const { state, name, first, count, free, left } = useLoaderData<typeof loader>();
  return (
    <ImportDialog
      title={`Codes for ${name}`}
      help="CSV, TSV or xlsx, up to 10 MB and 200,000 codes: a plain list, one with PINs, or a shop's export of discounts."
      state={state}
      adds={counted(count, "code")}
    >
      <FirstCodes first={first} count={count} />
      {left !== null && left !== free && (
        <Notice tone="warning">
          That makes {counted(free, "code")} for {counted(left, "prize")}. The prize ends with whichever runs
          out first.
        </Notice>
      )}
    </ImportDialog>
  );
}
