// Orders from a shop that is not connected, which a program or a file tells us of.

import { eq, inArray } from "drizzle-orm";
import { z } from "zod";
import type { Context } from "~/domain/basics/context";
import * as field from "~/domain/basics/fields";
import { Refused } from "~/domain/basics/problems";
import { isCurrency, MAX_AMOUNT, toSmallestUnit } from "~/domain/basics/text/money";
import { plainCode } from "~/domain/basics/text/typed-text";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import type { Actor } from "~/domain/companies/access/actor";
import { DAY } from "~/platform/clock";
import { transact } from "~db/connection";
import { type Campaign, type Order, orders } from "~db/schema";
import { knownOrder, REPORTED, recordOrder, redeemCodes } from "./record-order.server";
import { type WonCode, wonCodes } from "./won-codes.server";

export const MAX_REFERENCE = 100;

const amount = z
  .number("Send a number.")
  .min(0, "Send 0 or more.")
  .max(MAX_AMOUNT, "This amount is too large.");

export const orderSchema = z.object({
  code: field.requiredLine(254),
  reference: field.optionalLine(MAX_REFERENCE),
  amount,
  refunded: amount.optional(),
  currency: z.string().toUpperCase().refine(isCurrency, "Send a currency's code, such as EUR."),
  orderedAt: z.number().optional(),
});

/** What is left out stays as it was reported before. */
export type Reported = Pick<Order, "reference" | "currency" | "amount"> & {
  codes: WonCode[];
  refunded?: number;
  orderedAt?: number;
  isCancelled?: boolean;
};

/** One shop writes "#1001" where the next writes "1001". */
export const plainReference = (reference: string): string => reference.replace(/^#\s*/, "");

/** A date without a time is the start of its day, and perhaps in another zone. */
export const isBeforeWin = ({ codes, orderedAt }: Reported): boolean =>
  orderedAt !== undefined && codes.every(({ wonAt }) => orderedAt + 2 * DAY < wonAt);

const UNNUMBERED = "award ";

export const isNumbered = ({ reference }: Pick<Order, "reference">): boolean =>
  !reference.startsWith(UNNUMBERED);

/** The orders in which one of its single-use codes has been counted. */
export function ordersWithCodes({ db }: Context, { codes }: Reported): Order[] {
  const ids = codes.filter(({ isShared }) => !isShared).map(({ awardId }) => awardId);
  return db.select().from(orders).where(inArray(orders.awardId, ids)).all();
}

/** Without a number, an order is known by its single-use code. Joins the caller's transaction. */
export function storeReported(context: Context, campaign: Campaign, reported: Reported): Order | undefined {
  const { db, now } = context;
  const { codes, currency, amount } = reported;
  const earlier = ordersWithCodes(context, reported);
  // Where a connected shop has reported the same single-use code, the shop's word holds.
  const counted = earlier.find(({ shop }) => shop !== REPORTED);
  if (counted) return counted;
  const reference = reported.reference || (earlier[0]?.reference ?? `${UNNUMBERED}${codes[0]?.awardId}`);
  const key = { shop: REPORTED, reference };
  const unnumbered = earlier.find((each) => !isNumbered(each) && each.reference !== reference);
  const known = knownOrder(context, campaign.id, key) ?? unnumbered;
  if (unnumbered) db.delete(orders).where(eq(orders.id, unnumbered.id)).run();

  const orderedAt = Math.min(reported.orderedAt ?? known?.orderedAt ?? now(), now());
  const refunded = reported.isCancelled ? amount : (reported.refunded ?? known?.refunded ?? 0);
  recordOrder(context, campaign, { ...key, currency, amount, refunded, orderedAt, changedAt: null }, codes);
  if (!reported.isCancelled) redeemCodes(context, codes, orderedAt);
  return knownOrder(context, campaign.id, key);
}

/** Reporting an order again corrects it. Returns it as it now counts. */
export function reportOrder(
  context: Context,
  actor: Actor,
  campaignId: string,
  form: z.infer<typeof orderSchema>,
) {
  return transact(context.db, () => {
    const campaign = getCampaign(context, actor, campaignId, "edit");
    const [code, { currency, orderedAt }] = [plainCode(form.code), form];
    const won = wonCodes(context, campaign.id, [code])(code);
    if (!won) throw new Refused("Nobody has won this code in this campaign.", "code");
    const reported = {
      codes: [won],
      reference: plainReference(form.reference),
      currency,
      amount: toSmallestUnit(form.amount, currency),
      refunded: form.refunded && toSmallestUnit(form.refunded, currency),
      orderedAt,
    };
    if (won.isShared && !reported.reference)
      throw new Refused("All winners share this code, so the order needs its number.", "reference");
    if ((form.refunded ?? 0) > form.amount)
      throw new Refused("This is more than the order's amount.", "refunded");
    if (isBeforeWin(reported)) throw new Refused("This is before the code was won.", "orderedAt");
    if ((orderedAt ?? 0) > context.now() + DAY) throw new Refused("This is in the future.", "orderedAt");
    return storeReported(context, campaign, reported);
  });
}
