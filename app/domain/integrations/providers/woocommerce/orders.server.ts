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
} from "~/domain/integrations/shops/shop";
import { keyedHash, sha256 } from "~/platform/secrets";
import { askWooCommerce, type Key } from "./api.server";

type Calls = Shop<Keys<Key>>;

const TOPICS = ["order.created", "order.updated"];
const PAGE_SIZE = 50;
const MOST_WEBHOOK_PAGES = 10;

/** Letters and digits only, since WordPress would decode anything that looks like an HTML entity. */
const secretOf = ({ consumerSecret }: Keys<Key>): string => sha256(keyedHash(consumerSecret, "orders"));

const webhook = z.object({
  id: z.number(),
  name: z.string(),
  status: z.string(),
  topic: z.string(),
  delivery_url: z.string(),
});

export const subscribe: Calls["subscribe"] = async (context, keys, url) => {
  const known: z.infer<typeof webhook>[] = [];
  for (let page = 1; page <= MOST_WEBHOOK_PAGES && known.length === (page - 1) * PAGE_SIZE; page++)
    known.push(
      ...(await askWooCommerce(
        context,
        keys,
        "/webhooks",
        { query: { per_page: PAGE_SIZE, page } },
        z.array(webhook),
      )),
    );
  const secret = secretOf(keys);
  // The shop never shows a secret again, so the name tells whether it is still that of these keys.
  const wanted = { name: `Playfair ${sha256(secret).slice(0, 8)}`, status: "active", secret };
  for (const topic of TOPICS) {
    const ours = known.find((each) => each.delivery_url === url && each.topic === topic);
    if (ours?.name === wanted.name && ours.status === wanted.status) continue;
    const body = { ...wanted, topic, delivery_url: url };
    await askWooCommerce(context, keys, ours ? `/webhooks/${ours.id}` : "/webhooks", { body }, webhook);
  }
};

const time = z.iso.datetime({ local: true }).transform((text) => Date.parse(`${text.slice(0, 19)}Z`));

const orderFields = z.object({
  id: z.union([z.int(), z.string().regex(/^\d{1,20}$/)]).transform(String),
  status: z.string(),
  currency: currencyCode,
  total: decimal,
  date_created_gmt: time.nullable(),
  date_modified_gmt: time.nullable(),
  date_paid_gmt: time.nullable(),
  coupon_lines: z.array(z.object({ code: z.string() })),
  refunds: z.array(z.object({ total: decimal })),
});

/** Undefined while it waits for payment. A status of the shop's own, such as "shipped", follows a payment. */
const order = orderFields.transform(({ status, currency, ...sent }): ShopOrder | undefined => {
  const isCancelled = ["cancelled", "failed", "trash"].includes(status);
  const isPaid = ["processing", "completed", "refunded"].includes(status) || sent.date_paid_gmt !== null;
  if (!(isPaid || isCancelled) || sent.date_created_gmt === null) return undefined;
  const amount = toSmallestUnit(sent.total, currency);
  const refunded = sent.refunds.reduce(
    (sum, { total }) => sum + toSmallestUnit(Math.abs(total), currency),
    0,
  );
  return {
    state: isCancelled ? "cancelled" : "paid",
    reference: sent.id,
    codes: sent.coupon_lines.map(({ code }) => code),
    currency,
    amount,
    refunded: status === "refunded" ? amount : refunded,
    orderedAt: sent.date_created_gmt,
    changedAt: sent.date_modified_gmt ?? sent.date_created_gmt,
  };
});

export const readMessage: Calls["readMessage"] = (keys, message) => {
  // A new webhook is tried without a signature, and needs a 200.
  if (/^webhook_id=\d{1,20}$/.test(message.body.toString("utf8", 0, 40))) return {};
  return isSigned(message, "x-wc-webhook-signature", secretOf(keys))
    ? { order: order.parse(jsonIn(message)) }
    : undefined;
};

/** By id, so that an order which changes between two pages pushes no other one out of sight. */
export const readOrders: Calls["readOrders"] = async (context, keys, since, page = "1") => {
  const query = {
    modified_after: isoSecond(since).slice(0, -1),
    dates_are_gmt: "true",
    orderby: "id",
    order: "asc",
    per_page: PAGE_SIZE,
    page,
    _fields: Object.keys(orderFields.shape).join(),
  };
  // One order that a plugin has bent out of shape must not hold up all that follow it.
  const listed = await askWooCommerce(context, keys, "/orders", { query }, z.array(order.catch(undefined)));
  return {
    orders: listed.flatMap((each) => each ?? []),
    next: listed.length === PAGE_SIZE ? String(Number(page) + 1) : undefined,
  };
};
