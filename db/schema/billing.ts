import { integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { PlanId } from "~/domain/companies/billing/plans";
import { ownedByCompany } from "./accounts";

/** What Stripe last said of a company. There is a row once it has a Stripe customer. */
export const subscriptions = sqliteTable("subscriptions", {
  companyId: ownedByCompany().primaryKey(),
  customerId: text().notNull().unique(),
  /** The Checkout session that was opened last, so that two cannot both be paid. */
  checkoutId: text(),
  subscriptionId: text(),
  plan: text().$type<PlanId>(),
  /** Stripe's own word, which may be one that is not known here, or our `never_paid`. */
  status: text(),
  /** An upgrade that waits for its payment. */
  pendingPlan: text().$type<PlanId>(),
  periodEndsAt: integer(),
  cancelsAt: integer(),
  updatedAt: integer().notNull(),
});

/** The webhook events that have been handled. */
export const stripeEvents = sqliteTable("stripe_events", {
  id: text().primaryKey(),
  receivedAt: integer().notNull(),
});

/** Counted apart from the campaigns, so that deleting one gives nothing back. */
export const monthlyUsage = sqliteTable(
  "monthly_usage",
  {
    companyId: ownedByCompany(),
    /** The calendar month in UTC, as yyyy-MM. */
    month: text().notNull(),
    clicks: integer().notNull(),
    leads: integer().notNull(),
    /** The warnings that the owner has had this month. */
    warnings: text({ mode: "json" }).$type<string[]>().notNull().default([]),
  },
  (table) => [primaryKey({ columns: [table.companyId, table.month] })],
);

/** How much mail a company has sent in its latest hour of sending. */
export const mailBudgets = sqliteTable("mail_budgets", {
  companyId: ownedByCompany().primaryKey(),
  hourStartsAt: integer().notNull(),
  sent: integer().notNull(),
  /** Counted apart, so that they never use up a winner's turn. */
  reminders: integer().notNull().default(0),
});

export type Subscription = typeof subscriptions.$inferSelect;
