import type { Context } from "~/domain/basics/context";
import { Problem } from "~/domain/basics/problems";
import { receiveMessage } from "~/domain/integrations/shops/take-orders.server";
import { readBytes } from "~/platform/read-body";
import type { Exchange } from "~/play/exchange";

const MAX_BYTES = 2_000_000;

/** It reads no cookie: the signature over the raw body is all that vouches for the sender. */
export const shopWebhook = (context: Context) => async (c: Exchange) => {
  const body = await readBytes(c.env.incoming, MAX_BYTES).catch(() => undefined);
  if (!body) return c.json({ error: "An order can be at most 2 MB." }, 413);
  try {
    await receiveMessage(context, c.req.param("connectionId") ?? "", {
      body,
      header: (name) => c.req.header(name),
    });
    return c.json({ received: true });
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return c.json({ error: error.message }, error.status);
  }
};
