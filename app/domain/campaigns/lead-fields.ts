export const FIELD_TYPES = {
  text: "Text",
  phone: "Phone",
  choice: "Choice",
  checkbox: "Checkbox",
  birthDate: "Date of birth",
  address: "Postal address",
  hidden: "Hidden",
} as const;

export const NAME_CHOICES = { none: "No name", one: "One name", two: "First and last name" } as const;

/** The rows that every form has, by id. They can be moved among a campaign's own fields. */
export const FIXED_FIELDS = { name: "Name", email: "E-mail" };

export const isFixed = (row: { id: string }): boolean => Object.hasOwn(FIXED_FIELDS, row.id);

/** What a browser may fill a text field with, by HTML's names. */
export const AUTOCOMPLETE = {
  "honorific-prefix": "Title, such as Dr",
  nickname: "Nickname",
  organization: "Company",
  "organization-title": "Job title",
  "postal-code": "Postcode",
  "address-level2": "Town",
  "country-name": "Country",
  url: "Website",
} as const;

/** Each with its `autocomplete`. */
export const ADDRESS_PARTS = {
  street: "address-line1",
  postcode: "postal-code",
  town: "address-level2",
  country: "country-name",
};

export type AddressPart = keyof typeof ADDRESS_PARTS;

export const MAX_LEAD_FIELDS = 10;
export const MAX_OPTIONS = 30;
export const MAX_OPT_INS = 5;
export const MAX_LINK_VALUE = 100;

/** A field that people never see. Its name is none that a browser would fill in by itself. */
export const HONEYPOT = "remark";

/** The name in the lead form of one of the campaign's own fields. */
export const inputName = ({ id }: { id: string }): string => `field-${id}`;

export const optInName = ({ id }: { id: string }): string => `opt-in-${id}`;

/** The parts that a field asks for. Each is posted and stored under an id that no field can have. */
export function partsOf(field: { id: string; type: string; asksCountry?: boolean }) {
  const parts = field.type === "address" ? (Object.keys(ADDRESS_PARTS) as AddressPart[]) : [];
  return parts
    .filter((part) => part !== "country" || field.asksCountry)
    .map((part) => ({ part, id: `${field.id}-${part}` }));
}
