import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Edits } from "~/domain/campaigns/pending/edits";
import { versionedJson } from "../stored-content/versioned-json";
import { clients, memberships, ownedByCompany } from "./accounts";
import { campaigns, ownedByCampaign, revisions } from "./campaigns";

/** What the team has changed in a published campaign, and visitors do not see yet. */
export const pendingChanges = sqliteTable("pending_changes", {
  campaignId: ownedByCampaign().primaryKey(),
  /** The live campaign that `edited` departs from. Both follow each change of it. */
  base: versionedJson<Edits>("edits").notNull(),
  edited: versionedJson<Edits>("edits").notNull(),
  /** The revision that it would make. Null only inside the transaction that begins it. */
  revisionId: integer(),
  /** When it goes live by itself. */
  dueAt: integer(),
  changedBy: text().references(() => memberships.id, { onDelete: "set null" }),
});

/** A client's answer to a proof book. */
export const signOffs = sqliteTable(
  "sign_offs",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    campaignId: ownedByCampaign(),
    revisionId: integer()
      .notNull()
      .references(() => revisions.id, { onDelete: "cascade" }),
    verdict: text({ enum: ["approved", "changes"] }).notNull(),
    /** As they typed it. */
    name: text().notNull(),
    comment: text().notNull(),
    createdAt: integer().notNull(),
  },
  (table) => [
    index("sign_offs_by_campaign").on(table.campaignId),
    index("sign_offs_by_revision").on(table.revisionId),
  ],
);

/** A report that is mailed by itself: one campaign's, or that of all of a client's. */
export const reportMails = sqliteTable(
  "report_mails",
  {
    id: text().primaryKey(),
    companyId: ownedByCompany(),
    clientId: text()
      .unique()
      .references(() => clients.id, { onDelete: "cascade" }),
    campaignId: text()
      .unique()
      .references(() => campaigns.id, { onDelete: "cascade" }),
    cadence: text({ enum: ["weekly", "monthly", "end"] }).notNull(),
    recipients: text({ mode: "json" }).$type<string[]>().notNull(),
    /** All that ended up to then has been reported. */
    reportedUntil: integer().notNull(),
  },
  (table) => [index("report_mails_by_company").on(table.companyId)],
);

export type PendingChange = typeof pendingChanges.$inferSelect;
export type SignOff = typeof signOffs.$inferSelect;
export type ReportMail = typeof reportMails.$inferSelect;
