import { setImmediate as nextTurn } from "node:timers/promises";
import type { Context } from "~/domain/basics/context";
import type { SheetFile } from "~/domain/basics/sheets/read-sheet.server";
import { type Answers, type Imported, Review } from "~/domain/basics/sheets/review";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import type { Actor } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { transact } from "~db/connection";
import { readOrders } from "./read-orders.server";
import { type Reported, storeReported } from "./report-order.server";

const SLICE = 25;

type Importing = [context: Context, actor: Actor, campaignId: string, file: SheetFile, answers?: Answers];

/** The orders that a file would count, and what stands in the way. It changes nothing. */
export async function previewOrders(...[context, actor, campaignId, file, answers]: Importing) {
  const campaign = getCampaign(context, actor, campaignId, "edit");
  const review = new Review(answers);
  return { campaign, review, ...(await readOrders(context, campaign, file, review)) };
}

/** For each currency, how many orders there are and what they come to. */
export function totalsOf(orders: Reported[]) {
  const totals = new Map<string, { currency: string; orders: number; revenue: number }>();
  for (const { currency, amount, refunded = 0, isCancelled } of orders) {
    const { orders: count = 0, revenue = 0 } = totals.get(currency) ?? {};
    totals.set(currency, {
      currency,
      orders: count + 1,
      revenue: revenue + (isCancelled ? 0 : amount - refunded),
    });
  }
  return [...totals.values()];
}

/** In short transactions, between which visitors get in. If it breaks off, the same file can be imported again. */
export async function importOrders(...importing: Importing): Promise<Imported> {
  const [context, actor] = importing;
  const { campaign, review, orders } = await previewOrders(...importing);
  review.refuseUnlessClear();
  for (let at = 0; at < orders.length; at += SLICE, await nextTurn())
    transact(context.db, () =>
      orders.slice(at, at + SLICE).map((order) => storeReported(context, campaign, order)),
    );
  recordAction(context, actor, campaign.id, { kind: "orders.imported", count: orders.length });
  return { imported: orders.length, notes: review.remarks };
}
