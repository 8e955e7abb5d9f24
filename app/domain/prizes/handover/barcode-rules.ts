import type { Barcode, Handover } from "~/domain/basics/handover";

/** More characters make bars too thin for a scanner to read off a phone. */
export const BARCODE_NEEDS: Record<Barcode, string> = {
  code128: "Code 128 takes up to 24 plain letters, digits and signs.",
  ean13: "EAN-13 takes 13 digits, of which the last is the check digit.",
};

/** The one that new winners get. A prize keeps its barcode with another way, for those who won it at a till. */
export const barcodeOf = ({
  barcode,
  handover = "till",
}: {
  barcode?: Barcode | null;
  handover?: Handover;
}) => (handover === "till" && barcode) || null;

export function fitsBarcode(barcode: Barcode, code: string): boolean {
  if (barcode === "code128") return /^[ -~]{1,24}$/.test(code);
  const weighted = [...code].reduce((sum, digit, i) => sum + Number(digit) * (i % 2 ? 3 : 1), 0);
  return /^\d{13}$/.test(code) && weighted % 10 === 0;
}

/** In place of a winner's code, where a page or a mail is only shown. */
export const sampleCodeFor = ({ barcode }: { barcode: Barcode | null }): string =>
  barcode === "ean13" ? "2000000000008" : "SAMPLE";
