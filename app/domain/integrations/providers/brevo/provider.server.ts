import { z } from "zod";
import type { Context } from "~/domain/basics/context";
import { isSuccess, readAllPages, readReply } from "~/domain/integrations/call-service.server";
import { listProvider } from "~/domain/integrations/mailing-lists/list-provider.server";
import {
  type Contact,
  type List,
  type ListField,
  type Subscription,
  whyNotBack,
} from "~/domain/integrations/mailing-lists/mailing-list";
import { endOfKey, type Keys, requireKey } from "~/domain/integrations/providers/provider";
import { callBrevo } from "./api.server";
import { brevoListing } from "./listing";

const { name: NAME } = brevoListing;
const PAGE = 50;

const TYPES: Record<string, ListField["type"]> = { text: "text", date: "date", float: "number" };

/** An account's own attributes are named in its language. */
const HOLDS: Record<string, ListField["holds"]> = {
  ...{
    FIRSTNAME: "firstName",
    VORNAME: "firstName",
    PRENOM: "firstName",
    NOME: "firstName",
    NOMBRE: "firstName",
  },
  ...{
    LASTNAME: "lastName",
    NACHNAME: "lastName",
    NOM: "lastName",
    COGNOME: "lastName",
    APELLIDOS: "lastName",
  },
};

/** Brevo knows a contact by these, and a changed address subscribes it again. */
const IDENTIFIERS = ["EMAIL", "EXT_ID", "WHATSAPP", "LANDLINE_NUMBER"];

const list = z.object({ id: z.number(), name: z.string() });
const lists = z.object({ lists: z.array(list).default([]), count: z.number().default(0) });
const attribute = z.object({
  name: z.string(),
  category: z.string(),
  type: z.string().optional(),
  enumeration: z.array(z.object({ label: z.string(), value: z.number() })).optional(),
});
const attributes = z.object({ attributes: z.array(attribute) });
const events = z.array(z.unknown()).nullish();
const contact = z.object({
  emailBlacklisted: z.boolean(),
  listIds: z.array(z.number()),
  listUnsubscribed: z.array(z.number()).nullish(),
  modifiedAt: z.string(),
  statistics: z.object({ complaints: events, hardBounces: events }).nullish(),
});

const contactPath = (email: string): string => `/${encodeURIComponent(email)}`;

async function findContact(context: Context, keys: Keys<"apiKey">, email: string) {
  const reply = await callBrevo(context, keys, contactPath(email), { accepts: 404 });
  return isSuccess(reply) ? readReply(NAME, reply, contact) : undefined;
}

const readList = async (context: Context, { keys, id }: List<"apiKey">) =>
  readReply(NAME, await callBrevo(context, keys, `/lists/${Number(id)}`), list);

const readLists = async (context: Context, keys: Keys<"apiKey">, offset: number) =>
  readReply(NAME, await callBrevo(context, keys, `/lists?limit=${PAGE}&offset=${offset}&sort=asc`), lists);

export const brevo = listProvider<"apiKey">(brevoListing, {
  keyField: "apiKey",
  sharesContacts: true,

  describeKeys(_, keys) {
    const wrong = "A Brevo API key starts with xkeysib-. An SMTP key does not work here.";
    requireKey(keys, "apiKey", /^xkeysib-[\w-]{16,}$/, wrong);
    return endOfKey(keys.apiKey);
  },

  async checkKey(context, keys, id) {
    await (id ? readList(context, { keys, id }) : readLists(context, keys, 0));
  },

  listLists: (context, keys) =>
    readAllPages(async (offset) => {
      const page = await readLists(context, keys, offset);
      return { items: page.lists.map(({ id, name }) => ({ id: String(id), name })), total: page.count };
    }),

  async listFields(context, { keys }) {
    return readReply(NAME, await callBrevo(context, keys, "/attributes"), attributes).attributes.flatMap(
      fieldOf,
    );
  },

  async addOrUpdate(context, list, { email, values, consent }) {
    const { id } = await readList(context, list);
    const known = await findContact(context, list.keys, email);
    if (known?.listUnsubscribed?.includes(id)) return "barred";
    const obstacle = known?.emailBlacklisted && whyBlocklisted(known, id, consent);
    if (obstacle) return obstacle;

    const { SMS, ...others } = Object.fromEntries(values.map(({ tag, value }) => [tag, value]));
    const save = (attributes: object, accepts?: number) => {
      const back = known?.emailBlacklisted && { emailBlacklisted: false };
      const body = { email, attributes, listIds: [id], updateEnabled: true, ...back };
      return callBrevo(context, list.keys, "", { body, accepts });
    };
    // A number that lacks its country code, or that another contact has, fails the whole call.
    const number = String(SMS ?? "").replace(/\(0\)|[^\d+]/g, "");
    const isSaved = /^(\+|00)\d{7,}$/.test(number) && isSuccess(await save({ ...others, SMS: number }, 400));
    if (!isSaved) await save(others);
    return "subscribed";
  },

  async withdraw(context, { keys, id }, email) {
    const known = await findContact(context, keys, email);
    if (!known?.listIds.includes(Number(id))) return false;
    // The blocklist is the whole account's, and their other lists rest on other consents.
    const body = known.listIds.length > 1 ? { unlinkListIds: [Number(id)] } : { emailBlacklisted: true };
    return isSuccess(
      await callBrevo(context, keys, contactPath(email), { method: "PUT", body, accepts: 404 }),
    );
  },

  async erase(context, { keys }, email) {
    return isSuccess(await callBrevo(context, keys, contactPath(email), { method: "DELETE", accepts: 404 }));
  },
});

/** The blocklist is the whole account's, so lifting it would also bring back the mail of their other lists. */
function whyBlocklisted(
  { listIds, statistics, modifiedAt }: z.infer<typeof contact>,
  listId: number,
  consent: Contact["consent"],
): Subscription | undefined {
  if (statistics?.hardBounces?.length) return "undeliverable";
  if (statistics?.complaints?.length || listIds.some((id) => id !== listId)) return "barred";
  // Brevo does not say when they left, but it was no later than the contact's last change.
  return whyNotBack(consent, Date.parse(modifiedAt));
}

function fieldOf({ name, category, type = "", enumeration }: z.infer<typeof attribute>): ListField | [] {
  const named = { tag: name, name };
  if (category === "category" && enumeration) return { ...named, type: "choice", choices: enumeration };
  const ours = name === "SMS" ? "phone" : TYPES[type];
  return category === "normal" && ours && !IDENTIFIERS.includes(name)
    ? { ...named, type: ours, holds: HOLDS[name] }
    : [];
}
