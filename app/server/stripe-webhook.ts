import type { Context } from "~/domain/basics/context";
import { Problem } from "~/domain/basics/problems";
import { StripeTrouble } from "~/domain/companies/billing/stripe.server";
import { receiveEvent } from "~/domain/companies/billing/stripe-events.server";
import { readText } from "~/platform/read-body";
import type { Exchange } from "~/play/exchange";

const MAX_BYTES = 1_000_000;

/** It reads no cookie: the signature over the raw body is all that vouches for the sender. */
export const stripeWebhook = (context: Context) => async (c: Exchange) => {
  if (!context.settings.stripe) return c.json({ error: "Billing is off on this server." }, 404);
  const body = await readText(c.env.incoming, MAX_BYTES);
  if (body === undefined) return c.json({ error: "An event can be at most 1 MB." }, 413);
  try {
    await receiveEvent(context, body, c.req.header("stripe-signature") ?? "");
    return c.json({ received: true });
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return c.json({ error: error.message }, error instanceof StripeTrouble ? 503 : error.status);
  }
};
