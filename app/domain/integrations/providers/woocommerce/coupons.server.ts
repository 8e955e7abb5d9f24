// Each code is a coupon of its own, whose description says which prize it is for.
import { z } from "zod";
import { JobError } from "~/domain/basics/jobs/job-errors";
import type { Keys } from "~/domain/integrations/providers/provider";
import { type Discount, isoSecond, type Shop } from "~/domain/integrations/shops/shop";
import { askWooCommerce, failure, type Key } from "./api.server";

/** Half of what a batch may have, so that a slow host answers in time. */
export const MOST_CODES = 50;

/** Nobody else has a random code of this length, so one that exists is ours from an earlier try. */
const MADE_BEFORE = "woocommerce_rest_coupon_code_already_exists";

/** A batch fails item by item, inside a 200 and in the order in which it was sent. */
const results = z.array(z.object({ id: z.number(), error: failure.optional() }));

function endOf({ endsAt }: Discount) {
  const end = endsAt === null ? "" : isoSecond(endsAt);
  return { date_expires: end, date_expires_gmt: end.slice(0, -1) };
}

export const addCodes: Shop<Keys<Key>>["addCodes"] = async (context, keys, discount, { codes }) => {
  const coupons = codes.map((code) => ({
    code,
    description: `${discount.title} (${discount.id})`,
    discount_type: discount.isPercent ? "percent" : "fixed_cart",
    amount: discount.amount.toFixed(2),
    usage_limit: 1,
    individual_use: true,
    ...endOf(discount),
  }));
  const shape = z.object({ create: results.length(codes.length) });
  const { create } = await askWooCommerce(
    context,
    keys,
    "/coupons/batch",
    { body: { create: coupons } },
    shape,
  );
  const isMade = create.map(({ id, error }) => (error ? error.code === MADE_BEFORE : id > 0));
  if (!isMade.includes(true))
    throw new JobError(`WooCommerce refused the coupons: ${create[0]?.error?.code ?? "no cause given"}.`);
  return { confirmed: codes.filter((_, i) => isMade[i]) };
};

export const moveEnd: Shop<Keys<Key>>["moveEnd"] = async (context, keys, discount, { part }) => {
  const query = {
    search: discount.id,
    orderby: "id",
    order: "asc",
    per_page: MOST_CODES,
    page: part + 1,
    _fields: "id,description",
  };
  const listed = await askWooCommerce(
    context,
    keys,
    "/coupons",
    { query },
    z.array(z.object({ id: z.number(), description: z.string() })),
  );
  // A plugin can widen the search, and the shop's own coupons are not ours to change.
  const ours = listed.filter(({ description }) => description.includes(discount.id));
  if (ours.length > 0) {
    const body = { update: ours.map(({ id }) => ({ id, ...endOf(discount) })) };
    const { update } = await askWooCommerce(
      context,
      keys,
      "/coupons/batch",
      { body },
      z.object({ update: results }),
    );
    const cause = update.find(({ error }) => error)?.error?.code;
    if (cause) throw new JobError(`WooCommerce refused the new end date: ${cause}.`);
  }
  return listed.length === MOST_CODES;
};
