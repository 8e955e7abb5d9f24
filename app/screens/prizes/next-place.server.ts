import type { Context } from "~/domain/basics/context";
import { prizeWithoutCodes } from "~/domain/prizes/catalogue/prize-fit.server";

/** The upload, if a prize (this one, where given) still waits for its codes, and else the `tab`. */
export function placeAfterPrize(
  context: Context,
  campaignId: string,
  prizeId?: string,
  tab = "prizes",
): string {
  const waiting = prizeWithoutCodes(context, campaignId, prizeId);
  return `/campaigns/${campaignId}/${waiting ? `prizes/${waiting.id}/codes` : tab}`;
}
