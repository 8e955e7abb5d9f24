import { eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { getCompany } from "~/domain/companies/accounts/account.server";
import { type Imprint, imprintSchema } from "~/domain/companies/clients/imprint";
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

/** The imprint and the sender with which a campaign of this client, or else of the company itself, starts. */
export function usualSponsor(context: Context, of: { companyId: string }, client?: Client) {
  const company = getCompany(context, of);
  const imprint: Imprint = client
    ? (client.imprint ?? imprintSchema.parse({ legalCompany: client.name }))
    : {
        legalCompany: company.name,
        legalAddress: company.address,
        legalZipCode: company.zipCode,
        legalCity: company.city,
        legalCountry: company.country,
        legalEmail: company.contactEmail,
        legalPhone: company.phone,
        legalWebsite: company.website,
        showInConnectSection: false,
      };
  return {
    imprint,
    senderName: client?.name ?? company.name,
    replyTo: imprint.legalEmail || company.contactEmail,
  };
}
