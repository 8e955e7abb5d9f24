import { and, count, desc, eq, isNull } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { pageOf } from "~/domain/basics/paging";
import { formatTime } from "~/domain/basics/places/time-zones";
import { formerClientFilter } from "~/domain/builder/copies/former-client.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { type Actor, isCompanyWide } from "~/domain/companies/access/actor";
import { campaignScope } from "~/domain/companies/access/scope.server";
import { getCompany } from "~/domain/companies/accounts/account.server";
import type { AuditRow } from "~db/schema";
import { auditLog, campaigns, memberships, users } from "~db/schema";
import { wordAction } from "./word-action";

/** The audit log within the actor's scope, newest first. */
export function listActions(context: Context, actor: Actor, query: { page: number; campaignId?: string }) {
  const { db } = context;
  const { timeZone } = getCompany(context, actor);
  const which = and(
    eq(auditLog.companyId, actor.companyId),
    isCompanyWide(actor) ? isNull(campaigns.deletedAt) : campaignScope(actor),
    query.campaignId ? eq(auditLog.campaignId, query.campaignId) : undefined,
  );
  const ofCampaign = eq(campaigns.id, auditLog.campaignId);
  const total = db.select({ n: count() }).from(auditLog).leftJoin(campaigns, ofCampaign).where(which).get();
  const page = pageOf(query.page, total?.n ?? 0, 25);
  const rows = db
    .select({
      action: auditLog,
      campaign: { id: campaigns.id, name: campaigns.name },
      user: { firstName: users.firstName, lastName: users.lastName },
    })
    .from(auditLog)
    .leftJoin(campaigns, ofCampaign)
    .leftJoin(memberships, eq(memberships.id, auditLog.membershipId))
    .leftJoin(users, eq(users.id, memberships.userId))
    .where(which)
    .orderBy(desc(auditLog.id))
    .limit(page.size)
    .offset(page.offset)
    .all()
    .map(({ action, campaign, user }) => ({
      id: action.id,
      text: isCompanyWide(actor) ? wordAction(context, action) : wordForClient(context, actor, action),
      campaign,
      who: user ? `${user.firstName} ${user.lastName}` : nameWithoutMember(action),
      at: formatTime(action.at, timeZone),
    }));
  const campaignOptions = db
    .select({ value: campaigns.id, label: campaigns.name })
    .from(campaigns)
    .where(campaignScope(actor))
    .orderBy(desc(campaigns.createdAt))
    .all();
  return { page, rows, timeZone, campaignOptions };
}

/** One client does not learn another's name. */
function wordForClient(context: Context, actor: Actor, action: AuditRow): string {
  if (action.kind === "campaign.moved") return "Changed whose campaign this is.";
  const text = wordAction(context, action);
  const campaign = getCampaign(context, actor, action.campaignId ?? "", "view");
  return formerClientFilter(context, actor, campaign)(text)
    ? "Left out, since it has a text from before this campaign was yours."
    : text;
}

function nameWithoutMember({ isAutomatic, formerMember }: AuditRow): string {
  if (isAutomatic) return "Playfair";
  return formerMember ? `${formerMember} (former member)` : "A former member";
}
