import { and, eq, gt } from "drizzle-orm";
import { z } from "zod";
import type { Context } from "~/domain/basics/context";
import { JobError, Postponed } from "~/domain/basics/jobs/job-errors";
import { defineWords } from "~/domain/basics/languages/define-words";
import { isByScore } from "~/domain/basics/offered-prize";
import { campaignUrl } from "~/domain/campaigns/get-campaign.server";
import { statusOf } from "~/domain/campaigns/status";
import { admissionTo } from "~/domain/companies/billing/standing.server";
import {
  asJson,
  callService,
  isSuccess,
  Rejected,
  readAllPages,
  readReply,
} from "~/domain/integrations/call-service.server";
import type { Target } from "~/domain/integrations/integration-schema";
import {
  type Keys,
  notSent,
  type Provider,
  requireKey,
  sent,
} from "~/domain/integrations/providers/provider";
import { currentPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import { HOUR } from "~/platform/clock";
import { jsonOf, type Reply, serviceUrl } from "~/platform/outgoing-http";
import { deliveries } from "~db/schema";
import { oneSignalListing } from "./listing";

type Key = "appId" | "apiKey";

const NAME = "OneSignal";

const MESSAGES = defineWords("push", {
  start: "The game is on. Play now!",
  draw: "The draw has taken place. See the results.",
  ranking: "The winners have been decided. See the results.",
});

const segments = z.object({
  segments: z.array(z.object({ id: z.string(), name: z.string() })).default([]),
  total_count: z.number().default(0),
});
const created = z.object({ id: z.string().nullish() });
const problem = z.object({ errors: z.array(z.string()) });

export const oneSignal: Provider<Key> = {
  keyField: "apiKey",

  describeKeys(_, keys) {
    requireKey(
      keys,
      "appId",
      /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i,
      "An App ID has 36 characters, with four hyphens.",
    );
    requireKey(keys, "apiKey", /^[!-~]{16,}$/, "Paste the whole key, without spaces.");
    return `App ${keys.appId.slice(0, 8)}`;
  },

  async check(context, keys, { options: { target } = {} }) {
    const all = await listSegments(context, keys);
    if (target && !all.some(({ name }) => name === target.name))
      throw new Rejected(`OneSignal no longer has the segment "${target.name}".`);
    return "OneSignal accepts the key. No message was sent.";
  },

  startingOptions: { events: oneSignalListing.events },

  listTargets: listSegments,

  /** Prizes that are drawn together are one piece of news. */
  wants({ db, now }, { event }, integrationId) {
    const justTold = and(
      eq(deliveries.integrationId, integrationId),
      eq(deliveries.event, event),
      gt(deliveries.createdAt, now() - HOUR),
    );
    return event !== "draw.done" || !db.select().from(deliveries).where(justTold).get();
  },

  async send(context, { keys, options, campaign, delivery }) {
    const news = delivery.event === "draw.done" ? "draw" : "start";
    if (news === "start" && statusOf(campaign, context.now()) !== "active")
      return notSent("The campaign is no longer running.");
    if (news === "start" && admissionTo(context, campaign.companyId, campaign).isHeld)
      throw new Postponed(context.now() + HOUR, "Delayed: the campaign is closed to new visitors.");
    const message = news === "draw" && currentPrizes(context, campaign.id).some(isByScore) ? "ranking" : news;
    // OneSignal needs `en`, and shows it to those for whose language there is no text.
    const contents = Object.fromEntries([
      ["en", MESSAGES[campaign.language][message]],
      ...[campaign.language, ...campaign.languages].map((language) => [
        language,
        MESSAGES[language][message],
      ]),
    ]);
    const reply = await call(context, keys, "/notifications", {
      app_id: keys.appId,
      target_channel: "push",
      included_segments: [options.target?.name],
      headings: Object.fromEntries(Object.keys(contents).map((language) => [language, campaign.name])),
      contents,
      url: `${campaignUrl(context, campaign)}${news === "draw" ? "/draws" : ""}`,
      idempotency_key: delivery.key,
    });
    return readReply(NAME, reply, created).id
      ? sent("OneSignal has accepted the message.")
      : notSent(`OneSignal sent nothing${causeIn(reply, keys) || ": the segment has no subscribers"}.`);
  },
};

function listSegments(context: Context, keys: Keys<Key>): Promise<Target[]> {
  return readAllPages(async (offset) => {
    const reply = await call(context, keys, `/apps/${keys.appId}/segments?limit=300&offset=${offset}`);
    const page = readReply(NAME, reply, segments);
    return { items: page.segments, total: page.total_count };
  });
}

async function call(context: Context, keys: Keys<Key>, path: string, body?: object): Promise<Reply> {
  const url = serviceUrl(context.settings, `https://api.onesignal.com${path}`);
  const headers = { authorization: `Key ${keys.apiKey}` };
  const reply = await callService(context, NAME, { url, headers, ...(body && asJson(body, headers)) });
  if (isSuccess(reply)) return reply;
  if ([401, 403, 404].includes(reply.status))
    throw new Rejected(`OneSignal does not accept this key for this app (${reply.status}).`);
  throw new JobError(`OneSignal refused the request (${reply.status})${causeIn(reply, keys)}.`, {
    isPermanent: true,
  });
}

function causeIn(reply: Reply, { apiKey }: Keys<Key>): string {
  const [cause] = problem.safeParse(jsonOf(reply)).data?.errors ?? [];
  return cause ? `: ${cause.replaceAll(apiKey, "…").slice(0, 200).replace(/\.$/, "")}` : "";
}
