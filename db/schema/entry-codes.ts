import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text, unique, uniqueIndex } from "drizzle-orm/sqlite-core";
import { ownedByCampaign } from "./campaigns";

/** Entry codes that were generated or imported together. */
export const entryCodeBatches = sqliteTable(
  "entry_code_batches",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    campaignId: ownedByCampaign(),
    name: text().notNull(),
    origin: text({ enum: ["generated", "imported"] }).notNull(),
    /** Only the codes of a batch that is ready are taken. */
    state: text({ enum: ["filling", "ready", "withdrawn"] }).notNull(),
    /** How many codes it is to have, and how many of them are written and spent. */
    size: integer().notNull(),
    filled: integer().notNull().default(0),
    spent: integer().notNull().default(0),
    createdAt: integer().notNull(),
  },
  (table) => [index("entry_code_batches_by_campaign").on(table.campaignId)],
);

/** A code from a pack, a receipt or a ticket, which buys one play. */
export const entryCodes = sqliteTable(
  "entry_codes",
  {
    id: integer().primaryKey(),
    campaignId: ownedByCampaign(),
    batchId: integer().notNull(),
    /** Normalised, as a typed one is before it is looked up. */
    code: text().notNull(),
    /** As it was imported, where that differs. */
    printed: text(),
    /** The play that has spent it. */
    playId: integer(),
  },
  (table) => [
    unique("entry_code_once").on(table.campaignId, table.code),
    uniqueIndex("one_entry_code_per_play").on(table.playId).where(sql`play_id is not null`),
    index("entry_codes_by_batch").on(table.batchId),
  ],
);

export type EntryCodeBatch = typeof entryCodeBatches.$inferSelect;
