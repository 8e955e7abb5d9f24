import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { ShipTo } from "~/domain/basics/handover";
import type { Language } from "~/domain/basics/languages/languages";
import type { UtmTags } from "~/domain/leads/origin";
import { ownedByCampaign, revisions } from "./campaigns";
import { verdict } from "./suspects";

const ofRevision = () =>
  integer()
    .notNull()
    .references(() => revisions.id, { onDelete: "cascade" });

export const plays = sqliteTable(
  "plays",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    token: text().notNull().unique(),
    campaignId: ownedByCampaign(),
    revisionId: ofRevision(),
    /** How many of its revision's prizes had sold out when it started. */
    sellOuts: integer().notNull().default(0),
    language: text().$type<Language>().notNull(),
    /** The game's own state, secrets included. Null until the board is reached. */
    state: text({ mode: "json" }),
    /** The number of moves made. A move names the turn that it answers. */
    turn: integer().notNull(),
    score: integer(),
    result: text(),
    durationMs: integer(),
    /** Played faster than a person can. */
    isImplausible: integer({ mode: "boolean" }).notNull().default(false),
    /** Its form said that the player may appear on the leaderboard. */
    isListed: integer({ mode: "boolean" }).notNull().default(false),
    /** Where the visitor came from. The lead takes both over. */
    source: text().notNull().default("direct"),
    utm: text({ mode: "json" }).$type<UtmTags>(),
    /** What its link gave for the form's hidden fields, by field id. The lead takes it over. */
    linkAnswers: text({ mode: "json" }).$type<Record<string, string>>(),
    /** What the finished game adds to its statistics. */
    tally: text({ mode: "json" }).$type<string[]>(),
    /** The round that it plays, in a campaign that has rounds. */
    roundId: text(),
    /** Started on a tablet that many people share. */
    isKiosk: integer({ mode: "boolean" }).notNull().default(false),
    /** These four are null until it is entered. A trigger fills them in for a lead's first play. */
    leadId: integer(),
    /** Which of its lead's plays it is, from 1. */
    number: integer(),
    /** 128 random bits that stand for it in a draw. */
    ticket: text(),
    enteredAt: integer(),
    /** The day of the daily totals on which a further play counts. A first one counts on its lead's. */
    day: integer(),
    /** Whoever holds its token has shown to be the lead, and so may go on to the player's own page. */
    opensOwnPage: integer({ mode: "boolean" }).notNull().default(false),
    /** The same for plays from one network. Its key is never stored, so it leads back to no address. */
    networkMark: integer(),
    /** Started after its network's ranked tries were used up. It is ranked only if it is released. */
    isExtraTry: integer({ mode: "boolean" }).notNull().default(false),
    /** A win on the spot that could not be reserved while it is checked. */
    unreservedPrizeId: text(),
    suspectGroupId: integer(),
    verdict: verdict(),
    startedAt: integer().notNull(),
    finishedAt: integer(),
  },
  (table) => [
    index("plays_by_campaign").on(table.campaignId, table.startedAt),
    index("plays_by_revision").on(table.revisionId),
    uniqueIndex("plays_by_lead").on(table.leadId, table.number).where(sql`lead_id is not null`),
    uniqueIndex("round_played_once")
      .on(table.leadId, table.roundId)
      .where(sql`lead_id is not null and round_id is not null`),
    index("plays_by_finish").on(table.campaignId, table.finishedAt).where(sql`finished_at is not null`),
    index("plays_by_suspect_group")
      .on(table.suspectGroupId, table.verdict)
      .where(sql`suspect_group_id is not null`),
    index("plays_by_time")
      .on(table.campaignId, table.durationMs, table.finishedAt)
      .where(sql`score is not null`),
    index("plays_by_score")
      .on(table.campaignId, sql`score desc`, table.durationMs)
      .where(sql`score is not null`),
  ],
);

/** One entry, or where players return, one person. Personal data lives here and nowhere else. */
export const leads = sqliteTable(
  "leads",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    campaignId: ownedByCampaign(),
    /** Its first play. */
    playId: integer()
      .notNull()
      .unique()
      .references(() => plays.id, { onDelete: "cascade" }),
    revisionId: ofRevision(),
    name: text().notNull(),
    /** As typed. */
    email: text().notNull(),
    /** The campaign's keyed hash of the normalised address. Null once the lead is erased. */
    personHash: text(),
    /** While it is pending, awards are held and the ticket does not count. */
    confirmation: text({ enum: ["not-needed", "pending", "confirmed", "expired"] })
      .notNull()
      .default("not-needed"),
    /** A ticket counts only in the draws whose minute had not ended by then. */
    confirmedAt: integer(),
    /** When the link in the confirmation mail stops working. Null until that mail is first tried. */
    confirmBy: integer(),
    /** How often the team has corrected the address. Each time ends the links that were mailed before. */
    corrections: integer().notNull().default(0),
    /** How often the link to the player's own page has been withdrawn. */
    withdrawnLinks: integer().notNull().default(0),
    erasedAt: integer(),
    /** The name under which a winner has agreed to be listed on the campaign's page, and when. */
    listedAs: text(),
    listedAt: integer(),
    /** Where a winner's parcels go. */
    shipTo: text({ mode: "json" }).$type<ShipTo>(),
    /** Answers to the campaign's own fields, by field id, and the parts of a name or a postal address. */
    answers: text({ mode: "json" }).$type<Record<string, string>>().notNull(),
    /** The ticket of its first play. Links in its mail are signed with it. */
    ticket: text().notNull(),
    source: text().notNull().default("direct"),
    utm: text({ mode: "json" }).$type<UtmTags>(),
    /** The day of the daily totals on which it counts. */
    day: integer().notNull().default(0),
    createdAt: integer().notNull(),
  },
  (table) => [
    index("leads_by_campaign").on(table.campaignId),
    index("leads_by_time").on(table.campaignId, table.createdAt),
    index("leads_by_revision").on(table.revisionId),
    index("leads_by_person").on(table.personHash),
  ],
);

/** What a lead agreed to. The lead's revision holds the terms as they stood. */
export const consents = sqliteTable(
  "consents",
  {
    leadId: integer()
      .notNull()
      .references(() => leads.id, { onDelete: "cascade" }),
    kind: text().$type<"terms" | "marketing" | "reminders" | `opt-in:${string}`>().notNull(),
    wording: text().notNull(),
    givenAt: integer().notNull(),
    /** Given under double opt-in, so it stands only once it is confirmed. */
    needsConfirming: integer({ mode: "boolean" }).notNull().default(false),
    confirmedAt: integer(),
    withdrawnAt: integer(),
  },
  (table) => [primaryKey({ columns: [table.leadId, table.kind] })],
);

/** Who has entered, as keyed hashes that point to no lead and so can outlive an erasure. */
export const entrants = sqliteTable(
  "entrants",
  {
    campaignId: ownedByCampaign(),
    addressHash: text().notNull(),
    /** The campaign's local day of the last entry, as yyyy-MM-dd. */
    lastDay: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.campaignId, table.addressHash] })],
);

export type Play = typeof plays.$inferSelect;
export type Consent = typeof consents.$inferSelect;
export type Lead = typeof leads.$inferSelect;
