import type { Listing } from "~/domain/integrations/providers/listing";

export const wooCommerceListing: Listing = {
  name: "WooCommerce",
  category: "shop",
  summary: "Makes single-use coupons for prizes, and counts the orders in which they are used.",
  mark: { icon: "store", color: "violet" },
  isPersonal: false,
  events: [],
  keys: [
    {
      name: "siteUrl",
      label: "Shop",
      hint: "Its home page, such as https://www.example.com.",
      maxLength: 300,
      type: "plain",
    },
    {
      name: "consumerKey",
      label: "Consumer key",
      hint: "In WooCommerce under Settings, Advanced, REST API. Add a key with the permission Read/Write.",
      maxLength: 100,
      type: "password",
    },
    {
      name: "consumerSecret",
      label: "Consumer secret",
      hint: "It is shown with the key, and starts with cs_.",
      maxLength: 100,
      type: "password",
    },
  ],
};
