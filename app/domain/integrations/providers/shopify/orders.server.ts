import { z } from "zod";
import { toSmallestUnit } from "~/domain/basics/text/money";
import type { Keys } from "~/domain/integrations/providers/provider";
import {
  currencyCode,
  decimal,
  isoSecond,
  isSigned,
  jsonIn,
  type Shop,
  type ShopOrder,
  type ShopRefund,
} from "~/domain/integrations/shops/shop";
import { askShopify, type Key, refusal, userErrors } from "./api.server";

type Calls = Shop<Keys<Key>>;

/** Shopify leaves out all other fields, so no buyer's name or address comes with an order. */
const TOPICS = {
  ORDERS_PAID: ["id", "test", "currency", "total_price", "discount_codes", "created_at", "updated_at"],
  REFUNDS_CREATE: ["id", "order_id", "transactions"],
};

const PAID = ["PAID", "PARTIALLY_REFUNDED", "REFUNDED"];

const id = z.string().regex(/^\d{1,20}$/);
const time = z.iso.datetime({ offset: true }).transform(Date.parse);

export const subscribe: Calls["subscribe"] = async (context, keys, uri) => {
  const { known } = await askShopify(
    context,
    keys,
    "query ($uri: String!) { known: webhookSubscriptions(first: 10, uri: $uri) { nodes { topic } } }",
    { uri },
    z.object({ known: z.object({ nodes: z.array(z.object({ topic: z.string() })) }) }),
  );
  for (const [topic, includeFields] of Object.entries(TOPICS)) {
    if (known.nodes.some((each) => each.topic === topic)) continue;
    const { result } = await askShopify(
      context,
      keys,
      `mutation ($topic: WebhookSubscriptionTopic!, $input: WebhookSubscriptionInput!) {
        result: webhookSubscriptionCreate(topic: $topic, webhookSubscription: $input) { userErrors { field message } } }`,
      { topic, input: { uri, includeFields, format: "JSON" } },
      z.object({ result: z.object({ userErrors }) }),
    );
    if (result.userErrors.length > 0) throw refusal("the webhook", result.userErrors);
  }
};

const postedOrder = z
  .object({
    id,
    test: z.boolean(),
    currency: currencyCode,
    total_price: decimal,
    discount_codes: z.array(z.object({ code: z.string() })),
    created_at: time,
    updated_at: time,
  })
  .transform(
    (order): ShopOrder => ({
      state: order.test ? "test" : "paid",
      reference: order.id,
      codes: order.discount_codes.map(({ code }) => code),
      currency: order.currency,
      amount: toSmallestUnit(order.total_price, order.currency),
      refunded: 0,
      orderedAt: order.created_at,
      changedAt: order.updated_at,
    }),
  );

/** Money that is still on its way back shows when the order is read. */
const postedRefund = z
  .object({
    id,
    order_id: id,
    transactions: z.array(
      z.object({ kind: z.string(), status: z.string(), amount: decimal, currency: currencyCode }),
    ),
  })
  .transform((refund): ShopRefund | undefined => {
    const paid = refund.transactions.filter(({ kind, status }) => kind === "refund" && status === "success");
    const amount = paid.reduce((sum, each) => sum + toSmallestUnit(each.amount, each.currency), 0);
    return (
      paid[0] && { reference: refund.id, orderReference: refund.order_id, currency: paid[0].currency, amount }
    );
  });

export const readMessage: Calls["readMessage"] = (keys, message) => {
  if (!isSigned(message, "x-shopify-hmac-sha256", keys.appSecret)) return undefined;
  const topic = message.header("x-shopify-topic");
  if (topic === "orders/paid") return { order: postedOrder.parse(jsonIn(message)) };
  return topic === "refunds/create" ? { refund: postedRefund.parse(jsonIn(message)) } : {};
};

const money = z
  .object({ shopMoney: z.object({ amount: decimal, currencyCode }) })
  .transform(({ shopMoney }) => shopMoney);

const listedOrder = z.object({
  legacyResourceId: id,
  test: z.boolean(),
  displayFinancialStatus: z.string().nullable(),
  discountCodes: z.array(z.string()),
  createdAt: time,
  updatedAt: time,
  totalPriceSet: money,
  totalRefundedSet: money,
});

export const readOrders: Calls["readOrders"] = async (context, keys, since, after) => {
  const pageInfo = z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() });
  const { orders } = await askShopify(
    context,
    keys,
    `query ($search: String!, $after: String) { orders(first: 50, sortKey: UPDATED_AT, query: $search, after: $after) {
      pageInfo { hasNextPage endCursor }
      nodes { legacyResourceId test displayFinancialStatus discountCodes createdAt updatedAt
        totalPriceSet { shopMoney { amount currencyCode } } totalRefundedSet { shopMoney { amount currencyCode } } } } }`,
    { search: `updated_at:>='${isoSecond(since)}'`, after },
    z.object({ orders: z.object({ pageInfo, nodes: z.array(listedOrder) }) }),
  );
  return {
    next: (orders.pageInfo.hasNextPage && orders.pageInfo.endCursor) || undefined,
    orders: orders.nodes
      .filter((order) => PAID.includes(order.displayFinancialStatus ?? ""))
      .map(({ totalPriceSet: { amount, currencyCode: currency }, ...order }) => ({
        state: order.test ? "test" : "paid",
        reference: order.legacyResourceId,
        codes: order.discountCodes,
        currency,
        amount: toSmallestUnit(amount, currency),
        refunded: toSmallestUnit(order.totalRefundedSet.amount, currency),
        orderedAt: order.createdAt,
        changedAt: order.updatedAt,
      })),
  };
};
