import type { Context } from "~/domain/basics/context";
import { found } from "~/domain/basics/problems";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { summarize } from "~/domain/campaigns/list-campaigns.server";
import type { Actor } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { redeemedWhere } from "~/domain/prizes/handover/branches.server";
import { newToken } from "~/platform/random";
import { holderOfLink } from "./client-report/report-holder.server";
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
  const holder = found(holderOfLink(context, token), "report");
  const campaign = found(
    holder.campaigns.find(({ id }) => id === holder.campaignId),
    "report",
  );
  const { name, language, game, status, isClosed, runsFrom, runsTo, timeZone, sponsor } = summarize(
    context,
    campaign,
  );
  return {
    campaign: { name, language, game, status, isClosed, runsFrom, runsTo, timeZone },
    client: { name: holder.clientId ? holder.name : sponsor, logo: holder.logo, color: holder.color },
    report: reportOf(context, campaign, asked, false),
    branches: redeemedWhere(context, campaign.id),
  };
}
