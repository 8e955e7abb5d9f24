import { sql } from "drizzle-orm";
import { check, index, integer, real, sqliteTable, text, unique } from "drizzle-orm/sqlite-core";
import type { Picture } from "~/domain/basics/files/pictures";
import type { Barcode, Handover } from "~/domain/basics/handover";
import type { CodeSource, DrawType, Requirement, ValueType } from "~/domain/prizes/catalogue/prize-terms";
import { memberships } from "./accounts";
import { ownedByCampaign } from "./campaigns";

export const prizes = sqliteTable(
  "prizes",
  {
    id: text().primaryKey(),
    campaignId: ownedByCampaign(),
    position: integer().notNull(),
    name: text().notNull(),
    description: text().notNull(),
    image: text().$type<Picture>().notNull(),
    url: text().notNull(),
    valueType: text().$type<ValueType>().notNull(),
    amount: real(),
    /** Null is unlimited. */
    quantity: integer(),
    /** How many of them are out of stock now. */
    awarded: integer().notNull().default(0),
    drawType: text().$type<DrawType>().notNull(),
    /** The chance for each entry is oddsWins in oddsOf. */
    oddsWins: integer().notNull(),
    oddsOf: integer().notNull(),
    /** Null follows the campaign's end. */
    drawAt: integer(),
    /** What is left of an instant prize on the draw date is drawn then. */
    drawsLeftovers: integer({ mode: "boolean" }).notNull(),
    requirement: text().$type<Requirement>().notNull(),
    minScore: integer(),
    resultId: text(),
    /** Only the plays of this round can win it. */
    roundId: text(),
    /** Only plays entered from the first of these minutes to the end of the second can win it. */
    availableFrom: integer(),
    availableUntil: integer(),
    /** Its draw gives one ticket to each person with so many plays. Null gives one to each play. */
    leastPlays: integer(),
    dailyCap: integer(),
    /** The campaign's local day of the last instant win, and how many that day has had. */
    capDay: text(),
    capCount: integer().notNull().default(0),
    codeSource: text().$type<CodeSource>().notNull(),
    sharedCode: text().notNull(),
    /** The last upload of codes that was committed. */
    codeBatch: integer().notNull().default(0),
    /** Each is the start of the last minute that counts. */
    claimBy: integer(),
    validUntil: integer(),
    /** How it gets to its winners. */
    handover: text().$type<Handover>().notNull().default("till"),
    /** At a till, the code is also shown in these bars. */
    barcode: text().$type<Barcode>(),
    /** Online, the shop's address, in which `{code}` stands for the winner's code. */
    shopUrl: text().notNull().default(""),
    /** A download is one of these two. Neither is in a revision, since only winners may learn them. */
    downloadUrl: text().notNull().default(""),
    downloadFile: text().notNull().default(""),
    /** The organiser's own reference, such as an article number. */
    uniqueId: text().notNull(),
    createdBy: text().references(() => memberships.id, { onDelete: "set null" }),
    createdAt: integer().notNull(),
    /** A removed prize keeps its row, for the sake of its awards. */
    removedAt: integer(),
  },
  (table) => [
    index("prizes_by_campaign").on(table.campaignId),
    check(
      "within_stock",
      sql`${table.awarded} >= 0 and (${table.quantity} is null or ${table.awarded} <= ${table.quantity})`,
    ),
    check("odds_are_a_chance", sql`${table.oddsWins} between 1 and ${table.oddsOf}`),
  ],
);

function ofPrize() {
  return text()
    .notNull()
    .references(() => prizes.id, { onDelete: "cascade" });
}

/** An uploaded pool. A used code keeps its row, so that it can be neither uploaded nor given again. */
export const codes = sqliteTable(
  "codes",
  {
    id: integer().primaryKey(),
    campaignId: ownedByCampaign(),
    prizeId: ofPrize(),
    /** Only codes of an upload that has been committed are given out. */
    batch: integer().notNull(),
    code: text().notNull(),
    /** The code's second part, which its winner gets too. */
    pin: text(),
    isUsed: integer({ mode: "boolean" }).notNull().default(false),
  },
  (table) => [
    unique("code_in_one_pool").on(table.campaignId, table.code),
    index("free_codes").on(table.prizeId, table.isUsed, table.batch),
  ],
);

/** The secret winning moments that nobody has taken yet. */
export const moments = sqliteTable(
  "moments",
  {
    id: integer().primaryKey(),
    prizeId: ofPrize(),
    at: integer().notNull(),
    /** The campaign's period when they were spread. A change of it spreads them anew. */
    period: text().notNull(),
  },
  (table) => [index("moments_by_prize").on(table.prizeId, table.at)],
);

export type Prize = typeof prizes.$inferSelect;
