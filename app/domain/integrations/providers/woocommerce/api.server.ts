import { z } from "zod";
import type { Context } from "~/domain/basics/context";
import { JobError } from "~/domain/basics/jobs/job-errors";
import {
  asJson,
  callService,
  isSuccess,
  Rejected,
  readReply,
} from "~/domain/integrations/call-service.server";
import type { Keys } from "~/domain/integrations/providers/provider";
import { jsonOf, type Reply, serviceUrl } from "~/platform/outgoing-http";

export type Key = "siteUrl" | "consumerKey" | "consumerSecret";

/** Always with TLS, since the keys go with every call. WordPress can be in a folder. */
export const SITE_URL =
  /^(?:https:\/\/)?((?:[a-z\d-]+\.)+[a-z\d-]+(?::\d{2,5})?)((?:\/[\w~%-][\w.~%-]*)*)\/?$/i;

export function siteOf({ siteUrl }: Keys<Key>): string {
  const [, host = "", folder = ""] = SITE_URL.exec(siteUrl) ?? [];
  return host.toLowerCase() + folder;
}

/** Only the code of an error is passed on. Its message is whatever the site likes. */
export const failure = z.object({ code: z.string().regex(/^\w{1,80}$/) });

const causeOf = (reply: Reply): string | undefined => failure.safeParse(jsonOf(reply)).data?.code;

type Call = { query?: Record<string, string | number>; body?: object };

export async function askWooCommerce<Shape extends z.ZodType>(
  context: Context,
  keys: Keys<Key>,
  path: string,
  { query = {}, body }: Call,
  shape: Shape,
): Promise<z.output<Shape>> {
  const send = (headers: Record<string, string>, login = {}) => {
    const search = new URLSearchParams(
      Object.entries({ ...query, ...login }).map(([name, value]) => [name, String(value)]),
    );
    const url = serviceUrl(context.settings, `https://${siteOf(keys)}/wp-json/wc/v3${path}?${search}`);
    return callService(context, "WooCommerce", { url, headers, ...(body && asJson(body, headers)) });
  };
  let reply = await send({ authorization: `Basic ${btoa(`${keys.consumerKey}:${keys.consumerSecret}`)}` });
  // Some hosts drop the header, and the shop then takes us for a stranger.
  if (reply.status === 401 && causeOf(reply)?.startsWith("woocommerce_rest_cannot_"))
    reply = await send({}, { consumer_key: keys.consumerKey, consumer_secret: keys.consumerSecret });
  if (isSuccess(reply)) return readReply("WooCommerce", reply, shape);

  const [{ status }, cause] = [reply, causeOf(reply)];
  if (cause && (status === 401 || status === 403))
    throw new Rejected(
      `WooCommerce does not accept these keys, or they lack the permission Read/Write (${status}).`,
    );
  // Both can pass, as when a plugin is being updated.
  if (status === 404)
    throw new JobError("There is no WooCommerce at this address, or its permalinks are set to Plain (404).");
  throw new JobError(
    cause
      ? `WooCommerce refused the request: ${cause} (${status}).`
      : `The shop's host holds the request back (${status}).`,
  );
}
