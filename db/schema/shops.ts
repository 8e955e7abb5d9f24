import { index, integer, primaryKey, sqliteTable, text, unique } from "drizzle-orm/sqlite-core";
import { ownedByCompany } from "./accounts";
import { awards } from "./awards";
import { ownedByCampaign } from "./campaigns";
import { integrations } from "./integrations";
import { prizes } from "./prizes";

/** A prize whose pool of codes is kept filled from a shop. */
export const shopPools = sqliteTable(
  "shop_pools",
  {
    prizeId: text()
      .primaryKey()
      .references(() => prizes.id, { onDelete: "cascade" }),
    integrationId: text()
      .notNull()
      .references(() => integrations.id, { onDelete: "cascade" }),
    /** What has been asked of the shop so far, so that a refill can go on after a restart. */
    progress: text({ mode: "json" }),
    lastError: text(),
    lastErrorAt: integer(),
    createdAt: integer().notNull(),
  },
  (table) => [index("shop_pools_by_integration").on(table.integrationId)],
);

/** A purchase with one of a campaign's codes. Amounts are in the currency's smallest unit. */
export const orders = sqliteTable(
  "orders",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    campaignId: ownedByCampaign(),
    /** Null for a code that all winners share, and once the award is gone. */
    awardId: integer().references(() => awards.id, { onDelete: "set null" }),
    /** Who reported it. With `reference`, it tells a repeat. */
    shop: text().notNull(),
    reference: text().notNull(),
    currency: text().notNull(),
    amount: integer().notNull(),
    refunded: integer().notNull().default(0),
    /** Where its lead came from, if that is known. */
    source: text(),
    orderedAt: integer().notNull(),
    /** The shop's time of the latest news of it, so that older news changes nothing. */
    changedAt: integer(),
  },
  (table) => [
    unique("order_counted_once").on(table.shop, table.reference, table.campaignId),
    index("orders_by_campaign").on(table.campaignId, table.orderedAt),
    index("orders_by_award").on(table.awardId),
  ],
);

/** For shops that report each refund by itself, and perhaps before its order. */
export const refunds = sqliteTable(
  "refunds",
  {
    companyId: ownedByCompany(),
    shop: text().notNull(),
    orderReference: text().notNull(),
    reference: text().notNull(),
    currency: text().notNull(),
    amount: integer().notNull(),
    createdAt: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.companyId, table.shop, table.orderReference, table.reference] })],
);

export type Order = typeof orders.$inferSelect;
