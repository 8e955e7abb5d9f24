import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { counted } from "~/domain/basics/text/counted";
import { formatMoney } from "~/domain/basics/text/money";
import { importOrders, previewOrders, totalsOf } from "~/domain/prizes/orders/import-orders.server";
import { loadImport, submitImport } from "~/screens/sheets/import.server";
import { ImportDialog } from "~/screens/sheets/import-dialog";
import { Facts } from "~/ui/facts";
import { requireCampaign } from "~/web/session.server";

export const handle = { takesFiles: true };

export async function loader(args: LoaderFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  const { state, read } = await loadImport({ context, actor }, args.request, (file, answers) =>
    previewOrders(context, actor, campaign.id, file, answers),
  );
  return { state, count: read?.orders.length ?? 0, totals: totalsOf(read?.orders ?? []) };
}

export function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  return submitImport({ context, actor }, args.request, {
    noun: "order",
    doneUrl: `/campaigns/${campaign.id}/status#revenue`,
    confirm: (file, answers) => importOrders(context, actor, campaign.id, file, answers),
  });
}

export default function ImportOrders() {
  const { state, count, totals } = useLoaderData<typeof loader>();
  const facts = totals.map(({ currency, orders, revenue }) => [
    `${counted(orders, "order")} in ${currency}, less refunds`,
    formatMoney(revenue, currency),
  ]);
  return (
    <ImportDialog
      title="Import orders"
      help="CSV, TSV or xlsx, up to 10 MB and 50,000 rows, from any shop or till. Each order needs its code and its amount, and can have a number, currency, date and refund."
      state={state}
      adds={counted(count, "order")}
    >
      <Facts facts={Object.fromEntries(facts)} />
      <p className="text-sm text-stone-600">
        Their single-use codes are marked as redeemed. Nothing about the buyers is imported.
      </p>
    </ImportDialog>
  );
}
