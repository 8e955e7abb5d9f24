import { z } from "zod";
import { hasHeavyReports } from "~/domain/analytics/heavy-reads.server";
import { companyReport } from "~/domain/analytics/reports.server";
import { found } from "~/domain/basics/problems";
import { readAside } from "~/domain/basics/read-aside.server";
import { toWholeUnits } from "~/domain/basics/text/money";
import { getCompany } from "~/domain/companies/accounts/account.server";
import { chooseShop, describePool, leaveShop } from "~/domain/integrations/shops/choose-shop.server";
import { findPrize } from "~/domain/prizes/catalogue/find-prize.server";
import { importOrders } from "~/domain/prizes/orders/import-orders.server";
import { ORDER_ANSWERS } from "~/domain/prizes/orders/read-orders.server";
import { isNumbered, orderSchema, reportOrder } from "~/domain/prizes/orders/report-order.server";
import { type Caller, call, campaignWith, withRight } from "../call";
import { instant, iso, readDays, sentRange } from "../shapes/dates";
import { givenRevenue, reportFields, writeRevenue } from "../shapes/report";
import { importing } from "../sheets";

const sentAmount = z
  .union([z.number(), z.string().regex(/^\d+(\.\d+)?$/, "Send a number.")], "Send a number.")
  .describe("In whole units, as in 49.90.");

const givenShop = z.object({
  shop_id: z.string().nullable().describe("The shop that makes its codes."),
  free_codes: z.int(),
  problem: z.string().nullable().describe("Why the shop makes none."),
  shops: z
    .array(z.object({ id: z.string(), name: z.string(), address: z.string() }))
    .describe("The campaign's."),
});

function onPrize({ context, actor, params }: Caller) {
  const { campaign, prize } = findPrize(context, actor, params.prizeId ?? "");
  return [context, actor, campaign.id, prize.id] as const;
}

function writeShop(on: ReturnType<typeof onPrize>) {
  const { pool, free, shops } = describePool(...on);
  return { shop_id: pool?.integrationId ?? null, free_codes: free, problem: pool?.problem ?? null, shops };
}

export const shopCalls = [
  call({
    method: "post",
    path: "/campaign/:campaignId/orders",
    summary:
      "Report an order with a prize's code, which redeems it. Report it again to correct it, or after a refund.",
    on: campaignWith("edit"),
    body: z.object({
      code: z.string(),
      amount: sentAmount,
      currency: z.string().describe("A code such as EUR."),
      order_id: z
        .union([z.string(), z.int()], "Send a string.")
        .nullish()
        .describe("The shop's number for it. A code that all winners share needs one."),
      refunded: sentAmount.nullish().describe("All that has been refunded so far."),
      ordered_at: z.iso.datetime({ offset: true, error: "Send ISO 8601 with an offset." }).nullish(),
    }),
    names: { reference: "order_id", orderedAt: "ordered_at" },
    reply: z.object({
      order_id: z.string().nullable(),
      amount: z.number(),
      refunded: z.number(),
      currency: z.string(),
      ordered_at: instant,
    }),
    answer({ context, actor, body }, { id }) {
      const form = orderSchema.parse({
        ...body,
        reference: String(body.order_id ?? ""),
        amount: Number(body.amount),
        refunded: (body.refunded ?? undefined) && Number(body.refunded),
        orderedAt: body.ordered_at ? Date.parse(body.ordered_at) : undefined,
      });
      const order = found(reportOrder(context, actor, id, form), "order");
      return {
        order_id: isNumbered(order) ? order.reference : null,
        amount: toWholeUnits(order.amount, order.currency),
        refunded: toWholeUnits(order.refunded, order.currency),
        currency: order.currency,
        ordered_at: iso(order.orderedAt),
      };
    },
  }),
  call({
    method: "post",
    path: "/campaign/:campaignId/orders/import",
    summary: "Count the orders of a CSV or xlsx file that have one of the campaign's codes",
    on: campaignWith("edit"),
    ...importing(ORDER_ANSWERS),
    answer: async ({ context, actor, query, file }, { id }) =>
      importOrders(context, actor, id, await file(), query),
  }),
  call({
    method: "get",
    path: "/dashboard/revenue",
    summary: "Read the orders and revenue of all campaigns between two days",
    on: withRight("view"),
    query: sentRange,
    reply: z.object({ revenue: givenRevenue, notes: reportFields.notes }),
    async answer({ context, actor, query }) {
      const days = readDays(query, getCompany(context, actor).timeZone);
      const isHeavy = hasHeavyReports(context, actor);
      const { revenue, problems } = await readAside(context, isHeavy, companyReport, actor, {}, days);
      return { revenue: writeRevenue(revenue), notes: problems };
    },
  }),
  call({
    method: "get",
    path: "/prize/:prizeId/shop",
    summary: "Read from which shop a prize takes its codes, and how many are ready",
    on: onPrize,
    reply: givenShop,
    answer: (_, on) => writeShop(on),
  }),
  call({
    method: "put",
    path: "/prize/:prizeId/shop",
    summary: "Let a prize take its codes from one of the campaign's shops, or with null from none",
    on: onPrize,
    body: z.object({ shop_id: z.string().nullable() }),
    names: { integrationId: "shop_id" },
    reply: givenShop,
    async answer({ body }, on) {
      if (body.shop_id) await chooseShop(...on, body.shop_id);
      else leaveShop(...on);
      return writeShop(on);
    },
  }),
];
