// Stripe on loopback: its API for the real SDK, its hosted pages for a browser, and its webhooks.
import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { serve } from "@hono/node-server";
import { type Context, Hono } from "hono";
import Stripe from "stripe";
import { type Event, PRICES, StripeAccount } from "./stripe-account";
import { existing, type PARAMS, type Params, Rejection, readParams } from "./stripe-params";

/** Settings that turn billing on. Nothing can listen on port 0, so without the fake no call gets anywhere. */
export const BILLING = {
  STRIPE_SECRET_KEY: "sk_test_fake",
  STRIPE_WEBHOOK_SECRET: "whsec_fake",
  STRIPE_PRICE_BASIC: "price_basic",
  STRIPE_PRICE_PROFESSIONAL: "price_professional",
  STRIPE_API_URL: "http://127.0.0.1:0",
};

export async function startStripe(clock: () => number = Date.now) {
  const account = new StripeAccount(clock);
  const state = { isDown: false, hangs: false, calls: [] as string[], endpoints: [] as string[] };
  const returnUrls = new Map<string, string>();
  const app = new Hono();
  addApi(app, account, state, returnUrls);
  addPages(app, account, returnUrls);
  app.onError((error, c) => {
    if (!(error instanceof Rejection)) throw error;
    const { status, message, code, param } = error;
    const type = status === 500 ? "api_error" : "invalid_request_error";
    return c.json({ error: { type, message, code, param } }, status, { "stripe-should-retry": "false" });
  });
  const server = serve({
    fetch: app.fetch,
    port: 0,
    hostname: "127.0.0.1",
    overrideGlobalObjects: false,
  }) as Server;
  await once(server, "listening");
  account.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  /** Posts one event, signed, and returns the status of the answer. */
  async function send(origin: string, event: Event, signing: { secret?: string; timestamp?: number } = {}) {
    const payload = JSON.stringify(event, null, 2);
    const options = { payload, secret: BILLING.STRIPE_WEBHOOK_SECRET, timestamp: account.now(), ...signing };
    const headers = { "stripe-signature": Stripe.webhooks.generateTestHeaderString(options) };
    return (await fetch(`${origin}/stripe/webhook`, { method: "POST", body: payload, headers })).status;
  }

  return Object.assign(state, {
    account,
    env: { ...BILLING, STRIPE_API_URL: account.url },
    send,
    /** Sends the waiting events all at once, newest first, since Stripe promises no order. */
    deliver: (origin: string) =>
      Promise.all(
        account.events
          .splice(0)
          .reverse()
          .map((event) => send(origin, event)),
      ),
    stop: () => server.close().closeAllConnections(),
  });
}

