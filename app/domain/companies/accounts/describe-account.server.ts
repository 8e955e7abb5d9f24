import type { Context } from "~/domain/basics/context";
import { countryOptions } from "~/domain/basics/places/countries";
import { timeZoneNames } from "~/domain/basics/places/time-zones";
import type { Actor } from "~/domain/companies/access/actor";
import { can } from "~/domain/companies/access/actor";
import { getCompany, getMember } from "./account.server";
import { otherCompaniesOf } from "./memberships.server";

/** A member's own account, and what they may do to the company. */
export function describeAccount(context: Context, actor: Actor) {
  const company = getCompany(context, actor);
  const { contactEmail, website, phone, address, zipCode, city, country, timeZone } = company;
  return {
    member: getMember(context, actor),
    profile: can(actor, "manage-company")
      ? { company: company.name, contactEmail, website, phone, address, zipCode, city, country, timeZone }
      : undefined,
    company: company.name,
    canDownload: can(actor, "download-data"),
    canClose: can(actor, "close-account"),
    canLeave: actor.role !== "owner" && otherCompaniesOf(context, actor).length > 0,
    countries: countryOptions(),
    zones: timeZoneNames(company.timeZone),
  };
}
