// What a Stripe account holds and does. Each object is a part of the SDK's type for it.
import type Stripe from "stripe";
import { existing, type Params, Rejection } from "./stripe-params";

type Part<T> = T extends (infer Item)[]
  ? Part<Item>[]
  : T extends object
    ? { [Key in keyof T]?: Part<T[Key]> }
    : T;
type Some<T, Keys extends keyof T> = Part<T> & Pick<T, Keys>;
type Item = Some<Stripe.SubscriptionItem, "id" | "current_period_start" | "current_period_end"> & {
  price: { id: string };
};
type Subscription = Omit<Some<Stripe.Subscription, "id" | "status">, "items"> & {
  customer: string;
  items: { data: Item[] };
};
type Invoice = Some<Stripe.Invoice, "id" | "status" | "total"> & { customer: string };
type Session = Some<Stripe.Checkout.Session, "id" | "status"> & { customer: string };
export type Event = Pick<Stripe.Event, "id" | "object" | "type"> & { data: { object: object } };

const DAY = 86_400;

export const PRICES: Record<string, { cents: number; days: number }> = {
  price_basic: { cents: 9900, days: 30 },
  price_professional: { cents: 358_800, days: 365 },
  price_other: { cents: 500, days: 30 },
};

const priceOf = (id: string) => existing(PRICES[id], "price", id);

export class StripeAccount {
  url = "";
  cardWorks = true;
  /** A bank debit counts as paid at once, and its invoice stays open until `payInvoice` or `failDebit`. */
  paysByDebit = false;
  customers = new Map<string, Part<Stripe.Customer> | Stripe.DeletedCustomer>();
  sessions = new Map<string, { session: Session; params: Params<"checkout"> }>();
  /** Newest first, as are the invoices. */
  subscriptions: Subscription[] = [];
  invoices: Invoice[] = [];
  /** Those not yet delivered. */
  events: Event[] = [];
  private made = 0;

  constructor(private clock: () => number) {}

  now = (): number => Math.floor(this.clock() / 1000);
  newId = (prefix: string): string => `${prefix}_${++this.made}`;

  customer(id: string): string {
    existing(this.customers.get(id)?.deleted ? undefined : this.customers.get(id), "customer", id);
    return id;
  }

  subscription = (id: string) =>
    existing(
      this.subscriptions.find((each) => each.id === id),
      "subscription",
      id,
    );
  invoice = (id: string) =>
    existing(
      this.invoices.find((each) => each.id === id),
      "invoice",
      id,
    );
  checkout = (id: string) => existing(this.sessions.get(id), "checkout.session", id);

  addCustomer(params: Params<"customer">) {
    const customer = { ...params, id: this.newId("cus"), object: "customer" as const };
    this.customers.set(customer.id, customer);
    return customer;
  }

  deleteCustomer(id: string): void {
    for (const each of this.subscriptions)
      if (each.customer === id && each.status !== "canceled") this.cancel(each.id);
    this.customers.set(id, { id, object: "customer", deleted: true });
  }

  openCheckout(params: Params<"checkout">): Session {
    for (const { price } of params.line_items) priceOf(price);
    if (params.tax_id_collection?.enabled && params.customer_update?.name !== "auto")
      throw new Rejection(400, "Collecting a customer's tax id needs customer_update[name]=auto.");
    const id = this.newId("cs");
    const session: Session = {
      id,
      object: "checkout.session",
      customer: this.customer(params.customer),
      status: "open",
      url: `${this.url}/checkout/${id}`,
    };
    this.sessions.set(id, { session, params });
    return session;
  }

  closeCheckout(id: string, status: "expired" | "complete"): Session {
    const { session } = this.checkout(id);
    if (session.status !== "open") throw new Rejection(400, "This Checkout Session is no longer open.");
    return Object.assign(session, { status, url: null });
  }

  /** With a card that fails, as a bank transfer that has yet to arrive, the subscription is incomplete. */
  completeCheckout(id: string): Subscription {
    const session = this.closeCheckout(id, "complete");
    const data = this.checkout(id).params.line_items.map(({ price }) => this.item(price));
    const subscription: Subscription = {
      id: this.newId("sub"),
      object: "subscription",
      customer: session.customer,
      status: this.cardWorks ? "active" : "incomplete",
      items: { data },
      cancel_at: null,
      cancel_at_period_end: false,
      pending_update: null,
    };
    this.subscriptions.unshift(subscription);
    this.emit("customer.subscription.created", subscription);
    this.charge(subscription, this.fullPeriod(data), "subscription_create");
    this.emit("checkout.session.completed", session);
    return subscription;
  }

  /** An item without an id is added beside the others, and the period starts anew only if that is asked for. */
  planChange(
    id: string,
    { items: changes, billing_cycle_anchor }: Params<"preview">["subscription_details"],
  ) {
    const subscription = this.subscription(id);
    if (subscription.status === "canceled")
      throw new Rejection(400, "A canceled subscription cannot be updated.");
    const old = subscription.items.data;
    for (const change of changes)
      if (change.id)
        existing(
          old.find((item) => item.id === change.id),
          "subscription item",
          change.id,
        );
    const replaced = old.filter((item) => changes.some((change) => change.id === item.id));
    const [kept] = billing_cycle_anchor?.type === "now" ? [] : old;
    const added = changes.map((change) => ({
      ...this.item(change.price, change.id),
      ...(kept && {
        current_period_start: kept.current_period_start,
        current_period_end: kept.current_period_end,
      }),
    }));
    const credits = replaced.map(({ price, current_period_start: start, current_period_end: end }) => ({
      price: price.id,
      amount: -Math.round((priceOf(price.id).cents * Math.max(0, end - this.now())) / (end - start)),
    }));
    const items = [...old.filter((item) => !replaced.includes(item)), ...added];
    return { subscription, items, lines: [...credits, ...this.fullPeriod(added)] };
  }