function addApi(
  app: Hono,
  account: StripeAccount,
  state: { isDown: boolean; hangs: boolean; calls: string[]; endpoints: string[] },
  returnUrls: Map<string, string>,
): void {
  const answered = new Map<string, { request: string; reply: object }>();

  function on<Name extends keyof typeof PARAMS>(
    call: string,
    name: Name,
    answer: (params: Params<Name>, id: string) => object,
  ): void {
    const [method = "", path] = call.split(" ");
    app.on(method, `/v1${path}`, async (c) => {
      state.calls.push(call);
      if (state.hangs) await new Promise(() => {});
      if (state.isDown) throw new Rejection(500, "An unknown error occurred.");
      if (c.req.header("authorization") !== `Bearer ${BILLING.STRIPE_SECRET_KEY}`)
        throw new Rejection(401, "Invalid API Key provided.");
      const form = method === "POST" ? await c.req.text() : new URL(c.req.url).search;
      const [key, request] = [c.req.header("idempotency-key"), `${c.req.path} ${form}`];
      const earlier = key ? answered.get(key) : undefined;
      if (earlier && earlier.request !== request)
        throw new Rejection(400, "This idempotency key was used with other parameters.");
      const reply =
        earlier?.reply ?? structuredClone(answer(readParams(name, form), c.req.param("id") ?? ""));
      if (key) answered.set(key, { request, reply });
      return c.json(reply);
    });
  }

  function pageOf<T extends { id: string; customer: string }>(
    all: T[],
    params: Params<"invoices">,
  ): Stripe.ApiList<T> {
    const customer = account.customer(params.customer);
    const own = all.filter((each) => each.customer === customer);
    const rest = own.slice(own.findIndex(({ id }) => id === params.starting_after) + 1);
    return {
      object: "list",
      url: "",
      data: rest.slice(0, params.limit),
      has_more: rest.length > params.limit,
    };
  }

  on("GET /prices/:id", "none", (_, id) => {
    if (!PRICES[id]) throw new Rejection(404, `No such price: '${id}'`, "resource_missing", "price");
    return {
      id,
      active: true,
      livemode: false,
      recurring: { interval: PRICES[id].days > 31 ? "year" : "month" },
    };
  });
  on("GET /webhook_endpoints", "endpoints", () => ({
    object: "list",
    data: state.endpoints.map((url) => ({ id: `we_${url}`, url, status: "enabled" })),
    has_more: false,
  }));
  on("POST /customers", "customer", (params) => account.addCustomer(params));
  on("GET /customers/:id", "none", (_, id) => existing(account.customers.get(id), "customer", id));
  on("POST /checkout/sessions", "checkout", (params) => account.openCheckout(params));
  on("GET /checkout/sessions/:id", "none", (_, id) => account.checkout(id).session);
  on("POST /checkout/sessions/:id/expire", "none", (_, id) => account.closeCheckout(id, "expired"));
  on("GET /subscriptions", "subscriptions", (params) =>
    pageOf(
      account.subscriptions
        .filter(({ status }) => params.status === "all" || status !== "canceled")
        .map((each) => ({
          ...each,
          latest_invoice: params.expand ? account.invoice(String(each.latest_invoice)) : each.latest_invoice,
        })),
      params,
    ),
  );
  on("POST /subscriptions/:id", "update", (params, id) => account.update(id, params));
  on("DELETE /subscriptions/:id", "none", (_, id) => account.cancel(id));
  on("GET /invoices", "invoices", (params) => pageOf(account.invoices, params));
  on(
    "POST /invoices/create_preview",
    "preview",
    (params): Pick<Stripe.Invoice, "amount_due" | "currency"> => {
      const { lines } = account.planChange(params.subscription, params.subscription_details);
      return { amount_due: lines.reduce((sum, { amount }) => sum + amount, 0), currency: "eur" };
    },
  );
  on("POST /billing_portal/sessions", "portal", (params): Pick<Stripe.BillingPortal.Session, "url"> => {
    returnUrls.set(account.customer(params.customer), params.return_url);
    return { url: `${account.url}/portal/${params.customer}` };
  });
}

function addPages(app: Hono, account: StripeAccount, returnUrls: Map<string, string>): void {
  const page = (c: Context, title: string, button: string, back = "") =>
    c.html(`<!doctype html><title>${title}</title><link rel="icon" href="data:,"><h1>${title}</h1>
      <form method="post"><button>${button}</button></form><a href="${back}">Back</a>`);

  app.get("/checkout/:id", (c) =>
    page(c, "Stripe Checkout", "Subscribe", account.checkout(c.req.param("id")).params.cancel_url),
  );
  app.post("/checkout/:id", (c) => {
    account.completeCheckout(c.req.param("id"));
    return c.redirect(account.checkout(c.req.param("id")).params.success_url, 303);
  });
  app.get("/invoice/:id", (c) => page(c, "Stripe invoice", "Pay"));
  app.post("/invoice/:id", (c) => {
    account.payInvoice(c.req.param("id"));
    return page(c, "Invoice paid", "Done");
  });
  app.get("/portal/:id", (c) =>
    page(c, "Stripe portal", "Cancel subscription", returnUrls.get(c.req.param("id"))),
  );
  app.post("/portal/:id", (c) => {
    const customer = c.req.param("id");
    const { id, items } = existing(
      account.subscriptions.find((each) => each.customer === customer),
      "customer",
      customer,
    );
    account.set(id, { cancel_at: items.data[0]?.current_period_end });
    return c.redirect(returnUrls.get(customer) ?? "/", 303);
  });
}
