import { z } from "zod";
import type { Context } from "~/domain/basics/context";
import { Refused } from "~/domain/basics/problems";
import { type Keys, requireKey } from "~/domain/integrations/providers/provider";
import { currencyCode } from "~/domain/integrations/shops/shop";
import { shopProvider } from "~/domain/integrations/shops/shop-provider";
import { askWooCommerce, type Key, SITE_URL, siteOf } from "./api.server";
import { addCodes, MOST_CODES, moveEnd } from "./coupons.server";
import { readMessage, readOrders, subscribe } from "./orders.server";

const readCurrency = async (context: Context, keys: Keys<Key>): Promise<string> =>
  (await askWooCommerce(context, keys, "/data/currencies/current", {}, z.object({ code: currencyCode })))
    .code;

export const wooCommerce = shopProvider<Key>({
  keyField: "consumerKey",

  describeKeys(_, keys) {
    const wrong = "Enter the shop's home page, which has to start with https://.";
    requireKey(keys, "siteUrl", SITE_URL, wrong);
    if (!URL.canParse(`https://${siteOf(keys)}`)) throw new Refused(wrong, "siteUrl");
    requireKey(keys, "consumerKey", /^ck_\w{20,}$/, "A consumer key starts with ck_.");
    requireKey(keys, "consumerSecret", /^cs_\w{20,}$/, "A consumer secret starts with cs_.");
    return siteOf(keys);
  },

  check: async (context, keys) =>
    `WooCommerce accepts the keys. The shop sells in ${await readCurrency(context, keys)}.`,

  shop: {
    nameOf: (keys) => siteOf(keys).replace(/^www\./, ""),
    // Without a plugin, no link puts a coupon into the cart.
    linkOf: (keys) => `https://${siteOf(keys)}/`,
    readCurrency,
    mostCodesAtOnce: MOST_CODES,
    addCodes,
    moveEnd,
    subscribe,
    readMessage,
    readOrders,
  },
});
