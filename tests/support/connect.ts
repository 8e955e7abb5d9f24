import { finishSignIn, startSignIn } from "~/domain/integrations/google/sign-in.server";
import { BREVO_KEY } from "../fakes/brevo";
import { HUBSPOT_KEY } from "../fakes/hubspot";
import { KLAVIYO_KEY } from "../fakes/klaviyo";
import { MAILCHIMP_KEY } from "../fakes/mailchimp";
import { ONESIGNAL } from "../fakes/onesignal";
import { SHOPIFY } from "../fakes/shopify";
import { SLACK_URL } from "../fakes/slack";
import { SIGNING_SECRET } from "../fakes/webhook-endpoint";
import { WOOCOMMERCE } from "../fakes/woocommerce";

export const keysFor = (services, provider) =>
  ({
    mailchimp: { apiKey: MAILCHIMP_KEY },
    klaviyo: { apiKey: KLAVIYO_KEY },
    brevo: { apiKey: BREVO_KEY },
    hubspot: { apiKey: HUBSPOT_KEY },
    onesignal: ONESIGNAL,
    shopify: SHOPIFY,
    woocommerce: WOOCOMMERCE,
    slack: { webhookUrl: SLACK_URL },
    webhook: { webhookUrl: `${services.url}/endpoint/secretpath`, signingSecret: SIGNING_SECRET },
  })[provider];

/** Signs in through the fake, which agrees at once. */
export async function connectGoogle(context, actor, wish = {}) {
  const reply = await fetch(startSignIn(context, actor, { returnTo: "/dashboard", ...wish }), {
    redirect: "manual",
  });
  return finishSignIn(context, actor, new URL(reply.headers.get("location")).searchParams);
}
