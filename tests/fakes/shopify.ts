// Shopify's Admin GraphQL API, after its schema of 2026-10. `asShop` is the side of merchant and buyers.
import { createHmac, randomUUID } from "node:crypto";

export const SHOPIFY = {
  shopDomain: "acme-coffee.myshopify.com",
  appClientId: "client-id-for-the-fake",
  appSecret: "client-secret-for-the-fake",
};

const DISCOUNT_INPUT =
  /^(appliesOncePerCustomer|code|combinesWith|context|customerGets|endsAt|minimumRequirement|recurringCycleLimit|startsAt|tags|title|usageLimit)$/;

/** Past 2^53, where neighbouring ids are one number to JavaScript. */
const FIRST_ID = 9_007_199_254_740_992_001n;

const asJson = (value) =>
  JSON.stringify(value, (_, each) => (typeof each === "bigint" ? `#${each}#` : each)).replace(
    /"#(\d+)#"/g,
    "$1",
  );

const iso = (instant) => `${new Date(instant).toISOString().slice(0, 19)}Z`;

export function fakeShopify() {
  let nextId = FIRST_ID;
  const gid = (type) => `gid://shopify/${type}/${nextId++}`;
  const jobs = new Map();
  const withCode = (code) => fake.discounts.find(({ codes }) => codes.includes(code.toUpperCase()));
  const withId = (id) => fake.discounts.find((each) => each.id === id);
  const failed = (field, message, code = "INVALID") => ({ userErrors: [{ field, message, code }] });
  const money = (amount) => ({
    shopMoney: { amount: amount.toFixed(1 + Number((amount * 10) % 1 !== 0)), currencyCode: fake.currency },
  });

  const fields = {
    shop: () => ({ currencyCode: fake.currency }),
    currentAppInstallation: () => ({ accessScopes: fake.scopes.map((handle) => ({ handle })) }),
    codeDiscountNodeByCode: ({ code }) => (withCode(code) ? { id: withCode(code).id } : null),
    discountCodeBasicCreate({ input }) {
      const refuse = (field, ...rest) => ({
        codeDiscountNode: null,
        ...failed(["basicCodeDiscount", field], ...rest),
      });
      const { percentage, discountAmount } = input.customerGets.value;
      const odd =
        Object.keys(input).find((name) => !DISCOUNT_INPUT.test(name)) ??
        ["title", "startsAt", "context"].find((name) => !input[name]);
      if (odd) return refuse(odd, "Is blank or unknown");
      if (!discountAmount && !(percentage > 0 && percentage <= 1))
        return refuse("customerGets", "Value must be between 0.0 and 1.0");
      if (withCode(input.code)) return refuse("code", "Code must be unique.", "TAKEN");
      if (fake.asShop.refuses(input.code)) return refuse("code", "Code is invalid");
      fake.discounts.push({ ...input, id: gid("DiscountCodeNode"), codes: [input.code] });
      return { codeDiscountNode: { id: fake.discounts.at(-1).id }, userErrors: [] };
    },
    discountCodeBasicUpdate({ id, input }) {
      if (!withId(id)) return failed(["id"], "Discount does not exist");
      Object.assign(withId(id), input);
      return { userErrors: [] };
    },
    discountRedeemCodeBulkAdd({ id, codes }) {
      if (!withId(id))
        return { bulkCreation: null, ...failed(["discountId"], "Code discount does not exist.") };
      if (codes.length > 250)
        return { bulkCreation: null, ...failed(["codes"], "Too many codes", "TOO_MANY_ARGUMENTS") };
      const nodes = codes.map(({ code }) => {
        const error = withCode(code) ? "TAKEN" : fake.asShop.refuses(code) && "INVALID";
        if (!error) withId(id).codes.push(code);
        return { code, errors: error ? [{ code: error }] : [] };
      });
      const job = gid("DiscountRedeemCodeBulkCreation");
      jobs.set(job, { nodes, polls: fake.pollsUntilDone });
      return { bulkCreation: { id: job }, userErrors: [] };
    },
    discountRedeemCodeBulkCreation({ id }) {
      const job = jobs.get(id);
      const done = job && job.polls-- <= 0;
      // Until it is done, no code has an error.
      return job
        ? { done, codes: { nodes: job.nodes.map((each) => (done ? each : { ...each, errors: [] })) } }
        : null;
    },
    webhookSubscriptions: ({ uri }) => ({ nodes: fake.webhooks.filter((each) => each.uri === uri) }),
    webhookSubscriptionCreate({ topic, input }) {
      if (fake.webhooks.some((each) => each.topic === topic && each.uri === input.uri))
        return failed(["webhookSubscription", "uri"], "Address for this topic has already been taken");
      fake.webhooks.push({ topic, ...input });
      return { userErrors: [] };
    },
    orders({ search, after }, query) {
      const since = Date.parse(/^updated_at:>='(.+)'$/.exec(search)[1]);
      const all = fake.orders
        .filter(({ changedAt }) => changedAt >= since)
        .sort((a, b) => a.changedAt - b.changedAt);
      const [from, size] = [Number(after ?? 0), Number(/first: (\d+)/.exec(query)[1])];
      return {
        pageInfo: { hasNextPage: from + size < all.length, endCursor: String(from + size) },
        nodes: all.slice(from, from + size).map((order) => ({
          legacyResourceId: String(order.id),
          test: order.isTest,
          displayFinancialStatus: !order.isPaid ? "PENDING" : order.refunded ? "PARTIALLY_REFUNDED" : "PAID",
          discountCodes: order.codes,
          createdAt: iso(order.at),
          updatedAt: iso(order.changedAt),
          totalPriceSet: money(order.total),
          totalRefundedSet: money(order.refunded),
        })),
      };
    },
  };

  const messages = (topic, name, payload) =>
    fake.webhooks
      .filter((each) => each.topic === topic)
      .map(({ uri, includeFields = Object.keys(payload) }) => {
        const body = asJson(Object.fromEntries(includeFields.map((field) => [field, payload[field]])));
        const signature = createHmac("sha256", fake.keys.appSecret).update(body).digest("base64");
        const headers = {
          "x-shopify-topic": name,
          "x-shopify-hmac-sha256": signature,
          "x-shopify-webhook-id": randomUUID(),
        };
        return { url: uri, body, headers: { ...headers, "content-type": "application/json" } };
      });

  const fake = {
    hosts: /\.myshopify\.com$/,
    keys: { ...SHOPIFY },
    currency: "EUR",
    scopes: ["write_discounts", "read_discounts", "read_orders"],
    tokens: new Set(),
    discounts: [],
    webhooks: [],
    orders: [],
    pollsUntilDone: 1,
    /** So many calls find the bucket empty. */
    throttled: 0,

    answer({ host, path, headers, json }) {
      if (host !== fake.keys.shopDomain) return { status: 404, body: { errors: "Not Found" } };
      if (path === "/admin/oauth/access_token") {
        const { appClientId, appSecret } = fake.keys;
        if (
          json.client_id !== appClientId ||
          json.client_secret !== appSecret ||
          json.grant_type !== "client_credentials"
        )
          return { status: 400, body: { error: "invalid_client" } };
        const token = randomUUID();
        fake.tokens.add(token);
        return { body: { access_token: token, scope: fake.scopes.join(), expires_in: 86399 } };
      }
      if (path !== "/admin/api/2026-10/graphql.json") return { status: 404 };
      if (!fake.tokens.has(headers["x-shopify-access-token"]))
        return { status: 401, body: { errors: "Invalid API key or access token" } };
      const error = (code, extensions) => ({
        body: { errors: [{ message: code, extensions: { code } }], extensions },
      });
      if (fake.throttled > 0 && fake.throttled--) {
        const throttleStatus = { maximumAvailable: 2000, currentlyAvailable: 2, restoreRate: 5 };
        return error("THROTTLED", { cost: { requestedQueryCost: 252, throttleStatus } });
      }
      const { query, variables } = json;
      const asked = [
        ...query.matchAll(new RegExp(`(?:(\\w+): )?\\b(${Object.keys(fields).join("|")})\\b`, "g")),
      ];
      const scopeOf = (field) =>
        /discount/i.test(field) ? "write_discounts" : field === "orders" && "read_orders";
      if (asked.some(([, , field]) => scopeOf(field) && !fake.scopes.includes(scopeOf(field))))
        return error("ACCESS_DENIED");
      return {
        body: {
          data: Object.fromEntries(
            asked.map(([, alias, field]) => [alias ?? field, fields[field](variables, query)]),
          ),
        },
      };
    },

    asShop: {
      refuses: () => false,
      codes: () =>
        fake.discounts.flatMap(({ codes, customerGets: { value }, endsAt, usageLimit }) =>
          codes.map((code) => ({
            code,
            value: value.discountAmount ? Number(value.discountAmount.amount) : `${value.percentage * 100}%`,
            endsAt: endsAt && Date.parse(endsAt),
            uses: usageLimit,
          })),
        ),
      /** Each of these two returns the messages that the shop would post. */
      buy(codes, total, at, { isPaid = true, isTest = false } = {}) {
        const order = { id: nextId++, codes, total, at, changedAt: at, refunded: 0, isPaid, isTest };
        fake.orders.push(order);
        const payload = {
          id: order.id,
          test: isTest,
          email: "buyer@example.net",
          currency: fake.currency,
          total_price: total.toFixed(2),
          discount_codes: codes.map((code) => ({ code, amount: "5.00", type: "percentage" })),
          created_at: iso(at + 3_600_000).replace("Z", "+01:00"),
          updated_at: iso(at),
        };
        return { order, messages: isPaid ? messages("ORDERS_PAID", "orders/paid", payload) : [] };
      },
      refund(order, amount, at, { currency = fake.currency, rate = 1 } = {}) {
        Object.assign(order, { refunded: order.refunded + amount, changedAt: at });
        const transaction = { kind: "refund", amount: (amount * rate).toFixed(2), currency };
        const transactions = ["failure", "success"].map((status) => ({ ...transaction, status }));
        return messages("REFUNDS_CREATE", "refunds/create", {
          id: nextId++,
          order_id: order.id,
          transactions,
        });
      },
      giveUpOnWebhooks: () => fake.webhooks.splice(0),
      revokeKeys() {
        fake.keys.appSecret = "another-secret-for-the-fake";
        fake.tokens.clear();
        return { appSecret: fake.keys.appSecret };
      },
    },
  };
  return fake;
}
