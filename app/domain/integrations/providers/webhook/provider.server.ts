// Standard Webhooks: https://www.standardwebhooks.com
import { createHmac, randomBytes, randomUUID } from "node:crypto";
import type { Context } from "~/domain/basics/context";
import { JobError } from "~/domain/basics/jobs/job-errors";
import { Refused } from "~/domain/basics/problems";
import { callService, isSuccess, Rejected } from "~/domain/integrations/call-service.server";
import { describeCampaign, eventData } from "~/domain/integrations/event-data.server";
import {
  type Keys,
  notSent,
  type Provider,
  requireKey,
  sent,
} from "~/domain/integrations/providers/provider";
import { HOUR, MINUTE, SECOND } from "~/platform/clock";

type Key = "webhookUrl" | "signingSecret";

const PREFIX = "whsec_";

export const webhook: Provider<Key> = {
  keyField: "webhookUrl",
  backOff: [5 * SECOND, 5 * MINUTE, 30 * MINUTE, ...[2, 5, 10, 14, 20, 24].map((n) => n * HOUR)],

  describeKeys({ settings }, keys) {
    const wrong = "Enter an address that starts with https://.";
    // Leads travel in the clear only where the operator has opened a network of their own.
    const form = settings.outgoing.allowedAddresses.length > 0 ? /^https?:\/\/\S+$/i : /^https:\/\/\S+$/i;
    requireKey(keys, "webhookUrl", form, wrong);
    if (!URL.canParse(keys.webhookUrl) || !canDecode(new URL(keys.webhookUrl)))
      throw new Refused(wrong, "webhookUrl");
    requireKey(
      keys,
      "signingSecret",
      /^whsec_(?=.{32,88}$)([A-Za-z\d+/]{4})+([A-Za-z\d+/]{2}==|[A-Za-z\d+/]{3}=)?$/,
      "A signing secret is whsec_ and then 24 to 64 bytes in base64.",
    );
    return new URL(keys.webhookUrl).host;
  },

  offerSecret: () => PREFIX + randomBytes(32).toString("base64"),

  checksBySending: true,
  async check(context, keys, { campaign }) {
    const data = { campaign: describeCampaign(context, campaign) };
    const status = await post(context, keys, { id: randomUUID(), type: "test", at: context.now(), data });
    return `The endpoint took a test event (${status}).`;
  },

  startingOptions: {
    events: [
      "lead.created",
      "lead.confirmed",
      "consent.confirmed",
      "consent.withdrawn",
      "opt_in.confirmed",
      "opt_in.withdrawn",
      "award.won",
      "award.redeemed",
      "lead.disqualified",
      "lead.reinstated",
      "lead.erased",
    ],
  },

  async send(context, { keys, campaign, delivery }) {
    const data = eventData(context, campaign, delivery);
    if (!data) return notSent("The lead was erased, or the win has ended.");
    const message = { id: delivery.key, type: delivery.event, at: delivery.createdAt, data };
    return sent(`The endpoint answered ${await post(context, keys, message)}.`);
  },
};

/** Node decodes a URL's user and password for basic authentication, and throws at a stray %. */
function canDecode({ username, password }: URL): boolean {
  try {
    return decodeURIComponent(`${username}:${password}`) !== "";
  } catch {
    return false;
  }
}

type Message = { id: string; type: string; at: number; data: object };

async function post(context: Context, keys: Keys<Key>, { id, type, at, data }: Message): Promise<number> {
  const body = JSON.stringify({ type, timestamp: new Date(at).toISOString(), data });
  const timestamp = String(Math.floor(context.now() / SECOND));
  const key = Buffer.from(keys.signingSecret.slice(PREFIX.length), "base64");
  const signature = createHmac("sha256", key).update(`${id}.${timestamp}.${body}`).digest("base64");
  const reply = await callService(context, "The endpoint", {
    url: keys.webhookUrl,
    body,
    headers: {
      "content-type": "application/json",
      "webhook-id": id,
      "webhook-timestamp": timestamp,
      "webhook-signature": `v1,${signature}`,
    },
    // It could quote the lead, or be a page that the member has no right to read.
    ignoresReply: true,
  });
  if (reply.status === 410) throw new Rejected("The endpoint says that it is gone for good (410).");
  if (!isSuccess(reply)) throw new JobError(`The endpoint answered ${reply.status}.`);
  return reply.status;
}
