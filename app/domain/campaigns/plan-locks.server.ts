import { and, count, eq, gt, gte, lte, ne } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import type { Owned } from "~/domain/companies/billing/plan-guards.server";
import { type Lock, lockOf } from "~/domain/companies/billing/plan-guards.server";
import { toHave, toUse } from "~/domain/companies/billing/plans";
import { admissionTo, standingOf } from "~/domain/companies/billing/standing.server";
import { MINUTE } from "~/platform/clock";
import type { Campaign } from "~db/schema";
import { campaigns } from "~db/schema";
import { type Chosen, formatOf, nameOfFormat } from "./calendar/doors";
import type { TemplateId } from "./choices";
import { TEMPLATES } from "./choices";
import { closesAt, statusOf } from "./status";

// What a company's plan does not allow a campaign.
export const gameLock = (context: Context, owned: Owned, id: string): Lock =>
  lockOf(context, owned, nameOfFormat(id), toUse("games", id));

export const templateLock = (context: Context, owned: Owned, id: string): Lock =>
  lockOf(context, owned, `The template ${TEMPLATES[id as TemplateId].name}`, toUse("templates", id));

export const designLock = (context: Context, design: Owned & Chosen & { templateId: string }): Lock =>
  gameLock(context, design, formatOf(design)) ?? templateLock(context, design, design.templateId);

/** Whether the company's standing keeps visitors out of a campaign that is, or will be, open by its dates. */
export const isClosedByPlan = (context: Context, campaign: Campaign): boolean =>
  ["active", "scheduled"].includes(statusOf(campaign, context.now())) &&
  admissionTo(context, campaign.companyId, campaign).isHeld;

/** Whether this campaign may be published with these dates. One that follows another is no second. */
export function publishingLock(context: Context, campaign: Campaign): Lock {
  const now = context.now();
  if (standingOf(context, campaign.companyId).hold === "demo-over")
    return "Your demo month is over. Choose a plan to publish campaigns.";
  const overlaps = and(
    eq(campaigns.companyId, campaign.companyId),
    ne(campaigns.id, campaign.id),
    eq(campaigns.state, "published"),
    lte(campaigns.startsAt, campaign.endsAt),
    gte(campaigns.endsAt, campaign.startsAt),
    gt(campaigns.endsAt, now - MINUTE),
  );
  const others = context.db.select({ n: count() }).from(campaigns).where(overlaps).get()?.n ?? 0;
  const atOnce = now < closesAt(campaign) ? others + 1 : 0;
  return (
    designLock(context, campaign) ??
    lockOf(context, campaign, "Running two campaigns at once", toHave("activeCampaigns", atOnce))
  );
}
