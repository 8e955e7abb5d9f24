import { eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { found } from "~/domain/basics/problems";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { summarize } from "~/domain/campaigns/list-campaigns.server";
import type { Actor } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { isSuspended } from "~/domain/companies/billing/standing.server";
import { redeemedWhere } from "~/domain/prizes/handover/branches.server";
import { newToken } from "~/platform/random";
import { campaigns, clients } from "~db/schema";
import { stopReportMail } from "./client-report/share-report.server";
import { type Asked, reportOf } from "./reports.server";

export function openReportLink(context: Context, actor: Actor, id: string): void {
  changeCampaign(context, actor, id, ({ reportToken }) => {
    if (reportToken) return undefined;
    recordAction(context, actor, id, { kind: "report-link.made" });
    return { reportToken: newToken(context.random) };
  });
}

export function revokeReportLink(context: Context, actor: Actor, id: string): void {
  changeCampaign(context, actor, id, ({ reportToken }) => {
    if (reportToken) recordAction(context, actor, id, { kind: "report-link.revoked" });
    stopReportMail(context, { campaignId: id });
    return { reportToken: null };
  });
}

/** What the link opens: figures, and nothing that names an entrant or a member. */
export function sharedReport(context: Context, token: string, asked: Asked) {
  const row = context.db
    .select()
    .from(campaigns)
    .leftJoin(clients, eq(clients.id, campaigns.clientId))
    .where(eq(campaigns.reportToken, token))
    .get();
  // A suspended company could not revoke its link.
  const isOpen = row && !isSuspended(context, row.campaigns.companyId);
  const { campaigns: campaign, clients: client } = found(isOpen ? row : undefined, "report");
  const { name, language, game, status, isClosed, runsFrom, runsTo, timeZone, sponsor, brand } = summarize(
    context,
    campaign,
  );
  const logo = client && client.logo !== "initials" ? client.logo : brand.logo;
  return {
    campaign: { name, language, game, status, isClosed, runsFrom, runsTo, timeZone },
    client: { name: client?.name ?? sponsor, logo, color: brand.primaryColor },
    report: reportOf(context, campaign, asked, false),
    branches: redeemedWhere(context, campaign.id),
  };
}
