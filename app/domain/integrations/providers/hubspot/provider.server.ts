// HubSpot's lists are only filters. What a contact joins and leaves is a subscription type.
import { z } from "zod";
import type { Context } from "~/domain/basics/context";
import { JobError } from "~/domain/basics/jobs/job-errors";
import { isSuccess, Rejected, readReply } from "~/domain/integrations/call-service.server";
import { listProvider } from "~/domain/integrations/mailing-lists/list-provider.server";
import { type List, type ListField, whyNotBack } from "~/domain/integrations/mailing-lists/mailing-list";
import { endOfKey, type Keys, requireKey } from "~/domain/integrations/providers/provider";
import { CONTACTS, callHubSpot, PREFERENCES, PROPERTIES } from "./api.server";
import { hubSpotListing } from "./listing";

const { name: NAME } = hubSpotListing;

/** Of HubSpot's several hundred own properties, those that a lead form can fill. */
const BUILT_IN =
  "firstname lastname phone mobilephone company jobtitle address zip city country hs_language".split(" ");
const HOLDS: Record<string, ListField["holds"]> = { firstname: "firstName", lastname: "lastName" };
const TYPES: Record<string, ListField["type"]> = {
  string: "text",
  phone_number: "text",
  number: "number",
  date: "date",
  enumeration: "choice",
};

const results = <Item extends z.ZodType>(item: Item) => z.object({ results: z.array(item) });
const definitions = results(z.object({ id: z.coerce.string(), name: z.string(), isActive: z.boolean() }));
const statuses = results(
  z.object({ subscriptionId: z.number().optional(), status: z.string(), timestamp: z.string() }),
);
const property = z.object({
  name: z.string(),
  label: z.string(),
  type: z.string(),
  options: z.array(z.object({ label: z.string(), value: z.string() })).default([]),
  hubspotDefined: z.boolean().nullish(),
  hidden: z.boolean().nullish(),
  modificationMetadata: z.object({ readOnlyValue: z.boolean() }).nullish(),
});

const statusPath = (email: string): string => `${PREFERENCES}/statuses/${encodeURIComponent(email)}`;

async function readStatuses(context: Context, keys: Keys<"apiKey">, email: string, part = "") {
  const reply = await callHubSpot(context, keys, `${statusPath(email)}${part}?channel=EMAIL`, {
    mayBeMissing: true,
  });
  return isSuccess(reply) ? readReply(NAME, reply, statuses).results : [];
}

const statusIn = async (context: Context, { keys, id }: List<"apiKey">, email: string) =>
  (await readStatuses(context, keys, email)).find(({ subscriptionId }) => subscriptionId === Number(id));

const setStatus = (context: Context, { keys, id }: List<"apiKey">, email: string, status: object) =>
  callHubSpot(context, keys, statusPath(email), {
    body: { subscriptionId: Number(id), channel: "EMAIL", ...status },
  });

async function hasContact(context: Context, keys: Keys<"apiKey">, email: string): Promise<boolean> {
  const path = `${CONTACTS}/${encodeURIComponent(email)}?idProperty=email&properties=email`;
  return isSuccess(await callHubSpot(context, keys, path, { mayBeMissing: true }));
}

async function listLists(context: Context, keys: Keys<"apiKey">) {
  const { results } = readReply(
    NAME,
    await callHubSpot(context, keys, `${PREFERENCES}/definitions`),
    definitions,
  );
  return results.filter(({ isActive }) => isActive).map(({ id, name }) => ({ id, name }));
}

async function checkKey(context: Context, keys: Keys<"apiKey">, listId?: string): Promise<void> {
  const active = await listLists(context, keys);
  if (listId && !active.some(({ id }) => id === listId))
    throw new Rejected("This subscription type is no longer active in HubSpot.");
}

export const hubSpot = listProvider<"apiKey">(hubSpotListing, {
  keyField: "apiKey",
  sharesContacts: true,
  checkKey,
  listLists,

  describeKeys(_, keys) {
    requireKey(
      keys,
      "apiKey",
      /^[\w-]{20,}$/,
      "Paste the whole key, which has only letters, digits and hyphens.",
    );
    return endOfKey(keys.apiKey);
  },

  async listFields(context, { keys }) {
    const reply = await callHubSpot(context, keys, PROPERTIES, { maxReplyMegabytes: 8 });
    return readReply(NAME, reply, results(property)).results.flatMap(fieldOf);
  },

  async addOrUpdate(context, list, { email, values, consent }) {
    const { keys, id } = list;
    // Both are asked first, because setting a status subscribes again whoever has left.
    const [fromAll] = await readStatuses(context, keys, email, "/unsubscribe-all");
    if (fromAll?.status === "UNSUBSCRIBED") return "barred";
    const known = await statusIn(context, list, email);
    const obstacle = known?.status === "UNSUBSCRIBED" && whyNotBack(consent, Date.parse(known.timestamp));
    if (obstacle) return obstacle;

    const properties = Object.fromEntries(values.map(({ tag, value }) => [tag, String(value)]));
    await callHubSpot(context, keys, `${CONTACTS}/batch/upsert`, {
      body: { inputs: [{ idProperty: "email", id: email, properties }] },
      personal: Object.values(properties),
    });
    if (known?.status === "SUBSCRIBED") return "subscribed";
    const how = consent.isConfirmed ? "Agreed, and confirmed by mail," : "Agreed";
    await setStatus(context, list, email, {
      statusState: "SUBSCRIBED",
      legalBasis: "CONSENT_WITH_NOTICE",
      legalBasisExplanation: `${how} in a Playfair campaign at ${new Date(consent.givenAt).toISOString()}: ${consent.wording}`,
    }).catch(async (error) => {
      // If the subscription type is at fault, the delivery should wait for another and not fail.
      if (error instanceof JobError && error.advice.isPermanent) await checkKey(context, keys, id);
      throw error;
    });
    return "subscribed";
  },

  async withdraw(context, list, email) {
    const status = (await statusIn(context, list, email))?.status;
    if (status === "UNSUBSCRIBED") return true;
    // Many accounts may mail a contact who has no status at all.
    if (status !== "SUBSCRIBED" && !(await hasContact(context, list.keys, email))) return false;
    await setStatus(context, list, email, { statusState: "UNSUBSCRIBED" });
    return true;
  },

  async erase(context, { keys }, email) {
    // The deletion would put even an unknown address on the account's blocklist.
    if (!(await hasContact(context, keys, email))) return false;
    await callHubSpot(context, keys, `${CONTACTS}/gdpr-delete`, {
      body: { idProperty: "email", objectId: email },
    });
    return true;
  },
});

function fieldOf({ name, label, options, ...about }: z.infer<typeof property>): ListField | [] {
  const type = name === "phone" ? "phone" : TYPES[about.type];
  const isWritable = !about.hidden && !about.modificationMetadata?.readOnlyValue;
  if (!type || !isWritable || (about.hubspotDefined && !BUILT_IN.includes(name))) return [];
  return { tag: name, name: label, type, holds: HOLDS[name], ...(type === "choice" && { choices: options }) };
}
