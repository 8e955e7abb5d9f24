import type { LoaderFunctionArgs } from "@remix-run/node";
import { NotFound } from "~/domain/basics/problems";
import type { Sheet } from "~/domain/basics/sheets/write-sheet.server";
import { exportLeads } from "~/domain/leads/export-leads.server";
import { exportBranches } from "~/domain/prizes/handover/branches.server";
import { exportShippingList } from "~/domain/prizes/handover/parcels.server";
import { exportAccounts } from "~/domain/prizes/handover/prize-accounts.server";
import { exportPrizes, exportWinners } from "~/domain/prizes/import-export/export-prizes.server";
import { formatAskedFor, sendSheet } from "~/web/send-sheet.server";
import { requireCampaign } from "~/web/session.server";

export function loader(args: LoaderFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "view");
  const query = new URL(args.request.url).searchParams;
  const format = formatAskedFor(args.request);
  const filter = query.has("filtered") ? Object.fromEntries(query) : {};
  const sheets = new Map<string | undefined, () => Sheet>([
    [
      "leads",
      () =>
        exportLeads(
          context,
          actor,
          campaign.id,
          query.has("consented"),
          filter,
          query.get("opt_in") ?? undefined,
        ),
    ],
    ["winners", () => exportWinners(context, actor, campaign.id)],
    ["parcels", () => exportShippingList(context, actor, campaign.id)],
    ["accounts", () => exportAccounts(context, actor, campaign.id)],
    ["branches", () => exportBranches(context, actor, campaign.id)],
    ["prizes", () => exportPrizes(context, actor, campaign.id)],
  ]);
  const sheet = sheets.get(args.params.what);
  if (!sheet) throw new NotFound("export");
  return sendSheet(sheet(), format);
}
