import type { Context } from "~/domain/basics/context";
import { Refused } from "~/domain/basics/problems";
import { quoted } from "~/domain/basics/sheets/review";
import type { Prize } from "~db/schema";
import { BARCODE_NEEDS, barcodeOf, fitsBarcode } from "./barcode-rules";

/** Refuses a barcode that one of the pool's remaining codes cannot be shown in. */
export function checkPoolFits(
  { db }: Context,
  prize: Prize,
  terms: Pick<Prize, "barcode" | "codeSource" | "handover">,
): void {
  const barcode = barcodeOf(terms);
  const isAsBefore = barcode === barcodeOf(prize) && prize.codeSource === "pool";
  if (!barcode || terms.codeSource !== "pool" || isAsBefore) return;
  const free = db.$client
    .prepare<[string], string>("select code from codes where prize_id = ? and is_used = 0")
    .pluck();
  for (const code of free.iterate(prize.id))
    if (!fitsBarcode(barcode, code))
      throw new Refused(`The code ${quoted(code)} does not fit. ${BARCODE_NEEDS[barcode]}`, "barcode");
}
