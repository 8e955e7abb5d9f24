import { z } from "zod";
import type { Context } from "~/domain/basics/context";
import { runningState } from "~/domain/campaigns/list-campaigns.server";
import type { listClients } from "~/domain/campaigns/manage-clients.server";
import { getCompany } from "~/domain/companies/accounts/account.server";
import { givenPicture, picture, writePicture } from "./files";
import { country, digits, flag, text } from "./kinds";
import { givenBy, type Viewpoint, writeFields } from "./table";

export const PROFILE = {
  website: text("website"),
  contact_email: text("contactEmail"),
  address: text("address"),
  city: text("city"),
  zip_code: digits("zipCode"),
  country: country("country"),
  phone: digits("phone"),
  time_zone: text("timeZone"),
};

export const COMPANY = { company: text("company"), name: text("company"), ...PROFILE };

export const IMPRINT = {
  legal_company: text("legalCompany"),
  legal_phone: digits("legalPhone"),
  legal_website: text("legalWebsite"),
  legal_email: text("legalEmail"),
  legal_address: text("legalAddress"),
  legal_city: text("legalCity"),
  legal_zip_code: digits("legalZipCode"),
  legal_country: country("legalCountry"),
  legal_show_in_connect_section: flag("showInConnectSection"),
};

export const CLIENT = { name: text("name"), logo: picture("logo"), language: text("language"), ...IMPRINT };

const basics = { id: z.string(), name: z.string(), logo: givenPicture, live_campaigns_count: z.int() };

export const givenCompany = z.object({ ...basics, ...givenBy(PROFILE) }).meta({ id: "Company" });

export function writeCompany(viewpoint: Viewpoint) {
  const { context, actor } = viewpoint;
  const company = getCompany(context, actor);
  return {
    id: company.id,
    name: company.name,
    ...writeFields(PROFILE, company, viewpoint),
    logo: writePicture(context, "initials"),
    live_campaigns_count: runningState(context, actor).live.length,
  };
}

export const givenClient = z.object({ ...basics, domain: z.string().nullable() }).meta({ id: "Client" });

export const writeClient = (context: Context, client: ReturnType<typeof listClients>[number]) => ({
  id: client.id,
  name: client.name,
  logo: writePicture(context, client.logo),
  domain: client.domain,
  live_campaigns_count: client.liveCampaigns,
});
