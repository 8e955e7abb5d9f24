import { sql } from "drizzle-orm";
import { check, index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Language, Translations } from "~/domain/basics/languages/languages";
import type { DraftPrize, DraftSteps } from "~/domain/builder/wizard/steps.server";
import type { Kit, Look } from "~/domain/campaigns/brand/look";
import type { LookForm } from "~/domain/campaigns/brand/look-schema";
import type { Calendar } from "~/domain/campaigns/calendar/rounds";
import type { Brand, CampaignType, Social } from "~/domain/campaigns/campaign-schema";
import type { Content } from "~/domain/campaigns/content";
import type { LeadForm } from "~/domain/campaigns/editor-schema";
import type { Trigger } from "~/domain/campaigns/embed/triggers";
import type { EntryRules } from "~/domain/campaigns/entry-rules";
import type { Policy } from "~/domain/campaigns/legal-schema";
import type { MailSettings } from "~/domain/campaigns/mail-schema";
import type { ScreenTexts } from "~/domain/campaigns/screen-texts";
import type { Imprint } from "~/domain/companies/clients/imprint";
import type { PrizeRules } from "~/domain/prizes/catalogue/prize-schema";
import type { Section } from "~/sections/contract";
import { versionedJson } from "../stored-content/versioned-json";
import { clients, memberships, ownedByCompany, ownedByMember } from "./accounts";

/** Every slug ever given out. Rows are never deleted, because a slug is on posters. */
export const slugs = sqliteTable("slugs", { slug: text().primaryKey() });

export const campaigns = sqliteTable(
  "campaigns",
  {
    id: text().primaryKey(),
    companyId: ownedByCompany(),
    clientId: text().references(() => clients.id, { onDelete: "set null" }),
    createdBy: text().references(() => memberships.id, { onDelete: "set null" }),
    slug: text()
      .notNull()
      .unique()
      .references(() => slugs.slug),
    name: text().notNull(),
    description: text().notNull(),
    type: text().$type<CampaignType>().notNull(),
    /** What the team chose. Scheduled and ended follow from the dates. */
    state: text({ enum: ["draft", "published", "paused"] }).notNull(),
    timeZone: text().notNull(),
    startsAt: integer().notNull(),
    /** The start of the last minute in which the campaign is open. */
    endsAt: integer().notNull(),
    /** The language in which the campaign's own texts are written. */
    language: text().$type<Language>().notNull(),
    /** The languages that it offers besides. */
    languages: text({ mode: "json" }).$type<Language[]>().notNull(),
    translations: text({ mode: "json" }).$type<Translations>().notNull(),
    templateId: text().notNull(),
    gameId: text().notNull(),
    gameSettings: text({ mode: "json" }).notNull(),
    /** Null is a campaign without rounds. */
    calendar: versionedJson<Calendar>("calendar"),
    leadForm: versionedJson<LeadForm>("lead-form").notNull(),
    entryRules: text({ mode: "json" }).$type<EntryRules>().notNull(),
    prizeRules: text({ mode: "json" }).$type<PrizeRules>().notNull(),
    screens: text({ mode: "json" }).$type<ScreenTexts>().notNull(),
    look: versionedJson<Look>("look").notNull(),
    /** The brand kit as it was when the campaign last took it, to tell its changes from the campaign's own. */
    takenKit: versionedJson<Kit>("kit"),
    /** What the landing page shows besides the game, in order. */
    sections: versionedJson<Section[]>("sections").notNull().default(sql`'[]'`),
    /** The origins that may frame the campaign. Empty allows all. */
    allowedSites: text({ mode: "json" }).$type<string[]>().notNull(),
    /** When the embedded game opens, as last chosen for the snippet. */
    embedTrigger: text({ mode: "json" }).$type<Trigger>(),
    brand: text({ mode: "json" }).$type<Brand>().notNull(),
    social: text({ mode: "json" }).$type<Social>().notNull(),
    imprint: text({ mode: "json" }).$type<Imprint>().notNull(),
    policy: text({ mode: "json" }).$type<Policy>().notNull(),
    mail: text({ mode: "json" }).$type<MailSettings>().notNull(),
    /** The key under which entrants' addresses are hashed for the entry limit. */
    entrySecret: text().notNull(),
    /** Opens a preview without a login, until it is revoked. */
    clientToken: text().unique(),
    /** Opens the read-only report, until it is revoked. */
    reportToken: text().unique(),
    /** These open the game on a shared tablet and the big screen, until they are revoked. */
    kioskToken: text().unique(),
    screenToken: text().unique(),
    /** Opens the proof book, in which a client can approve it, until it is revoked. */
    proofToken: text().unique(),
    /** Neither it nor a pending change goes live without the client's approval. */
    needsSignOff: integer({ mode: "boolean" }).notNull().default(false),
    /** Put out of the lists. Its links work as before. */
    archivedAt: integer(),
    /** From then on nobody sees it, and a job removes its rows. */
    deletedAt: integer(),
    /** Visitors are hashed under it. It is destroyed 30 days after the end. */
    visitorSalt: text(),
    /** Null only inside the transaction that creates the campaign. */
    revisionId: integer(),
    createdAt: integer().notNull(),
  },
  (table) => [
    index("campaigns_by_company").on(table.companyId, table.createdAt),
    check("ends_after_start", sql`${table.endsAt} >= ${table.startsAt}`),
  ],
);

