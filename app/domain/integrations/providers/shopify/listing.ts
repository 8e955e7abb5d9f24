import type { Listing } from "~/domain/integrations/providers/listing";

export const shopifyListing: Listing = {
  name: "Shopify",
  category: "shop",
  summary: "Makes single-use discount codes for prizes, and counts the orders in which they are used.",
  mark: { icon: "store", color: "green" },
  isPersonal: false,
  events: [],
  keys: [
    {
      name: "shopDomain",
      label: "Shop",
      hint: "The address that ends in .myshopify.com. Shopify shows it under Settings, Domains.",
      maxLength: 200,
      type: "plain",
    },
    {
      name: "appClientId",
      label: "Client ID",
      hint: "Of an app that you make in Shopify's Dev Dashboard, in the shop's own organisation. Give it write_discounts and read_orders, and install it.",
      maxLength: 100,
      type: "plain",
    },
    {
      name: "appSecret",
      label: "Client secret",
      hint: "In that app's settings.",
      maxLength: 200,
      type: "password",
    },
  ],
};
