// Throughout the schema, an instant is milliseconds since 1970 in UTC.

import { sql } from "drizzle-orm";
import { check, index, integer, sqliteTable, text, unique } from "drizzle-orm/sqlite-core";
import type { Picture } from "~/domain/basics/files/pictures";
import type { Language } from "~/domain/basics/languages/languages";
import type { Kit } from "~/domain/campaigns/brand/look";
import type { PlanId } from "~/domain/companies/billing/plans";
import type { Imprint } from "~/domain/companies/clients/imprint";
import { versionedJson } from "../stored-content/versioned-json";

/** One row, with what the operator decides for the whole server. */
export const instance = sqliteTable(
  "instance",
  {
    id: integer().primaryKey(),
    signUpOpen: integer({ mode: "boolean" }).notNull(),
  },
  (table) => [check("one_instance", sql`${table.id} = 1`)],
);

export const users = sqliteTable("users", {
  id: text().primaryKey(),
  /** In lower case. */
  email: text().notNull().unique(),
  passwordHash: text().notNull(),
  firstName: text().notNull(),
  lastName: text().notNull(),
  isOperator: integer({ mode: "boolean" }).notNull().default(false),
  createdAt: integer().notNull(),
});

export const companies = sqliteTable("companies", {
  id: text().primaryKey(),
  name: text().notNull(),
  contactEmail: text().notNull(),
  website: text().notNull(),
  address: text().notNull(),
  city: text().notNull(),
  zipCode: text().notNull(),
  country: text().notNull(),
  phone: text().notNull(),
  timeZone: text().notNull(),
  /** The plan picked at registration. It grants nothing by itself. */
  selectedPlan: text().$type<PlanId>().notNull(),
  /** Set by the operator. It outranks a subscription. */
  grantedPlan: text().$type<PlanId>(),
  suspendedAt: integer(),
  /** Null is the server's default. */
  mailPerHour: integer(),
  analyticsSource: text({ enum: ["built-in", "google"] })
    .notNull()
    .default("built-in"),
  kit: versionedJson<Kit>("kit"),
  requiresTwoFactor: integer({ mode: "boolean" }).notNull().default(false),
  isSample: integer({ mode: "boolean" }).notNull().default(false),
  createdAt: integer().notNull(),
});

export function ownedByCompany() {
  return text()
    .notNull()
    .references(() => companies.id, { onDelete: "cascade" });
}

export const clients = sqliteTable(
  "clients",
  {
    id: text().primaryKey(),
    companyId: ownedByCompany(),
    name: text().notNull(),
    logo: text().$type<Picture>().notNull(),
    imprint: text({ mode: "json" }).$type<Imprint>(),
    /** Its logo is the one above. */
    kit: versionedJson<Kit>("kit"),
    /** In which the client is addressed. Null is each campaign's main language. */
    language: text().$type<Language>(),
    /** Opens the report on all their campaigns, until it is revoked. */
    reportToken: text().unique(),
    /** A host name that serves this client's campaigns and nothing else. */
    domain: text().unique(),
    /** Takes the place of `domain` once a DNS record proves it. Until then it reserves nothing. */
    claimedDomain: text(),
    createdAt: integer().notNull(),
  },
  (table) => [index("clients_by_company").on(table.companyId)],
);

/** Groups, members and campaigns refer to each other. This names the table without importing it. */
const campaignKey = sqliteTable("campaigns", { id: text() }).id;

export const groups = sqliteTable(
  "groups",
  {
    id: text().primaryKey(),
    companyId: ownedByCompany(),
    name: text().notNull(),
    type: text({ enum: ["administrator", "deputy", "company", "campaign"] }).notNull(),
    /** A group whose client or campaign is gone reaches nothing. */
    clientId: text().references(() => clients.id, { onDelete: "set null" }),
    campaignId: text().references(() => campaignKey, { onDelete: "set null" }),
    readOnly: integer({ mode: "boolean" }).notNull().default(false),
    seesPersonalData: integer({ mode: "boolean" }).notNull().default(true),
    createdAt: integer().notNull(),
  },
  (table) => [index("groups_by_company").on(table.companyId)],
);

export const memberships = sqliteTable(
  "memberships",
  {
    id: text().primaryKey(),
    userId: text()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    companyId: ownedByCompany(),
    isOwner: integer({ mode: "boolean" }).notNull(),
    groupId: text().references(() => groups.id),
    picture: text().$type<Picture>().notNull().default("initials"),
    createdAt: integer().notNull(),
  },
  (table) => [
    unique("one_membership").on(table.userId, table.companyId),
    check("owner_or_grouped", sql`${table.isOwner} = (${table.groupId} is null)`),
  ],
);

export function ownedByMember() {
  return text()
    .notNull()
    .references(() => memberships.id, { onDelete: "cascade" });
}

export const sessions = sqliteTable(
  "sessions",
  {
    /** The SHA-256 of the cookie's token, so that a copy of the database opens no account. */
    id: text().primaryKey(),
    membershipId: ownedByMember(),
    /** The password was right, and the second factor is still to come. It opens nothing. */
    awaitsCode: integer({ mode: "boolean" }).notNull().default(false),
    /** Such as "Firefox on Windows". Empty if unknown. */
    device: text().notNull().default(""),
    /** Sealed: the key of a second factor that is being set up in this session. */
    offeredKey: text(),
    lastUsedAt: integer(),
    createdAt: integer().notNull(),
    expiresAt: integer().notNull(),
  },
  (table) => [index("sessions_by_membership").on(table.membershipId)],
);

export const secondFactors = sqliteTable("second_factors", {
  userId: text()
    .primaryKey()
    .references(() => users.id, { onDelete: "cascade" }),
  /** Sealed. */
  key: text().notNull(),
  /** The latest 30-second step whose code was taken. Only later ones count. */
  lastStep: integer().notNull(),
  /** The hashes of those that are unused. */
  recoveryCodes: text({ mode: "json" }).$type<string[]>().notNull(),
  createdAt: integer().notNull(),
});

export const passwordResets = sqliteTable("password_resets", {
  /** The SHA-256 of the link's token. */
  id: text().primaryKey(),
  userId: text()
    .notNull()
    .references(() => users.id, { onDelete: "cascade" }),
  expiresAt: integer().notNull(),
});

export type User = typeof users.$inferSelect;
export type Company = typeof companies.$inferSelect;
export type Client = typeof clients.$inferSelect;
export type Group = typeof groups.$inferSelect;
