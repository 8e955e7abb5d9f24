// How a prize gets to its winner.

export const HANDOVERS = { till: "At a till", online: "Online", post: "By post", download: "Download" };

export const BARCODES = { code128: "Code 128", ean13: "EAN-13" };

export type Handover = keyof typeof HANDOVERS;
export type Barcode = keyof typeof BARCODES;

/** Where a parcel goes. `country` is a two-letter code. */
export type ShipTo = Record<
  "name" | "street" | "extra" | "postcode" | "city" | "region" | "country" | "phone",
  string
>;

/** For a parcel whose prize has no claim-by date. They count from the win. */
export const DAYS_FOR_ADDRESS = 14;

/** The awards of the other ways have a code too, which their winners are not shown. */
export const showsCode = (handover: Handover): boolean => handover === "till" || handover === "online";

export const shopLinkFor = (shopUrl: string, code: string): string =>
  shopUrl.replace(/(\{|%7B)code(\}|%7D)/gi, () => encodeURIComponent(code));
