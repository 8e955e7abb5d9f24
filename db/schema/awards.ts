import { sql } from "drizzle-orm";
import {
  index,
  integer,
  primaryKey,
  real,
  sqliteTable,
  text,
  unique,
  uniqueIndex,
} from "drizzle-orm/sqlite-core";
import type { Handover } from "~/domain/basics/handover";
import type { ValueType } from "~/domain/prizes/catalogue/prize-terms";
import type { DrawFacts, Exclusion, Frozen } from "~/domain/prizes/draws/draw-record";
import type { Reason } from "~/domain/prizes/draws/reasons";
import { ownedByCampaign } from "./campaigns";
import { leads } from "./entries";
import { prizes } from "./prizes";

export const awards = sqliteTable(
  "awards",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    campaignId: ownedByCampaign(),
    prizeId: text()
      .notNull()
      .references(() => prizes.id, { onDelete: "cascade" }),
    leadId: integer()
      .notNull()
      .references(() => leads.id, { onDelete: "cascade" }),
    /** The play that has won it, on the spot or with its ticket. */
    playId: integer().notNull().default(0),
    /** What was won is the prize as this revision has it, whatever becomes of the prize. */
    revisionId: integer().notNull().default(0),
    /** Copied for queries and exports, in the campaign's main language. */
    prizeName: text().notNull().default(""),
    prizeUniqueId: text().notNull().default(""),
    /** What it was worth, for the accounts. */
    valueType: text().$type<ValueType>().notNull().default("percent"),
    amount: real(),
    /** Revoked and expired return the stock, but no code that could be seen. */
    status: text({ enum: ["held", "released", "redeemed", "revoked", "expired"] }).notNull(),
    /** Won in the game itself, and not in a draw. */
    isInstant: integer({ mode: "boolean" }).notNull(),
    /** Held until a member approves it. */
    needsApproval: integer({ mode: "boolean" }).notNull().default(false),
    /** Why it was revoked or expired. */
    reason: text(),
    /** It expires if it is not claimed by the end of this minute. */
    claimBy: integer(),
    claimedAt: integer(),
    redeemedAt: integer(),
    /** The way in which its winner was told that they would get it. */
    handover: text().$type<Handover>().notNull().default("till"),
    /** The branch whose PIN redeemed it. */
    branchId: text(),
    /** Of a parcel that has been sent. It can show where to, so it goes when the lead is erased. */
    trackingUrl: text(),
    /** The key of the till's form that redeemed it, by which that form is known if it is sent again. */
    redemptionKey: text(),
    /** The rank of its ticket in the prize's draw. */
    drawRank: integer(),
    /** Empty once it has gone back to its pool. */
    code: text().notNull(),
    /** The second part of a code from a file. It is not the PIN of the shop's staff. */
    codePin: text(),
    isSharedCode: integer({ mode: "boolean" }).notNull().default(false),
    /** Opens the winner's page. */
    token: text().notNull().unique(),
    createdAt: integer().notNull(),
  },
  (table) => [
    unique("one_award_of_a_prize_per_play").on(table.leadId, table.prizeId, table.playId),
    uniqueIndex("code_given_once").on(table.campaignId, table.code).where(sql`is_shared_code = 0`),
    index("awards_by_prize").on(table.prizeId),
    index("awards_by_campaign").on(table.campaignId),
    index("awards_by_post").on(table.campaignId, table.status).where(sql`handover = 'post'`),
    index("awards_to_claim")
      .on(table.prizeId, table.claimBy)
      .where(sql`status = 'released' and claimed_at is null and claim_by is not null`),
  ],
);

/** The draw of one prize. Its seed is fixed when it is first scheduled. */
export const draws = sqliteTable("draws", {
  prizeId: text()
    .primaryKey()
    .references(() => prizes.id, { onDelete: "cascade" }),
  seed: text().notNull(),
  /** Counts the runs that began. Only the latest may write tickets. */
  run: integer().notNull().default(0),
  /** These three are null until the tickets are ranked. Alternates get the prize of that revision too. */
  ranAt: integer(),
  revisionId: integer(),
  facts: text({ mode: "json" }).$type<DrawFacts>(),
  /** Set when the list of a draw that uses the beacon is frozen. The three above then wait for its round. */
  frozen: text({ mode: "json" }).$type<Frozen>(),
  /** The first alternate. Each ticket before it has won or was passed over. */
  nextRank: integer().notNull().default(1),
});

/** A draw's frozen list. It counts once the draw has `ranAt`, and needs no lead to stay whole. */
export const drawTickets = sqliteTable(
  "draw_tickets",
  {
    prizeId: text()
      .notNull()
      .references(() => draws.prizeId, { onDelete: "cascade" }),
    /** From 1. Excluded tickets come last. A list that waits for the beacon counts down from -1. */
    rank: integer().notNull(),
    ticket: text().notNull(),
    leadId: integer().notNull(),
    score: integer(),
    durationMs: integer(),
    excluded: text().$type<Exclusion>(),
    /** Why it got no prize when its turn came, or lost it. */
    passedOver: text().$type<Reason>(),
  },
  (table) => [
    primaryKey({ columns: [table.prizeId, table.rank] }),
    index("draw_tickets_by_ticket").on(table.prizeId, table.ticket),
  ],
);

/** Staff, whose tickets cannot win a draw. */
export const exclusions = sqliteTable(
  "exclusions",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    campaignId: ownedByCampaign(),
    /** As on a lead. The address itself is not kept. */
    personHash: text().notNull(),
    /** Enough to tell the rows apart, as in "mi…@example.com". */
    hint: text().notNull(),
  },
  (table) => [unique("excluded_once").on(table.campaignId, table.personHash)],
);

/** A campaign has a row once one of these has been changed. */
export const awardSettings = sqliteTable("award_settings", {
  campaignId: ownedByCampaign().primaryKey(),
  /** Null is the PIN that the campaign started with. */
  pin: text(),
  holdsWinners: integer({ mode: "boolean" }).notNull().default(false),
  usesBeacon: integer({ mode: "boolean" }).notNull().default(false),
});

/** A shop with a PIN of its own. A removed one keeps its row, for the sake of what it has redeemed. */
export const branches = sqliteTable(
  "branches",
  {
    id: text().primaryKey(),
    campaignId: ownedByCampaign(),
    name: text().notNull(),
    /** Null once it is removed. */
    pin: text(),
    createdAt: integer().notNull(),
  },
  (table) => [unique("one_branch_per_pin").on(table.campaignId, table.pin)],
);

export type Branch = typeof branches.$inferSelect;
export type Award = typeof awards.$inferSelect;
export type Draw = typeof draws.$inferSelect;
export type DrawTicket = typeof drawTickets.$inferSelect;
