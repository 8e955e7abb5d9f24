import { z } from "zod";
import { idsOf } from "~/domain/basics/ids-of";
import { found } from "~/domain/basics/problems";
import { PROVIDERS, takesKeys } from "~/domain/integrations/catalog";
import { getOptions, saveOptions } from "~/domain/integrations/choose-options.server";
import { addIntegration, changeKeys } from "~/domain/integrations/connect.server";
import { getIntegration, mayDirect, reusableConnections } from "~/domain/integrations/connections.server";
import { keysSchema, newIntegrationSchema, optionsSchema } from "~/domain/integrations/integration-schema";
import { listIntegrations } from "~/domain/integrations/list-integrations.server";
import { sendExistingLeads } from "~/domain/integrations/mailing-lists/send-existing.server";
import {
  pauseIntegration,
  removeIntegration,
  resumeIntegration,
  testIntegration,
} from "~/domain/integrations/manage-integration.server";
import { type Caller, call, campaignWith } from "../call";
import {
  givenChoices,
  givenConnection,
  givenIntegration,
  KEYS,
  NAMES,
  sentKeys,
  sentOptions,
  writeChoices,
  writeConnection,
  writeIntegration,
} from "../shapes/integration";
import { readFields } from "../shapes/table";

const ALL = "/campaign/:campaignId/integrations";
const ONE = `${ALL}/:integrationId`;
const PROVIDER_IDS = idsOf(PROVIDERS).filter(takesKeys);

const integrationWith =
  (right: "edit" | "direct") =>
  ({ context, actor, params: { campaignId = "", integrationId = "" } }: Caller) => {
    getIntegration(context, actor, campaignId, integrationId, right);
    return [context, actor, campaignId, integrationId] as const;
  };

function writeAll({ context, actor }: Caller, campaignId: string) {
  return listIntegrations(context, actor, campaignId).map((row) =>
    writeIntegration(row, getIntegration(context, actor, campaignId, row.id, "view")),
  );
}

const writeOne = (caller: Caller, id = caller.params.integrationId) =>
  found(
    writeAll(caller, caller.params.campaignId ?? "").find((each) => each.id === id),
    "integration",
  );

const button = (path: string, summary: string, right: "edit" | "direct", press: typeof pauseIntegration) =>
  call({
    method: "post",
    path: `${ONE}/${path}`,
    summary,
    on: integrationWith(right),
    reply: givenIntegration,
    answer(request, on) {
      press(...on);
      return writeOne(request);
    },
  });

export const integrationCalls = [
  call({
    method: "get",
    path: ALL,
    summary: "List a campaign's integrations",
    on: campaignWith("view"),
    reply: z.array(givenIntegration),
    answer: (request, { id }) => writeAll(request, id),
  }),
  call({
    method: "get",
    path: "/campaign/:campaignId/connections",
    summary: "List the connections that you can reuse in a campaign",
    on: campaignWith("edit"),
    reply: z.array(givenConnection),
    answer: ({ context, actor }, { id }) =>
      PROVIDER_IDS.filter((provider) => mayDirect(actor, provider))
        .flatMap((provider) => reusableConnections(context, actor, id, provider))
        .map(writeConnection),
  }),
  call({
    method: "post",
    path: ALL,
    summary: "Add an integration, with keys that are tried first or with a connection",
    on: campaignWith("edit"),
    body: sentKeys.extend({
      provider: z.enum(PROVIDER_IDS, `Send one of ${PROVIDER_IDS.join(", ")}.`),
      connection_id: z.string().nullish().describe("In place of keys."),
    }),
    names: NAMES,
    reply: givenIntegration,
    async answer(request, { id }) {
      const { context, actor, body } = request;
      const keys = await readFields(KEYS, body, request);
      const form = newIntegrationSchema.parse({ ...keys, connectionId: body.connection_id ?? "" });
      return writeOne(request, await addIntegration(context, actor, id, body.provider, form));
    },
  }),
  call({
    method: "get",
    path: `${ONE}/choices`,
    summary: "Ask the service for its lists, and for the chosen list's fields",
    on: integrationWith("direct"),
    reply: givenChoices,
    answer: async (_, on) => writeChoices(await getOptions(...on)),
  }),
  call({
    method: "put",
    path: ONE,
    summary: "Choose what an integration sends, and where to",
    on: integrationWith("direct"),
    body: sentOptions,
    names: NAMES,
    reply: givenIntegration,
    async answer(request, on) {
      const { target_id, events, fields, tags_campaign, tags_result } = request.body;
      const { options } = getIntegration(...on, "direct");
      const form = optionsSchema.parse({
        targetId: target_id ?? options.target?.id,
        events: events ?? options.events,
        fields: fields ?? options.fields,
        tagsCampaign: tags_campaign ?? options.tagsCampaign,
        tagsResult: tags_result ?? options.tagsResult,
      });
      await saveOptions(...on, form, { namesChosenFields: Boolean(fields) });
      return writeOne(request);
    },
  }),
  call({
    method: "put",
    path: `${ONE}/connection`,
    summary: "Change the keys or the name of an integration's connection, for all campaigns that use it",
    on: integrationWith("direct"),
    body: sentKeys,
    names: NAMES,
    reply: givenIntegration,
    async answer(request, on) {
      await changeKeys(...on, keysSchema.parse(await readFields(KEYS, request.body, request)));
      return writeOne(request);
    },
  }),
  call({
    method: "post",
    path: `${ONE}/test`,
    summary: "Try an integration's keys",
    on: integrationWith("edit"),
    reply: z.object({ result: z.string() }),
    answer: async (_, on) => ({ result: await testIntegration(...on) }),
  }),
  call({
    method: "post",
    path: `${ONE}/send_existing`,
    summary: "Send a mailing list every lead whose marketing consent stands",
    on: integrationWith("direct"),
    reply: z.object({ queued: z.int() }),
    answer: async (_, on) => ({ queued: await sendExistingLeads(...on) }),
  }),
  button("pause", "Pause an integration, so that its events wait", "edit", pauseIntegration),
  button("resume", "Resume an integration", "direct", resumeIntegration),
  call({
    method: "delete",
    path: ONE,
    summary: "Remove an integration",
    on: integrationWith("edit"),
    reply: z.null(),
    answer: (_, on) => removeIntegration(...on),
  }),
];
