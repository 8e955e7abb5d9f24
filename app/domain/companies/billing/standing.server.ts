// What a company may do right now. Every campaign page asks, so it costs one prepared statement.

import { and, eq, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { found } from "~/domain/basics/problems";
import { perDatabase } from "~db/connection";
import type { Campaign } from "~db/schema";
import { companies, memberships, monthlyUsage, subscriptions, users } from "~db/schema";
import { aMonthAfter, monthOf } from "./months";
import { type Limits, METERS, type Meter, NO_LIMITS, PLANS, type PlanId, toUse } from "./plans";

/** While a renewal is `past_due`, Stripe is still trying the card, and the plan stays. */
export const isInForce = (status: string | null | undefined): boolean =>
  status === "active" || status === "trialing" || status === "past_due";

/** Why a company's campaigns take no new visitors. */
export type Hold = "suspended" | "demo-over" | Meter;

export type Standing = {
  /** Null where no plan applies: with billing off, and for the operator's company. */
  plan: PlanId | null;
  isGranted: boolean;
  limits: Limits;
  /** This calendar month's. */
  used: Record<Meter, number>;
  demoEndsAt?: number;
  hold?: Hold;
};

const { placeholder } = sql;

const statements = perDatabase((db) => ({
  suspendedAt: db.$client.prepare("select suspended_at from companies where id = ?").pluck(),
  facts: db
    .select({
      createdAt: companies.createdAt,
      suspendedAt: companies.suspendedAt,
      grantedPlan: companies.grantedPlan,
      paidPlan: subscriptions.plan,
      status: subscriptions.status,
      clicks: monthlyUsage.clicks,
      leads: monthlyUsage.leads,
    })
    .from(companies)
    .leftJoin(subscriptions, eq(subscriptions.companyId, companies.id))
    .leftJoin(
      monthlyUsage,
      and(eq(monthlyUsage.companyId, companies.id), eq(monthlyUsage.month, placeholder("month"))),
    )
    .where(eq(companies.id, placeholder("companyId")))
    .prepare(),
  operatorsCompany: db
    .select({ id: memberships.companyId })
    .from(users)
    .innerJoin(memberships, eq(memberships.userId, users.id))
    .where(eq(users.isOperator, true))
    .orderBy(memberships.createdAt)
    .prepare(),
}));

const remembered = perDatabase((): { operatorsCompany?: string } => ({}));

/** The company that the operator registered. It stays the same, so it is looked up once. */
export function operatorsCompany({ db }: Context): string | undefined {
  remembered(db).operatorsCompany ??= statements(db).operatorsCompany.get()?.id;
  return remembered(db).operatorsCompany;
}

/** For when that company is closed, which leaves the server without an operator. */
export function forgetOperatorsCompany({ db }: Context): void {
  remembered(db).operatorsCompany = undefined;
}

export function standingOf(context: Context, companyId: string): Standing {
  const now = context.now();
  const facts = found(statements(context.db).facts.get({ companyId, month: monthOf(now) }), "company");
  const isExempt = !context.settings.stripe || companyId === operatorsCompany(context);
  const given = facts.grantedPlan ?? (isInForce(facts.status) ? facts.paidPlan : null);
  const plan = isExempt ? null : (given ?? "demo");
  const limits = plan ? PLANS[plan] : NO_LIMITS;
  const used = { clicks: facts.clicks ?? 0, leads: facts.leads ?? 0 };
  const demoEndsAt = plan && !given ? aMonthAfter(facts.createdAt) : undefined;

  let hold: Hold | undefined = METERS.find((meter) => used[meter] >= (limits[meter] ?? Infinity));
  if (demoEndsAt && now >= demoEndsAt) hold = "demo-over";
  if (facts.suspendedAt !== null) hold = "suspended";
  return { plan, isGranted: !isExempt && facts.grantedPlan !== null, limits, used, demoEndsAt, hold };
}

export const isSuspended = ({ db }: Context, companyId: string): boolean =>
  statements(db).suspendedAt.get(companyId) !== null;

/** What a company's plan means for the visitors of one campaign. */
export function admissionTo(
  context: Context,
  companyId: string,
  { gameId, templateId, calendar }: Pick<Campaign, "gameId" | "templateId" | "calendar">,
): { isHeld: boolean; forbidsEmbedding: boolean } {
  if (!context.settings.stripe) {
    return { isHeld: isSuspended(context, companyId), forbidsEmbedding: false };
  }
  const { hold, limits } = standingOf(context, companyId);
  const isInPlan =
    toUse("games", calendar ? "calendar" : gameId)(limits) && toUse("templates", templateId)(limits);
  return { isHeld: hold !== undefined || !isInPlan, forbidsEmbedding: !limits.embed };
}
