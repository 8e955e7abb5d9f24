import type Stripe from "stripe";
import type { Context } from "~/domain/basics/context";
import { JobError } from "~/domain/basics/jobs/job-errors";
import { PAID_PLANS } from "~/domain/companies/billing/plans";
import { withStripe } from "~/domain/companies/billing/stripe.server";
import { attempt, type Finding, untried } from "./finding";

const FORBIDDEN = "The key may not read this (403).";

export async function* checkStripe(context: Context): AsyncGenerator<Finding> {
  const { stripe, publicUrl } = context.settings;
  if (!stripe) return yield untried("Stripe", "Billing is off.");
  /** A restricted key need not be allowed to read these. */
  const ask = async (about: string, read: (stripe: Stripe) => Promise<string>): Promise<Finding> => {
    const finding = await attempt(about, () => withStripe(context, (api) => read(api).catch(explain)));
    return finding.text === FORBIDDEN ? untried(about, FORBIDDEN) : finding;
  };

  for (const plan of PAID_PLANS) {
    const [id = ""] = stripe.prices[plan];
    yield ask(`Stripe, STRIPE_PRICE_${plan.toUpperCase()}`, async (api) => {
      const { active, recurring, livemode } = await api.prices.retrieve(id);
      if (!active || !recurring)
        throw new JobError(`${id} is ${active ? "not a recurring price" : "archived"}.`);
      return `${id} is on sale for each ${recurring.interval}, in ${livemode ? "live" : "test"} mode.`;
    });
  }
  const url = `${publicUrl}/stripe/webhook`;
  yield ask("Stripe, webhook", async (api) => {
    for await (const endpoint of api.webhookEndpoints.list({ limit: 100 }))
      if (endpoint.url === url && endpoint.status === "enabled") return `Stripe sends events to ${url}.`;
    throw new JobError(`Stripe has no enabled endpoint for ${url}.`);
  });
  yield untried("Stripe, STRIPE_WEBHOOK_SECRET", "Only an event from Stripe can show whether it is right.");
}

/** Stripe's own message can quote a part of the key. */
function explain(error: unknown): never {
  const { type, statusCode } = error as Stripe.errors.StripeError;
  if (!type?.startsWith("Stripe")) throw error;
  const causes: Record<number, string> = {
    401: "Stripe does not accept STRIPE_SECRET_KEY (401).",
    403: FORBIDDEN,
    404: "Stripe does not know this id (404). Ids of test mode do not work in live mode.",
  };
  throw new JobError(
    statusCode ? (causes[statusCode] ?? `Stripe answered ${statusCode}.`) : "Stripe could not be reached.",
  );
}
