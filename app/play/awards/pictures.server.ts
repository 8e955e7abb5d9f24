import type { Context } from "~/domain/basics/context";
import { redemptionUrl } from "~/domain/prizes/awards/award-links";
import type { Win } from "~/domain/prizes/awards/find-award.server";
import { barcodeSvg, barsOf } from "~/domain/prizes/handover/draw-barcode.server";

/** What a till scans, as SVG. */
export async function picturesOf(context: Context, win: Win): Promise<{ qr?: string; barcode?: string }> {
  if (win.award.handover !== "till") return {};
  const { default: qr } = await import("qrcode");
  const bars = barsOf(win.prize, win.award);
  return {
    qr: await qr.toString(redemptionUrl(context, win), { type: "svg" }),
    barcode: bars && (await barcodeSvg(bars)),
  };
}