  update(id: string, params: Params<"update">): Subscription {
    if (this.paysByDebit && params.payment_behavior === "pending_if_incomplete")
      throw new Rejection(400, "Pending updates do not support this payment method.");
    const { subscription, items, lines } = this.planChange(id, params);
    if (subscription.pending_update) this.dropPendingUpdate(id);
    const isPaid =
      params.proration_behavior !== "always_invoice" ||
      this.charge(subscription, lines, "subscription_update");
    if (!isPaid && params.payment_behavior === "pending_if_incomplete") {
      subscription.pending_update = { subscription_items: items, expires_at: this.now() + DAY };
    } else {
      Object.assign(subscription, {
        items: { data: items },
        status: isPaid ? subscription.status : "past_due",
      });
    }
    this.emit("customer.subscription.updated", subscription);
    return subscription;
  }

  dropPendingUpdate(id: string): void {
    const subscription = this.subscription(id);
    subscription.pending_update = null;
    for (const invoice of this.invoices)
      if (invoice.customer === subscription.customer && invoice.status === "open") invoice.status = "void";
    this.emit("customer.subscription.pending_update_expired", subscription);
  }

  /** The period's end. */
  renew(id: string): void {
    const subscription = this.subscription(id);
    if (subscription.cancel_at) {
      this.cancel(id);
      return;
    }
    subscription.items.data = subscription.items.data.map((item) => this.item(item.price.id, item.id));
    this.set(id, {
      status: this.charge(subscription, this.fullPeriod(subscription.items.data), "subscription_cycle")
        ? "active"
        : "past_due",
    });
  }

  payInvoice(id: string): void {
    const invoice = existing(
      this.invoices.find((each) => each.id === id && each.status === "open"),
      "invoice",
      id,
    );
    invoice.status = "paid";
    this.emit("invoice.paid", invoice);
    const subscription = this.subscription(String(invoice.parent?.subscription_details?.subscription));
    const data = (subscription.pending_update?.subscription_items ?? subscription.items.data) as Item[];
    this.set(subscription.id, { status: "active", items: { data }, pending_update: null });
  }

  /** A first invoice is voided and leaves the subscription active. A later one makes it past due. */
  failDebit(id: string): void {
    const invoice = this.invoice(id);
    if (invoice.billing_reason === "subscription_create") invoice.status = "void";
    else this.set(String(invoice.parent?.subscription_details?.subscription), { status: "past_due" });
    this.emit("invoice.payment_failed", invoice);
  }

  set(id: string, changes: Partial<Subscription>): void {
    this.emit("customer.subscription.updated", Object.assign(this.subscription(id), changes));
  }

  cancel(id: string): Subscription {
    const subscription = this.subscription(id);
    if (subscription.status === "canceled") existing(undefined, "subscription", id);
    subscription.status = "canceled";
    this.emit("customer.subscription.deleted", subscription);
    return subscription;
  }

  private item(price: string, id = this.newId("si")): Item {
    const start = this.now();
    return {
      id,
      price: { id: price },
      current_period_start: start,
      current_period_end: start + priceOf(price).days * DAY,
    };
  }

  private fullPeriod = (items: Item[]) =>
    items.map(({ price }) => ({ price: price.id, amount: priceOf(price.id).cents }));

  private charge(
    { id: subscription, customer }: Subscription,
    lines: { price: string; amount: number }[],
    billing_reason: Stripe.Invoice.BillingReason,
  ): boolean {
    const id = this.newId("in");
    this.subscription(subscription).latest_invoice = id;
    const invoice: Invoice = {
      id,
      object: "invoice",
      customer,
      number: `TEST-${String(this.invoices.length + 1).padStart(4, "0")}`,
      created: this.now(),
      currency: "eur",
      total: lines.reduce((sum, { amount }) => sum + amount, 0),
      status: this.cardWorks && !this.paysByDebit ? "paid" : "open",
      billing_reason,
      lines: { data: lines.map(({ price, amount }) => ({ amount, pricing: { price_details: { price } } })) },
      parent: { subscription_details: { subscription } },
      hosted_invoice_url: `${this.url}/invoice/${id}`,
      invoice_pdf: `${this.url}/invoice/${id}/pdf`,
    };
    this.invoices.unshift(invoice);
    if (this.paysByDebit) return true;
    this.emit(this.cardWorks ? "invoice.paid" : "invoice.payment_failed", invoice);
    return this.cardWorks;
  }

  private emit(type: Event["type"], object: object): void {
    this.events.push({
      id: this.newId("evt"),
      object: "event",
      type,
      data: { object: structuredClone(object) },
    });
  }
}
