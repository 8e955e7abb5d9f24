// A shop posts each order as it happens, and a job reads what those posts have missed.

import { and, eq, inArray } from "drizzle-orm";
import { ZodError } from "zod";
import type { Context } from "~/domain/basics/context";
import { enqueueJob } from "~/domain/basics/jobs/enqueue-job.server";
import { found, Problem } from "~/domain/basics/problems";
import { reviseCampaign } from "~/domain/campaigns/change-campaign.server";
import { storedKeys } from "~/domain/integrations/connections.server";
import type { Options } from "~/domain/integrations/integration-schema";
import { providerOf } from "~/domain/integrations/providers/index.server";
import { REPORTED, recordOrder, recordRefund, redeemCodes } from "~/domain/prizes/orders/record-order.server";
import { wonCodes } from "~/domain/prizes/orders/won-codes.server";
import { DAY, HOUR, MINUTE } from "~/platform/clock";
import { transact } from "~db/connection";
import { commitInGroup } from "~db/group-commit";
import { type Campaign, codes, connections, type Integration, integrations, orders } from "~db/schema";
import { callShop, type ShopInUse, shopOf } from "./call-shop.server";
import { poolsOf, queueRefill, refillLowPools } from "./pools.server";
import type { Message, News, ShopOrder } from "./shop";

/** Each reading goes back so far into the one before, for the sake of the shop's clock and its search index. */
const OVERLAP = 15 * MINUTE;
const FURTHEST_BACK = 60 * DAY;

/** Where the reading of orders stands. It is kept among the integration's options. */
type Reading = { since: number; startedAt?: number; page?: string };
type ShopOptions = Options & { reading?: Reading };

/** Resolves once what the message says is on disk, so a shop that gets no answer loses nothing by sending it again. */
export async function receiveMessage(
  context: Context,
  connectionId: string,
  message: Message,
): Promise<void> {
  const { db, now } = context;
  const connection = db.select().from(connections).where(eq(connections.id, connectionId)).get();
  const shop = found(connection && providerOf(connection.provider).shop, "shop");
  const keys = connection && storedKeys(context, connection);
  let news: News | undefined;
  try {
    news = keys && shop.readMessage(keys, message);
  } catch (error) {
    throw error instanceof ZodError ? new Problem("This order could not be read.", 400) : error;
  }
  if (!keys || !news) throw new Problem("The signature does not fit.", 403);
  const { order, refund } = news;
  if (!order?.codes.length && !refund) return;

  await commitInGroup(db, () => {
    for (const { id } of db
      .select()
      .from(integrations)
      .where(eq(integrations.connectionId, connectionId))
      .all()) {
      const { campaign, integration } = found(shopOf(context, id), "shop");
      if (order) takeOrders(context, campaign, shop.nameOf(keys), [order]);
      const refunded = refund && recordRefund(context, campaign, { ...refund, shop: shop.nameOf(keys) });
      // Only the shop knows what a refund in the buyer's currency is worth in its own.
      if (refunded && refunded.currency !== refund.currency)
        queueReading(context, integration, now() + MINUTE);
    }
  });
}

function takeOrders(context: Context, campaign: Campaign, shop: string, all: ShopOrder[]): void {
  const { db, now } = context;
  const wonCode = wonCodes(
    context,
    campaign.id,
    all.flatMap((order) => order.codes),
  );
  for (const { state, codes: used, ...order } of all) {
    // A shared code may have been in use before anybody won it.
    const won = used
      .flatMap((code) => wonCode(code) ?? [])
      .filter(({ isShared, wonAt }) => !isShared || wonAt < order.orderedAt + MINUTE);
    if (state !== "cancelled") {
      redeemCodes(context, won, order.orderedAt);
      spendUnwon(
        context,
        campaign,
        used.filter((code) => !wonCode(code)),
      );
    }
    if (won.length === 0 || state === "test") continue;
    if (state === "paid") {
      // What a file has said of this purchase gives way to the shop's own word.
      const awardIds = won.map(({ awardId }) => awardId);
      db.delete(orders)
        .where(and(inArray(orders.awardId, awardIds), eq(orders.shop, REPORTED)))
        .run();
    }
    const refunded = state === "cancelled" ? order.amount : order.refunded;
    recordOrder(
      context,
      campaign,
      { ...order, shop, refunded, orderedAt: Math.min(order.orderedAt, now()) },
      won,
    );
  }
}