export function ownedByCampaign() {
  return text()
    .notNull()
    .references(() => campaigns.id, { onDelete: "cascade" });
}

/** A further last part under which a campaign opens. One with a name counts as a source of its own. */
export const links = sqliteTable(
  "links",
  {
    slug: text()
      .primaryKey()
      .references(() => slugs.slug),
    campaignId: ownedByCampaign(),
    name: text().notNull(),
    createdAt: integer().notNull(),
  },
  (table) => [index("links_by_campaign").on(table.campaignId)],
);

/** What visitors were shown and promised. A trigger refuses updates; ids are never reused. */
export const revisions = sqliteTable(
  "revisions",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    campaignId: ownedByCampaign(),
    content: versionedJson<Content>("revision").notNull(),
    /** A `pending` one was never live. Null is from before this was kept. */
    origin: text({ enum: ["member", "server", "pending"] }),
    /** The membership, which may be gone. */
    changedBy: text(),
    createdAt: integer().notNull(),
  },
  (table) => [index("revisions_by_campaign").on(table.campaignId)],
);

/** The prizes that ran out while a revision was live. Its content stays as it is. */
export const sellOuts = sqliteTable(
  "sell_outs",
  {
    revisionId: integer()
      .notNull()
      .references(() => revisions.id, { onDelete: "cascade" }),
    /** From 1, in the order in which they ran out. */
    number: integer().notNull(),
    prizeId: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.revisionId, table.number] })],
);

/** A campaign on its way through the wizard. */
export const drafts = sqliteTable(
  "drafts",
  {
    id: text().primaryKey(),
    membershipId: ownedByMember(),
    steps: versionedJson<DraftSteps>("draft-steps").notNull(),
    prizes: versionedJson<DraftPrize[]>("draft-prizes").notNull(),
    /** Set by Finish, so that a second Finish finds the first one's campaign. */
    campaignId: text().references(() => campaigns.id, { onDelete: "cascade" }),
    updatedAt: integer().notNull(),
  },
  (table) => [index("drafts_by_membership").on(table.membershipId)],
);

/** A look that a company has saved for its other campaigns. */
export const customTemplates = sqliteTable(
  "custom_templates",
  {
    id: text().primaryKey(),
    companyId: ownedByCompany(),
    clientId: text().references(() => clients.id, { onDelete: "set null" }),
    name: text().notNull(),
    /** `sectionsOf` names the client whose sections they are, also once that client is removed. */
    look: versionedJson<LookForm & { sections: Section[]; sectionsOf?: string }>("custom-template").notNull(),
    createdAt: integer().notNull(),
  },
  (table) => [index("custom_templates_by_company").on(table.companyId)],
);

export type CustomTemplate = typeof customTemplates.$inferSelect;
export type Campaign = typeof campaigns.$inferSelect;
export type Draft = typeof drafts.$inferSelect;
