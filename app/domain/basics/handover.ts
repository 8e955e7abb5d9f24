// How a prize gets to its winner.

export const HANDOVERS = {
  till: { name: "At a till", summary: "Staff scan the code." },
  online: { name: "Online", summary: "A code for a web shop." },
  post: { name: "By post", summary: "The winner gives an address." },
  download: { name: "Download", summary: "A file or link for winners only." },
};

export const BARCODES = { code128: "Code 128", ean13: "EAN-13" };

export type Handover = keyof typeof HANDOVERS;
export type Barcode = keyof typeof BARCODES;

/** Where a parcel goes. `country` is a two-letter code. */
export type ShipTo = Record<
  "name" | "street" | "extra" | "postcode" | "city" | "region" | "country" | "phone",
  string
>;
