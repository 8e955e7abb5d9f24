import type { Barcode } from "~/domain/basics/handover";
import type { Award, Prize } from "~db/schema";
import { fitsBarcode } from "./barcode-rules";

export type Bars = { barcode: Barcode; code: string };

/** In bars of the narrowest width. A scanner needs this much white on both sides. */
const QUIET_ZONE = 12;
const HEIGHT = 56;
const PIXELS_PER_BAR = 4;

/** A code that was won before the prize had a barcode may not fit it. */
export function barsOf(
  { barcode }: Pick<Prize, "barcode">,
  { code, handover }: Pick<Award, "code" | "handover">,
): Bars | undefined {
  return barcode && handover === "till" && fitsBarcode(barcode, code) ? { barcode, code } : undefined;
}

export async function barcodeSvg({ barcode, code }: Bars): Promise<string> {
  const { default: encode } = await import("jsbarcode");
  const result = { encodings: [] as { data: string }[] };
  encode(result, code, { format: barcode.toUpperCase(), flat: true });
  const modules = result.encodings.map(({ data }) => data).join("");
  const width = modules.length + 2 * QUIET_ZONE;
  const bars = [...modules.matchAll(/1+/g)].map(
    ({ 0: bar, index }) => `M${QUIET_ZONE + index} 4h${bar.length}v${HEIGHT - 8}h-${bar.length}z`,
  );
  const size = `width="${width * PIXELS_PER_BAR}" height="${HEIGHT * PIXELS_PER_BAR}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${width} ${HEIGHT}"><path fill="#fff" d="M0 0h${width}v${HEIGHT}H0z"/><path d="${bars.join("")}"/></svg>`;
}
