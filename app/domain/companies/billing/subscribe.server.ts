// What an administrator asks of Stripe: Checkout, an upgrade, the portal. None of it grants a plan.

import { eq } from "drizzle-orm";
import type Stripe from "stripe";
import type { Context } from "~/domain/basics/context";
import { Refused } from "~/domain/basics/problems";
import { formatMoney } from "~/domain/basics/text/money";
import { type Actor, authorize } from "~/domain/companies/access/actor";
import { getCompany } from "~/domain/companies/accounts/account.server";
import { sha256 } from "~/platform/secrets";
import { subscriptions } from "~db/schema";
import { closeCheckout } from "./end-subscription.server";
import { planItem } from "./plan-prices.server";
import { isAbove, type PaidPlan, PLANS } from "./plans";
import { isInForce, standingOf } from "./standing.server";
import { stripeSettings, withStripe } from "./stripe.server";
import { inTurn, isOver, subscriptionOf, syncSubscription } from "./sync-subscription.server";

export const BILLING_PATH = "/account/plan-billing";

const UNPAID = "Your last invoice is still unpaid. Please pay it first.";

/** Where Stripe sends the member back to. `from` only words the greeting. */
const returnUrl = ({ settings }: Context, from: string): string =>
  `${settings.publicUrl}${BILLING_PATH}/return?from=${from}`;

function deal<T>(context: Context, actor: Actor, work: (stripe: Stripe) => Promise<T>): Promise<T> {
  authorize(actor, "manage-billing");
  return inTurn(context, actor.companyId, () => withStripe(context, work));
}

/** Why this plan cannot be bought, if it cannot. */
export function saleProblem(context: Context, { companyId }: Actor, wanted: PaidPlan): string | undefined {
  const { plan, hold } = standingOf(context, companyId);
  const subscription = subscriptionOf(context, companyId);
  if (!plan) return "No plan applies to this account, so there is nothing to pay.";
  if (hold === "suspended") return "This account is suspended. Please contact support.";
  if (wanted === plan) return "You are currently subscribed to this plan.";
  if (!isAbove(wanted, plan)) return "You cannot downgrade your account plan.";
  if (!subscription || isOver(subscription)) return undefined;
  if (subscription.status === "past_due" || !isInForce(subscription.status)) return UNPAID;
  if (subscription.plan && !isAbove(wanted, subscription.plan))
    return "Your plan was set by support. Please ask them to change it.";
  return subscription.cancelsAt
    ? "Your subscription is set to end. Renew it under “Change billing information” first."
    : undefined;
}

function checkSale(context: Context, actor: Actor, plan: PaidPlan): void {
  const problem = saleProblem(context, actor, plan);
  if (problem) throw new Refused(problem);
}

/** Returns the address of Stripe's payment page. */
export function startCheckout(
  context: Context,
  actor: Actor,
  plan: PaidPlan,
  from: "checkout" | "registration" = "checkout",
): Promise<string> {
  const { companyId } = actor;
  return deal(context, actor, async (stripe) => {
    // In this order, an earlier page has either been paid, and shows below, or can no longer be.
    await closeCheckout(stripe, subscriptionOf(context, companyId)?.checkoutId);
    const current = await syncSubscription(context, stripe, companyId);
    checkSale(context, actor, plan);
    if (current && !isOver(current))
      throw new Refused("You already have a subscription. Upgrade it instead.");
    const session = await stripe.checkout.sessions.create({
      mode: "subscription",
      customer: subscriptionOf(context, companyId)?.customerId ?? (await addCustomer(context, stripe, actor)),
      client_reference_id: companyId,
      line_items: [{ price: stripeSettings(context).prices[plan][0], quantity: 1 }],
      subscription_data: { metadata: { company: companyId } },
      billing_address_collection: "required",
      customer_update: { address: "auto", name: "auto" },
      tax_id_collection: { enabled: true },
      success_url: returnUrl(context, from),
      cancel_url: returnUrl(context, "abandoned"),
    });
    context.db
      .update(subscriptions)
      .set({ checkoutId: session.id })
      .where(eq(subscriptions.companyId, companyId))
      .run();
    if (!session.url) throw new Error("Stripe made a Checkout session without a page.");
    return session.url;
  });
}

async function addCustomer(context: Context, stripe: Stripe, actor: Actor): Promise<string> {
  const { id: companyId, name, contactEmail } = getCompany(context, actor);
  const details = { name, email: contactEmail, metadata: { company: companyId } };
  // A press that is repeated after a lost answer, within the hour, finds the same customer.
  const hour = new Date(context.now()).toISOString().slice(0, 13);
  const { id } = await stripe.customers.create(details, {
    idempotencyKey: sha256(hour + JSON.stringify(details)),
  });
  context.db.insert(subscriptions).values({ companyId, customerId: id, updatedAt: context.now() }).run();
  return id;
}

async function changeTo(context: Context, stripe: Stripe, actor: Actor, plan: PaidPlan) {
  const current = await syncSubscription(context, stripe, actor.companyId);
  checkSale(context, actor, plan);
  const item = planItem(context, current?.items.data)?.item;
  if (!current || !item || isOver(current))
    throw new Refused(`You have no subscription to upgrade. Subscribe to ${PLANS[plan].name} instead.`);
  // Without the item's id, Stripe would bill both plans.
  const items = [{ id: item.id, price: stripeSettings(context).prices[plan][0] }];
  // Unasked, Stripe would keep the monthly plan's billing date for the yearly one.
  const change = {
    items,
    proration_behavior: "always_invoice",
    billing_cycle_anchor: { type: "now" },
  } as const;
  return { id: current.id, change };
}

/** What an upgrade would charge now, with the unused part of the old plan taken off. */
export function quoteUpgrade(context: Context, actor: Actor, plan: PaidPlan): Promise<string> {
  return deal(context, actor, async (stripe) => {
    const { id, change } = await changeTo(context, stripe, actor, plan);
    const invoice = await stripe.invoices.createPreview({ subscription: id, subscription_details: change });
    return formatMoney(invoice.amount_due, invoice.currency.toUpperCase());
  });
}

/** Charges the difference at once. If that fails, the old plan stays until the invoice is paid. */
export function upgradePlan(context: Context, actor: Actor, plan: PaidPlan): Promise<"paid" | "unpaid"> {
  return deal(context, actor, async (stripe) => {
    const { id, change } = await changeTo(context, stripe, actor, plan);
    await stripe.subscriptions
      .update(id, { ...change, payment_behavior: "pending_if_incomplete" })
      .catch((error: { statusCode?: number }) => {
        // Stripe refuses to hold a change back for a bank debit. Should that fail, the sync takes the plan back.
        if (error.statusCode !== 400) throw error;
        return stripe.subscriptions.update(id, change);
      });
    await syncSubscription(context, stripe, actor.companyId);
    return subscriptionOf(context, actor.companyId)?.plan === plan ? "paid" : "unpaid";
  });
}

/** Returns the address of Stripe's page for the card, the billing address and cancelling. */
export function openPortal(context: Context, actor: Actor): Promise<string> {
  return deal(context, actor, async (stripe) => {
    const customer = subscriptionOf(context, actor.companyId)?.customerId;
    if (!customer) throw new Refused("There is no billing information yet. Subscribe to a plan first.");
    const session = await stripe.billingPortal.sessions.create({
      customer,
      return_url: returnUrl(context, "portal"),
    });
    return session.url;
  });
}
