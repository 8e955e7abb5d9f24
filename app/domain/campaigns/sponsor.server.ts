import { eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { getCompany } from "~/domain/companies/accounts/account.server";
import type { Campaign, Client } from "~db/schema";
import { clients } from "~db/schema";

/** Who gives the prizes: the imprint's company, else the client, else the company. */
export function sponsorOf(context: Context, campaign: Campaign): string {
  return (
    campaign.imprint.legalCompany ||
    clientOfCampaign(context, campaign)?.name ||
    getCompany(context, campaign).name
  );
}

export function clientOfCampaign({ db }: Context, { clientId }: Campaign): Client | undefined {
  return clientId ? db.select().from(clients).where(eq(clients.id, clientId)).get() : undefined;
}

/** The language of all that a campaign's client is shown. */
export const clientsLanguage = (context: Context, campaign: Campaign): Campaign["language"] =>
  clientOfCampaign(context, campaign)?.language ?? campaign.language;
