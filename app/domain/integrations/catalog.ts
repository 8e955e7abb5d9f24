// What can be connected. The dashboard's scripts import this too.
import { idsOf } from "~/domain/basics/ids-of";
import { googleListing } from "./google/listing";
import { brevoListing } from "./providers/brevo/listing";
import { hubSpotListing } from "./providers/hubspot/listing";
import { klaviyoListing } from "./providers/klaviyo/listing";
import type { Category, KeyField, Listing, Mark } from "./providers/listing";
import { mailchimpListing } from "./providers/mailchimp/listing";
import { oneSignalListing } from "./providers/onesignal/listing";
import { shopifyListing } from "./providers/shopify/listing";
import { slackListing } from "./providers/slack/listing";
import { webhookListing } from "./providers/webhook/listing";
import { wooCommerceListing } from "./providers/woocommerce/listing";

export const CATEGORIES: Record<Category, { name: string; summary: string; mark: Mark }> = {
  email: {
    name: "E-mail",
    summary: "Add leads who agreed to marketing to your mailing list.",
    mark: { icon: "mail", color: "yellow" },
  },
  shop: {
    name: "Shop",
    summary: "Take prize codes from your online shop, and see what they earn.",
    mark: { icon: "store", color: "green" },
  },
  statistics: {
    name: "Statistics",
    summary: "Measure the campaign beside your other sites.",
    mark: { icon: "chart", color: "orange" },
  },
  notifications: {
    name: "Notifications",
    summary: "Tell your audience or your team what happens.",
    mark: { icon: "bell", color: "rose" },
  },
  other: {
    name: "Other",
    summary: "Send events to your own system, Zapier, Make or n8n.",
    mark: { icon: "hook", color: "sky" },
  },
};

/** The ids are stored with connections, and never change. */
export const PROVIDERS = {
  mailchimp: mailchimpListing,
  klaviyo: klaviyoListing,
  brevo: brevoListing,
  hubspot: hubSpotListing,
  shopify: shopifyListing,
  woocommerce: wooCommerceListing,
  google: googleListing,
  onesignal: oneSignalListing,
  slack: slackListing,
  webhook: webhookListing,
} satisfies Record<string, Listing>;

export type ListedId = keyof typeof PROVIDERS;

/** Those that take keys and get deliveries. Google belongs to the company, which signs in there. */
export type ProviderId = Exclude<ListedId, "google">;

export const takesKeys = (id: ListedId): id is ProviderId => PROVIDERS[id].keys.length > 0;

/** It gets no deliveries, and is asked for codes and orders. */
export const isShop = (id: ListedId): boolean => PROVIDERS[id].category === "shop";

export const providersIn = (category: Category): ListedId[] =>
  idsOf(PROVIDERS).filter((id) => PROVIDERS[id].category === category);

export const KEY_FIELDS: KeyField[] = Object.values(PROVIDERS).flatMap(({ keys }) => keys);
