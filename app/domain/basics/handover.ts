// How a prize gets to its winner.

export const HANDOVERS = { till: "At a till", online: "Online", post: "By post", download: "Download" };

export const BARCODES = { code128: "Code 128", ean13: "EAN-13" };

export type Handover = keyof typeof HANDOVERS;
export type Barcode = keyof typeof BARCODES;

/** Where a parcel goes. `country` is a two-letter code. */
export type ParcelAddress = Record<
  "name" | "street" | "extra" | "postcode" | "city" | "region" | "country" | "phone",
  string
>;

/** A lead's addresses, by award. Anyone can win under another's e-mail address, so no parcel knows another's. */
export type ShipTo = Record<number, ParcelAddress>;

export const addressOf = (
  lead: { shipTo: ShipTo | null },
  award: { id: number },
): ParcelAddress | undefined => lead.shipTo?.[award.id];

/** For a parcel whose prize has no claim-by date. They count from the win. */
export const DAYS_FOR_ADDRESS = 14;

/** The awards of the other ways have a code too, which their winners are not shown. */
export const WITH_CODE: Handover[] = ["till", "online"];

export const showsCode = (handover: Handover): boolean => WITH_CODE.includes(handover);

/** The award's code for all that leaves the database. Empty if its winner has none. */
export const shownCode = ({ handover, code }: { handover: Handover; code: string }): string =>
  showsCode(handover) ? code : "";

export const shopLinkFor = (shopUrl: string, code: string): string =>
  shopUrl.replace(/(\{|%7B)code(\}|%7D)/gi, () => encodeURIComponent(code));
