// A report's link belongs to one campaign, or to a client and then covers all their campaigns but the drafts.
import { and, desc, eq, ne } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { DEFAULT_COLOR } from "~/domain/basics/text/colors";
import { clientOfCampaign, clientsLanguage, sponsorOf } from "~/domain/campaigns/sponsor.server";
import { getCompany } from "~/domain/companies/accounts/account.server";
import { isSuspended } from "~/domain/companies/billing/standing.server";
import { type Campaign, type Client, campaigns, clients } from "~db/schema";

export type ReportHolder = ReturnType<typeof campaignAsHolder>;

export function campaignAsHolder(context: Context, campaign: Campaign) {
  const client = clientOfCampaign(context, campaign);
  const { companyId, clientId, brand, timeZone } = campaign;
  return {
    ...{ companyId, clientId, timeZone },
    campaignId: campaign.id as string | null,
    token: campaign.reportToken,
    campaigns: [campaign],
    name: client?.name ?? sponsorOf(context, campaign),
    language: clientsLanguage(context, campaign),
    logo: client && client.logo !== "initials" ? client.logo : brand.logo,
    color: brand.primaryColor,
  };
}

/** What the client's record leaves open comes from their latest campaign. */
export function clientAsHolder(context: Context, client: Client): ReportHolder {
  const theirs = context.db
    .select()
    .from(campaigns)
    .where(and(eq(campaigns.clientId, client.id), ne(campaigns.state, "draft")))
    .orderBy(desc(campaigns.startsAt), campaigns.id)
    .all();
  const [latest] = theirs;
  return {
    companyId: client.companyId,
    clientId: client.id,
    timeZone: getCompany(context, client).timeZone,
    campaignId: null,
    token: client.reportToken,
    campaigns: theirs,
    name: client.name,
    language: client.language ?? latest?.language ?? "en",
    logo: client.logo,
    color: client.kit?.primaryColor ?? latest?.brand.primaryColor ?? DEFAULT_COLOR,
  };
}

/** Undefined for a suspended company too, which could not revoke its link. */
export function holderOfLink(context: Context, token: string): ReportHolder | undefined {
  const client = context.db.select().from(clients).where(eq(clients.reportToken, token)).get();
  const campaign = context.db.select().from(campaigns).where(eq(campaigns.reportToken, token)).get();
  const holder = client ? clientAsHolder(context, client) : campaign && campaignAsHolder(context, campaign);
  return holder && !isSuspended(context, holder.companyId) ? holder : undefined;
}
