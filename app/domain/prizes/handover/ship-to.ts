import { optionalPhone } from "~/domain/basics/fields";
import type { ParcelAddress } from "~/domain/basics/handover";
import { idsOf } from "~/domain/basics/ids-of";
import { countryName, isCountry } from "~/domain/basics/places/countries";
import { cleanLine } from "~/domain/basics/text/typed-text";

/** In the order of a label. Some countries have no postcodes. */
export const SHIP_TO_PARTS = {
  name: { header: "Name", isRequired: true, autoComplete: "name" },
  street: { header: "Street", isRequired: true, autoComplete: "address-line1" },
  extra: { header: "Address line 2", isRequired: false, autoComplete: "address-line2" },
  postcode: { header: "Postcode", isRequired: false, autoComplete: "postal-code" },
  city: { header: "City", isRequired: true, autoComplete: "address-level2" },
  region: { header: "Region", isRequired: false, autoComplete: "address-level1" },
  country: { header: "Country code", isRequired: true, autoComplete: "country" },
  phone: { header: "Phone", isRequired: false, autoComplete: "tel" },
} satisfies Record<keyof ParcelAddress, unknown>;

const MAX_PART = 100;

/** Where a parcel cannot arrive without a postcode, among the countries that our languages serve. */
const NEED_POSTCODE = "AT AU BE CA CH DE DK ES FI FR GB IT LI LU MX NL NO PL PT SE US".split(" ");

export type ShipToFaults = Partial<Record<keyof ParcelAddress, "missing" | "tooLong" | "phone">>;

export function readShipTo(typed: Record<string, string>): { shipTo: ParcelAddress; faults: ShipToFaults } {
  const parts = idsOf(SHIP_TO_PARTS);
  const shipTo = Object.fromEntries(
    parts.map((part) => [part, cleanLine(typed[`ship_${part}`] ?? "")]),
  ) as ParcelAddress;
  const faults: ShipToFaults = {};
  for (const part of parts) {
    if (SHIP_TO_PARTS[part].isRequired && !shipTo[part]) faults[part] = "missing";
    if (shipTo[part].length > MAX_PART) faults[part] = "tooLong";
  }
  if (!isCountry(shipTo.country)) faults.country = "missing";
  if (!shipTo.postcode && NEED_POSTCODE.includes(shipTo.country)) faults.postcode = "missing";
  const phone = optionalPhone.safeParse(shipTo.phone);
  if (!phone.success) faults.phone = "phone";
  return { shipTo: { ...shipTo, phone: phone.data ?? shipTo.phone }, faults };
}

export function labelLines(shipTo: ParcelAddress, language: string): string[] {
  const { name, street, extra, postcode, city, region, country, phone } = shipTo;
  const town = `${postcode} ${city}`.trim();
  return [name, street, extra, town, region, countryName(country, language), phone].filter(Boolean);
}