/** A code that was tried out in the shop is of no use to a winner any more. */
function spendUnwon(context: Context, { id }: Campaign, used: string[]): void {
  if (used.length === 0) return;
  const isFree = and(
    eq(codes.campaignId, id),
    inArray(
      codes.code,
      used.map((code) => code.toUpperCase()),
    ),
    eq(codes.isUsed, false),
  );
  if (context.db.update(codes).set({ isUsed: true }).where(isFree).run().changes > 0)
    reviseCampaign(context, id);
}

function queueReading(context: Context, { id, campaignId, connectionId }: Integration, runAt: number): void {
  enqueueJob(context, { kind: "shop-orders", subject: id, campaignId, destination: connectionId, runAt });
}

/** For an integration that is new, is resumed or has new keys. */
export function startShop(context: Context, { subject }: { subject: string }): void {
  const used = shopOf(context, subject);
  if (!used) return;
  // The keys may be those of another shop, which knows neither the page that was reached nor the pools' codes.
  const options = used.integration.options as ShopOptions;
  const reading = options.reading && { since: options.reading.since };
  context.db
    .update(integrations)
    .set({ options: { ...options, reading } })
    .where(eq(integrations.id, subject))
    .run();
  queueReading(context, used.integration, context.now());
  reviseCampaign(context, used.campaign.id);
  for (const pool of poolsOf(context, used.campaign.id))
    if (pool.pool.integrationId === subject) queueRefill(context, pool);
}

/** Shops post only to public addresses with TLS, unless the operator has opened a network of their own. */
const takesPosts = ({ settings }: Context): boolean =>
  settings.publicUrl.startsWith("https:") || settings.outgoing.allowedAddresses.length > 0;

/** Reads one page, and after the last one renews the shop's webhooks. */
export async function catchUp(context: Context, integrationId: string): Promise<boolean> {
  const { db, now, settings } = context;
  const used = shopOf(context, integrationId);
  if (!used) return false;
  const { shop, campaign, integration, connection } = used;
  const options = integration.options as ShopOptions;
  const { since, page, startedAt = now() } = options.reading ?? { since: firstSince(used) };
  const change = (columns: Partial<Integration>) =>
    db.update(integrations).set(columns).where(eq(integrations.id, integrationId)).run().changes;

  await callShop(
    context,
    used,
    async (keys) => {
      const { orders: read, next } = await shop.readOrders(context, keys, since - OVERLAP, page);
      await commitInGroup(db, () => {
        const reading: Reading = next ? { since, startedAt, page: next } : { since: startedAt };
        if (change({ options: { ...options, reading } }))
          takeOrders(context, campaign, shop.nameOf(keys), read);
      });
      if (!next && takesPosts(context))
        await shop.subscribe(context, keys, `${settings.publicUrl}/shops/${connection.id}/orders`);
      transact(db, () => {
        if (!change({ lastDeliveryAt: now() })) return;
        refillLowPools(context, { campaignId: campaign.id });
        queueReading(context, integration, next ? now() : now() + waitAfter(context, campaign));
      });
    },
    (lastError) => change({ lastError, lastErrorAt: now() }),
  );
  return true;
}

/** A campaign that was running before it got its shop has orders there already. */
const firstSince = ({ campaign, integration: { createdAt } }: ShopInUse): number =>
  Math.min(createdAt, Math.max(campaign.startsAt, createdAt - FURTHEST_BACK));

function waitAfter(context: Context, { endsAt }: Campaign): number {
  if (context.now() > endsAt + 30 * DAY) return DAY;
  return takesPosts(context) ? HOUR : 10 * MINUTE;
}
