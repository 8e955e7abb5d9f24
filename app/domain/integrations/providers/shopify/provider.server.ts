import { z } from "zod";
import { Rejected } from "~/domain/integrations/call-service.server";
import { requireKey } from "~/domain/integrations/providers/provider";
import { currencyCode } from "~/domain/integrations/shops/shop";
import { shopProvider } from "~/domain/integrations/shops/shop-provider";
import { askShopify, hostOf, type Key, SHOP_DOMAIN } from "./api.server";
import { addCodes, MOST_CODES, moveEnd } from "./discounts.server";
import { readMessage, readOrders, subscribe } from "./orders.server";

const shop = z.object({ currencyCode });

export const shopify = shopProvider<Key>({
  keyField: "appSecret",

  describeKeys(_, keys) {
    requireKey(keys, "shopDomain", SHOP_DOMAIN, "Enter the address that ends in .myshopify.com.");
    requireKey(
      keys,
      "appClientId",
      /^[\w-]{16,}$/,
      "This is not a client ID. Copy it from the app's settings.",
    );
    requireKey(
      keys,
      "appSecret",
      /^[\w-]{16,}$/,
      "This is not a client secret. Copy it from the app's settings.",
    );
    return hostOf(keys);
  },

  async check(context, keys) {
    const answer = await askShopify(
      context,
      keys,
      "query { shop { currencyCode } app: currentAppInstallation { accessScopes { handle } } }",
      {},
      z.object({ shop, app: z.object({ accessScopes: z.array(z.object({ handle: z.string() })) }) }),
      true,
    );
    // The right to write includes that to read.
    const granted = answer.app.accessScopes.flatMap(({ handle }) => [
      handle,
      handle.replace("write_", "read_"),
    ]);
    const missing = ["write_discounts", "read_orders"].filter((scope) => !granted.includes(scope));
    if (missing.length > 0)
      throw new Rejected(`The app lacks ${missing.join(" and ")}. Add that in Shopify's Dev Dashboard.`);
    return `Shopify accepts the keys. The shop sells in ${answer.shop.currencyCode}.`;
  },

  shop: {
    nameOf: hostOf,
    linkOf: (keys) => `https://${hostOf(keys)}/discount/{code}`,
    readCurrency: async (context, keys) =>
      (await askShopify(context, keys, "query { shop { currencyCode } }", {}, z.object({ shop }))).shop
        .currencyCode,
    mostCodesAtOnce: MOST_CODES,
    addCodes,
    moveEnd,
    subscribe,
    readMessage,
    readOrders,
  },
});
