import { index, integer, sqliteTable, text, unique } from "drizzle-orm/sqlite-core";
import { clients, memberships, ownedByCompany } from "./accounts";
import { ownedByCampaign } from "./campaigns";

/** An account at an outside service, which several campaigns can use. */
export const connections = sqliteTable(
  "connections",
  {
    id: text().primaryKey(),
    companyId: ownedByCompany(),
    /** The client of the campaign for which it was made. */
    clientId: text().references(() => clients.id, { onDelete: "set null" }),
    /** It is the company's own, for the campaigns of any client. */
    isForAllClients: integer({ mode: "boolean" }).notNull().default(false),
    provider: text().notNull(),
    name: text().notNull(),
    /** Encrypted under the server's secret. */
    secrets: text().notNull(),
    /** What is no secret. Its shape is the provider's. */
    settings: text({ mode: "json" }).notNull(),
    createdBy: text().references(() => memberships.id, { onDelete: "set null" }),
    createdAt: integer().notNull(),
  },
  (table) => [index("connections_by_company").on(table.companyId)],
);

/** One campaign's use of a connection. */
export const integrations = sqliteTable(
  "integrations",
  {
    id: text().primaryKey(),
    campaignId: ownedByCampaign(),
    connectionId: text()
      .notNull()
      .references(() => connections.id, { onDelete: "cascade" }),
    /** Its shape is the provider's. */
    options: text({ mode: "json" }).notNull(),
    /** Paused by a member, or stopped because the service refuses us for good. */
    state: text({ enum: ["running", "paused", "stopped"] }).notNull(),
    lastDeliveryAt: integer(),
    lastError: text(),
    lastErrorAt: integer(),
    createdAt: integer().notNull(),
  },
  (table) => [
    index("integrations_by_campaign").on(table.campaignId),
    index("integrations_by_connection").on(table.connectionId),
  ],
);

/** One event for one integration. Its job has the state; the body is built when it is sent. */
export const deliveries = sqliteTable(
  "deliveries",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    integrationId: text()
      .notNull()
      .references(() => integrations.id, { onDelete: "cascade" }),
    event: text().notNull(),
    /** The id of the row that the event is about. */
    subject: text().notNull(),
    /** A UUID that stays the same in each attempt, so that the service can drop a repeat. */
    key: text().notNull(),
    /** What the service last answered, without personal data. */
    reply: text(),
    createdAt: integer().notNull(),
  },
  (table) => [
    unique("delivered_once").on(table.integrationId, table.event, table.subject),
    index("deliveries_by_integration").on(table.integrationId),
  ],
);

/** The address of an erased lead, for a delivery that cannot do without it. It goes when that has left. */
export const sealedAddresses = sqliteTable("sealed_addresses", {
  deliveryId: integer()
    .primaryKey()
    .references(() => deliveries.id, { onDelete: "cascade" }),
  /** Encrypted under the server's secret. */
  address: text().notNull(),
  createdAt: integer().notNull(),
});

/** A company's sign-in at Google. */
export const googleAccounts = sqliteTable("google_accounts", {
  companyId: ownedByCompany().primaryKey(),
  /** The tokens, encrypted under the server's secret. */
  secrets: text(),
  accountId: text(),
  defaultPropertyId: text(),
  defaultStreamId: text(),
  userRef: text(),
  needsReconnecting: integer({ mode: "boolean" }).notNull().default(false),
  lastError: text(),
  createdAt: integer().notNull(),
});

/** A campaign's property and data stream. Each is saved as soon as Google has made it. */
export const googleStreams = sqliteTable("google_streams", {
  campaignId: ownedByCampaign().primaryKey(),
  propertyId: text(),
  streamId: text(),
  measurementId: text(),
  hasTag: integer({ mode: "boolean" }).notNull().default(false),
});

export type Connection = typeof connections.$inferSelect;
export type Integration = typeof integrations.$inferSelect;
export type Delivery = typeof deliveries.$inferSelect;
