import type { ProviderId } from "~/domain/integrations/catalog";
import { brevo } from "./brevo/provider.server";
import { hubSpot } from "./hubspot/provider.server";
import { klaviyo } from "./klaviyo/provider.server";
import { mailchimp } from "./mailchimp/provider.server";
import { oneSignal } from "./onesignal/provider.server";
import type { Provider } from "./provider";
import { shopify } from "./shopify/provider.server";
import { slack } from "./slack/provider.server";
import { webhook } from "./webhook/provider.server";
import { wooCommerce } from "./woocommerce/provider.server";

const REGISTERED: Record<ProviderId, Provider> = {
  mailchimp,
  klaviyo,
  brevo,
  hubspot: hubSpot,
  shopify,
  woocommerce: wooCommerce,
  onesignal: oneSignal,
  slack,
  webhook,
};

export const providerOf = (id: string): Provider => REGISTERED[id as ProviderId];
