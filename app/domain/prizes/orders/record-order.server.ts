// The one place where an order is counted. Each function joins the caller's transaction.

import { and, eq, sum } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { markRedeemed } from "~/domain/prizes/awards/redeem-award.server";
import { awards, type Campaign, leads, type Order, orders, prizes, refunds } from "~db/schema";
import type { WonCode } from "./won-codes.server";

/** The `shop` of orders that come by the API or from a file. */
export const REPORTED = "reported";

/** All that is kept of an order. */
export type OrderFacts = Pick<
  Order,
  "shop" | "reference" | "currency" | "amount" | "refunded" | "orderedAt" | "changedAt"
>;

export type RefundFacts = Pick<
  typeof refunds.$inferSelect,
  "shop" | "orderReference" | "reference" | "currency" | "amount"
>;

type OfCompany = Pick<Campaign, "id" | "companyId">;

export const knownOrder = (
  { db }: Context,
  campaignId: string,
  { shop, reference }: Pick<Order, "shop" | "reference">,
) =>
  db
    .select()
    .from(orders)
    .where(and(eq(orders.shop, shop), eq(orders.reference, reference), eq(orders.campaignId, campaignId)))
    .get();

/** Counts it once for the campaign, however often it is told and however many of its codes it has. */
export function recordOrder(
  context: Context,
  campaign: OfCompany,
  facts: OrderFacts,
  codes: WonCode[],
): void {
  const { db } = context;
  const known = knownOrder(context, campaign.id, facts);
  const age = known?.changedAt && facts.changedAt ? known.changedAt - facts.changedAt : undefined;
  if (age && age > 0) return;
  // A shop's clock counts in seconds, so of two messages with one time the one with more refunds is the later.
  const refunded = Math.max(
    facts.refunded,
    age === 0 ? (known?.refunded ?? 0) : 0,
    refundsOf(context, campaign, facts),
  );
  const row = { ...facts, refunded: Math.min(refunded, facts.amount) };
  if (known) db.update(orders).set(row).where(eq(orders.id, known.id)).run();
  else
    db.insert(orders)
      .values({ ...row, campaignId: campaign.id, ...buyerOf(context, codes) })
      .run();
}

/** An erased lead's order counts for its source, and points to nobody. */
function buyerOf({ db }: Context, codes: WonCode[]): Partial<Pick<Order, "awardId" | "source">> {
  const awardId = codes.find(({ isShared }) => !isShared)?.awardId;
  if (!awardId) return {};
  const lead = db
    .select({ source: leads.source, erasedAt: leads.erasedAt })
    .from(awards)
    .innerJoin(leads, eq(leads.id, awards.leadId))
    .where(eq(awards.id, awardId))
    .get();
  return { awardId: lead?.erasedAt ? null : awardId, source: lead?.source };
}

/** As of the order's time, since news of it can come after the prize has lapsed. A shared code names no winner. */
export function redeemCodes(context: Context, codes: WonCode[], orderedAt: number): void {
  for (const { awardId, wonAt } of codes.filter(({ isShared }) => !isShared)) {
    const won = context.db
      .select({ award: awards, prize: prizes })
      .from(awards)
      .innerJoin(prizes, eq(prizes.id, awards.prizeId))
      .where(eq(awards.id, awardId))
      .get();
    const at = Math.min(Math.max(orderedAt, wonAt), context.now());
    if (won) markRedeemed({ ...context, now: () => at }, won);
  }
}

/** A refund names no code, so it is kept for a while also if its order is not known yet. Returns the order if it is. */
export function recordRefund(context: Context, campaign: OfCompany, facts: RefundFacts): Order | undefined {
  const { db, now } = context;
  db.insert(refunds)
    .values({ ...facts, companyId: campaign.companyId, createdAt: now() })
    .onConflictDoNothing()
    .run();
  const order = knownOrder(context, campaign.id, { shop: facts.shop, reference: facts.orderReference });
  if (!order) return undefined;
  const refunded = Math.min(order.amount, Math.max(order.refunded, refundsOf(context, campaign, order)));
  db.update(orders).set({ refunded }).where(eq(orders.id, order.id)).run();
  return order;
}

function refundsOf(
  { db }: Context,
  { companyId }: OfCompany,
  { shop, reference, currency }: OrderFacts,
): number {
  const ofOrder = and(
    eq(refunds.companyId, companyId),
    eq(refunds.shop, shop),
    eq(refunds.orderReference, reference),
    eq(refunds.currency, currency),
  );
  return Number(
    db
      .select({ amount: sum(refunds.amount) })
      .from(refunds)
      .where(ofOrder)
      .get()?.amount ?? 0,
  );
}
