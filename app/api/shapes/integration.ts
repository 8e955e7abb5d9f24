import { z } from "zod";
import { idsOf } from "~/domain/basics/ids-of";
import { Refused } from "~/domain/basics/problems";
import { PROVIDERS } from "~/domain/integrations/catalog";
import type { getOptions } from "~/domain/integrations/choose-options.server";
import { describeConnection, type Found } from "~/domain/integrations/connections.server";
import { EVENTS } from "~/domain/integrations/event-types";
import type { IntegrationRow } from "~/domain/integrations/list-integrations.server";
import type { Connection } from "~db/schema";
import { instant, iso } from "./dates";
import { text } from "./kinds";
import { kind, namesOf, type Table, takenBy } from "./table";

const snakeCase = (name: string): string => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

function keyField(name: string) {
  const takers = idsOf(PROVIDERS).filter((id) => PROVIDERS[id].keys.some((key) => key.name === name));
  return kind({ takes: z.string().describe(`For ${takers.join(", ")}.`), gives: z.never() })(name);
}

const forAllClients = kind({
  takes: z.boolean().describe("Offers the company's own connection to the campaigns of every client."),
  gives: z.boolean(),
  parse: (isForAll) => (isForAll ? "all" : "one"),
});

/** Each provider reads its own keys. */
export const KEYS: Table = {
  ...Object.fromEntries(
    Object.values(PROVIDERS).flatMap(({ keys }) => keys.map(({ name }) => [snakeCase(name), keyField(name)])),
  ),
  name: text("name"),
  for_all_clients: forAllClients("offeredTo"),
};

export const NAMES = { ...namesOf(KEYS), connectionId: "connection_id", targetId: "target_id" };

export const sentKeys = takenBy(KEYS);

const mapping = z.array(z.object({ tag: z.string(), source: z.string() }));
const events = z.array(z.enum(idsOf(EVENTS)));

export const sentOptions = z.looseObject({
  target_id: z.union([z.string(), z.int().transform(String)], "Send a string or a number.").nullish(),
  fields: mapping
    .nullish()
    .describe("The whole mapping of a mailing list. Fields that it leaves out are not filled."),
  tags_campaign: z.boolean().nullish(),
  tags_result: z.boolean().nullish(),
  events: events.nullish().describe("For all but mailing lists."),
});

const named = z.object({ id: z.string(), name: z.string() });

export const givenConnection = named
  .extend({ provider: z.string(), hint: z.string(), for_all_clients: z.boolean() })
  .meta({ id: "Connection" });

export function writeConnection(connection: Connection) {
  const { id, name, hint, isForAllClients } = describeConnection(connection);
  return { id, name, provider: connection.provider, hint, for_all_clients: isForAllClients };
}

export const givenIntegration = z
  .object({
    id: z.string(),
    connection: givenConnection,
    status: z.enum(["running", "failing", "unfinished", "preparing", "paused", "stopped"]),
    target: named.nullable(),
    fields: mapping,
    tags_campaign: z.boolean(),
    tags_result: z.boolean(),
    events,
    waiting: z.int(),
    failed: z.int(),
    last_delivery_at: instant.nullable(),
    last_error: z.string().nullable(),
  })
  .meta({ id: "Integration" });

export const writeIntegration = (row: IntegrationRow, { integration, connection, options }: Found) => ({
  id: row.id,
  connection: writeConnection(connection),
  status: row.health,
  target: options.target ?? null,
  fields: options.fields?.map(({ tag, source }) => ({ tag, source })) ?? [],
  tags_campaign: options.tagsCampaign ?? false,
  tags_result: options.tagsResult ?? false,
  events: options.events,
  waiting: row.waiting,
  failed: row.failed,
  last_delivery_at: integration.lastDeliveryAt === null ? null : iso(integration.lastDeliveryAt),
  last_error: integration.lastError,
});

export const givenChoices = z.object({
  targets: z.array(named),
  fields: z.array(z.object({ tag: z.string(), name: z.string() })),
  sources: z.array(named).describe("What a field can be filled with."),
  events,
});

export function writeChoices({
  provider,
  problem,
  targets,
  fields,
  sources,
}: Awaited<ReturnType<typeof getOptions>>) {
  if (problem) throw new Refused(problem);
  const { list, events } = PROVIDERS[provider];
  return {
    targets,
    fields: fields.map(({ tag, name }) => ({ tag, name })),
    sources: list ? Object.entries(sources).map(([id, name]) => ({ id, name })) : [],
    events,
  };
}
