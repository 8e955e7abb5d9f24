import { sql } from "drizzle-orm";
import { integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { clients, ownedByCompany } from "./accounts";

/** A company's or a client's own From address and SMTP account. */
export const senders = sqliteTable(
  "senders",
  {
    id: text().primaryKey(),
    companyId: ownedByCompany(),
    /** Null is the company's own. */
    clientId: text()
      .unique()
      .references(() => clients.id, { onDelete: "cascade" }),
    address: text().notNull(),
    host: text().notNull(),
    port: integer().notNull(),
    username: text().notNull(),
    /** Encrypted under the server's secret. */
    password: text().notNull(),
    /** When its test mail was accepted. */
    checkedAt: integer().notNull(),
    /** Null again once a mail has gone out. */
    lastError: text(),
    lastErrorAt: integer(),
  },
  (table) => [uniqueIndex("one_sender_per_company").on(table.companyId).where(sql`client_id is null`)],
);

export type Sender = typeof senders.$inferSelect;
