import { LRUCache } from "lru-cache";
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
import { SECOND } from "~/platform/clock";
import { type Reply, serviceUrl } from "~/platform/outgoing-http";
import { sha256 } from "~/platform/secrets";
import { perDatabase } from "~db/connection";

export type Key = "shopDomain" | "appClientId" | "appSecret";

const VERSION = "2026-10";

/** The secret is sent to this host, so it may only be one of Shopify's. */
export const SHOP_DOMAIN = /^(?:https?:\/\/)?([a-z\d][a-z\d-]*\.myshopify\.com)(?:\/\S*)?$/i;

export const hostOf = ({ shopDomain }: Keys<Key>): string =>
  SHOP_DOMAIN.exec(shopDomain)?.[1]?.toLowerCase() ?? "";

/** A token lasts a day. It is used until Shopify turns it down. */
const tokens = perDatabase(() => new LRUCache<string, string>({ max: 500 }));

const post = (context: Context, keys: Keys<Key>, path: string, body: object, headers = {}): Promise<Reply> =>
  callService(context, "Shopify", {
    url: serviceUrl(context.settings, `https://${hostOf(keys)}/admin${path}`),
    ...asJson(body, { ...headers, accept: "application/json" }),
  });

function refuseUnlessTaken(reply: Reply): void {
  const { status } = reply;
  if (isSuccess(reply)) return;
  if (status === 404) throw new Rejected("Shopify knows no shop at this address (404).");
  if (status === 402 || status === 423)
    throw new JobError(`Shopify has frozen or locked this shop (${status}).`);
  throw new Rejected(
    `Shopify does not accept this client ID and secret, or the app is not installed (${status}).`,
  );
}

async function newToken(context: Context, keys: Keys<Key>): Promise<string> {
  const grant = {
    client_id: keys.appClientId,
    client_secret: keys.appSecret,
    grant_type: "client_credentials",
  };
  const reply = await post(context, keys, "/oauth/access_token", grant);
  refuseUnlessTaken(reply);
  return readReply("Shopify", reply, z.object({ access_token: z.string().regex(/^[!-~]+$/) })).access_token;
}

const envelope = z.object({
  errors: z
    .array(
      z.object({
        extensions: z
          .object({ code: z.string().regex(/^\w{1,40}$/) })
          .optional()
          .catch(undefined),
      }),
    )
    .default([]),
  extensions: z
    .object({
      cost: z.object({
        requestedQueryCost: z.number(),
        throttleStatus: z.object({ currentlyAvailable: z.number(), restoreRate: z.number().positive() }),
      }),
    })
    .optional()
    .catch(undefined),
});

/** Runs a query or a mutation. `isFresh` gets a new token first, which knows of a change to the app's rights. */
export async function askShopify<Data extends z.ZodType>(
  context: Context,
  keys: Keys<Key>,
  query: string,
  variables: object,
  data: Data,
  isFresh = false,
): Promise<z.output<Data>> {
  const [known, id] = [
    tokens(context.db),
    sha256(JSON.stringify([hostOf(keys), keys.appClientId, keys.appSecret])),
  ];
  const kept = isFresh ? undefined : known.get(id);
  const token = kept ?? (await newToken(context, keys));
  known.set(id, token);
  const headers = { "x-shopify-access-token": token };
  const reply = await post(context, keys, `/api/${VERSION}/graphql.json`, { query, variables }, headers);
  if (reply.status === 401 && kept) return askShopify(context, keys, query, variables, data, true);
  if (reply.status === 400) throw new JobError("Shopify could not read our request (400).");
  refuseUnlessTaken(reply);

  const { errors, extensions } = readReply("Shopify", reply, envelope);
  const codes = errors.map((error) => error.extensions?.code);
  if (codes.includes("THROTTLED")) {
    const { requestedQueryCost = 1000, throttleStatus = { currentlyAvailable: 0, restoreRate: 50 } } =
      extensions?.cost ?? {};
    const seconds = Math.ceil(
      (requestedQueryCost - throttleStatus.currentlyAvailable) / throttleStatus.restoreRate,
    );
    throw new JobError("Shopify is getting too many requests.", {
      retryAfter: Math.max(seconds, 1) * SECOND,
    });
  }
  if (codes.includes("ACCESS_DENIED")) {
    known.delete(id);
    throw new Rejected("Shopify denies the app access. It needs write_discounts and read_orders.");
  }
  if (errors.length > 0) throw new JobError(`Shopify could not answer (${codes[0] ?? "no cause given"}).`);
  return (readReply("Shopify", reply, z.object({ data })) as { data: z.output<Data> }).data;
}

export const userErrors = z.array(
  z.object({ field: z.array(z.string()).nullish(), message: z.string(), code: z.string().nullish() }),
);

/** A mutation fails inside a 200. Its messages are about what we sent, which names nobody. */
export const refusal = (what: string, [first]: z.infer<typeof userErrors>): JobError =>
  new JobError(
    `Shopify refused ${what}: ${first?.message.slice(0, 200).replace(/\.$/, "") ?? "no cause given"}.`,
  );
