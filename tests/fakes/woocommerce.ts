// WooCommerce's REST API v3, after its reference. `asShop` is the side of merchant and buyers.
import { createHmac } from "node:crypto";

export const WOOCOMMERCE = {
  siteUrl: "https://www.acme-coffee.example/shop/",
  consumerKey: "ck_consumer_key_for_the_fake",
  consumerSecret: "cs_consumer_secret_for_the_fake",
};

const gmt = (instant) => new Date(instant).toISOString().slice(0, 19);
const problem = (status, code) => ({ code, message: "Sorry.", data: { status } });
const refuse = (status, code) => ({ status, body: problem(status, code) });

function pageOf(all, query) {
  const [size, page] = [Number(query.get("per_page") ?? 10), Number(query.get("page") ?? 1)];
  if (size > 100) return refuse(400, "rest_invalid_param");
  const only = query.get("_fields")?.split(",");
  const items = (query.get("order") === "asc" ? all : all.toReversed()).slice((page - 1) * size, page * size);
  return {
    headers: { "x-wp-total": all.length, "x-wp-totalpages": Math.ceil(all.length / size) },
    body: items.map((item) =>
      Object.fromEntries(Object.entries(item).filter(([name]) => only?.includes(name) ?? true)),
    ),
  };
}

export function fakeWooCommerce() {
  let nextId = 100;

  function createCoupon(coupon) {
    const code = coupon.code.toLowerCase();
    if (fake.coupons.some((each) => each.code === code))
      return { id: 0, error: problem(400, "woocommerce_rest_coupon_code_already_exists") };
    if (typeof coupon.amount !== "string" || fake.asShop.refuses(coupon.code))
      return { id: 0, error: problem(400, "rest_invalid_param") };
    fake.coupons.push({ ...coupon, code, id: nextId++ });
    return fake.coupons.at(-1);
  }

  function write(path, json) {
    if (path === "/coupons/batch") {
      const { create = [], update = [] } = json;
      if (create.length + update.length > 100)
        return refuse(413, "woocommerce_rest_request_entity_too_large");
      const changed = update.map((each) =>
        Object.assign(
          fake.coupons.find(({ id }) => id === each.id),
          each,
        ),
      );
      return {
        body: {
          ...(json.create && { create: create.map(createCoupon) }),
          ...(json.update && { update: changed }),
        },
      };
    }
    if (path === "/webhooks") fake.webhooks.push({ id: nextId++ });
    const webhook =
      path === "/webhooks"
        ? fake.webhooks.at(-1)
        : fake.webhooks.find(({ id }) => path === `/webhooks/${id}`);
    if (!webhook) return refuse(404, "rest_no_route");
    const { secret: _, ...shown } = Object.assign(webhook, json);
    return { status: path === "/webhooks" ? 201 : 200, body: shown };
  }

  function read(path, query) {
    if (path === "/data/currencies/current")
      return { body: { code: fake.currency, name: "Money", symbol: "&curren;" } };
    if (path === "/webhooks")
      return pageOf(
        fake.webhooks.map(({ secret: _, ...shown }) => shown),
        query,
      );
    if (path === "/coupons")
      return pageOf(
        fake.coupons.filter(({ description }) => description.includes(query.get("search") ?? "")),
        query,
      );
    if (path !== "/orders") return refuse(404, "rest_no_route");
    // Without this parameter the date is in the shop's own zone.
    const since = Date.parse(
      `${query.get("modified_after")}${query.get("dates_are_gmt") === "true" ? "Z" : "-08:00"}`,
    );
    return pageOf(
      fake.orders.filter((order) => Date.parse(`${order.date_modified_gmt}Z`) > since),
      query,
    );
  }

  const messages = (topic, order) =>
    fake.webhooks
      .filter((each) => each.topic === topic && each.status === "active")
      .map(({ delivery_url: url, secret }) => {
        const body = JSON.stringify(order);
        const signature = createHmac("sha256", secret).update(body).digest("base64");
        return {
          url,
          body,
          headers: {
            "content-type": "application/json",
            "x-wc-webhook-topic": topic,
            "x-wc-webhook-signature": signature,
          },
        };
      });

  const fake = {
    hosts: /^www\.acme-coffee\.example$/,
    keys: { ...WOOCOMMERCE },
    currency: "EUR",
    coupons: [],
    webhooks: [],
    orders: [],
    isReadOnly: false,
    dropsAuthorization: false,

    answer({ method, path: whole, query, headers, json }) {
      const [, path] = whole.split(/^\/shop\/wp-json\/wc\/v3/);
      if (!path) return { status: 404, body: "<h1>Not found</h1>" };
      const login =
        headers.authorization && !fake.dropsAuthorization
          ? atob(headers.authorization.slice("Basic ".length))
          : query.has("consumer_key") && `${query.get("consumer_key")}:${query.get("consumer_secret")}`;
      if (!login) return refuse(401, `woocommerce_rest_cannot_${method === "GET" ? "view" : "batch"}`);
      if (
        login !== `${fake.keys.consumerKey}:${fake.keys.consumerSecret}` ||
        (fake.isReadOnly && method !== "GET")
      )
        return refuse(401, "woocommerce_rest_authentication_error");
      return method === "GET" ? read(path, query) : write(path, json);
    },

    change: (order, changes, at) =>
      messages("order.updated", Object.assign(order, changes, { date_modified_gmt: gmt(at) })),

    asShop: {
      refuses: () => false,
      codes: () =>
        fake.coupons.map(
          ({ code, discount_type: type, amount, date_expires_gmt: end, usage_limit: uses }) => ({
            code: code.toUpperCase(),
            value: type === "percent" ? `${Number(amount)}%` : Number(amount),
            endsAt: end ? Date.parse(`${end}Z`) : null,
            uses,
          }),
        ),
      /** Each of these two returns the messages that the shop would post. */
      buy(codes, total, at, { isPaid = true } = {}) {
        const order = {
          id: nextId++,
          status: "pending",
          currency: fake.currency,
          total: total.toFixed(2),
          date_created_gmt: gmt(at),
          date_modified_gmt: gmt(at),
          date_paid_gmt: null,
          billing: { first_name: "Zoë", address_1: 'Weg 12, "hinten"', email: "buyer@example.net" },
          coupon_lines: codes.map((code) => ({ id: nextId++, code: code.toLowerCase(), discount: "5" })),
          refunds: [],
        };
        fake.orders.push(order);
        const created = messages("order.created", order);
        const paid = isPaid ? fake.change(order, { status: "processing", date_paid_gmt: gmt(at) }, at) : [];
        return { order, messages: [...created, ...paid] };
      },
      refund: (order, amount, at) =>
        fake.change(
          order,
          { refunds: [{ id: nextId++, reason: "", total: `-${amount.toFixed(2)}` }, ...order.refunds] },
          at,
        ),
      giveUpOnWebhooks: () => fake.webhooks.map((each) => Object.assign(each, { status: "disabled" })),
      revokeKeys() {
        fake.keys.consumerSecret = "cs_another_secret_for_the_fake";
        return { consumerSecret: fake.keys.consumerSecret };
      },
    },
  };
  return fake;
}
