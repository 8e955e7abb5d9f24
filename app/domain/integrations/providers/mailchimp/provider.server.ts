import { z } from "zod";
import { cutToBytes } from "~/domain/basics/text/cut-to-bytes";
import { isSuccess, readAllPages, readReply } from "~/domain/integrations/call-service.server";
import { listProvider } from "~/domain/integrations/mailing-lists/list-provider.server";
import type { Contact, ListField, Subscription } from "~/domain/integrations/mailing-lists/mailing-list";
import { requireKey } from "~/domain/integrations/providers/provider";

import { API_KEY, audiencePath, callMailchimp, memberPath } from "./api.server";
import { mailchimpListing } from "./listing";

const { name: NAME } = mailchimpListing;
const PAGE = 100;
const MAX_TAG_BYTES = 100;
const MAX_VALUE_BYTES = 255;

const TYPES: Record<string, ListField["type"]> = {
  number: "number",
  date: "date",
  birthday: "birthday",
  phone: "phone",
  dropdown: "choice",
  radio: "choice",
};
const SUBSCRIPTIONS: Record<string, Subscription> = {
  subscribed: "subscribed",
  pending: "pending",
  cleaned: "undeliverable",
};
const HOLDS: Record<string, ListField["holds"]> = { FNAME: "firstName", LNAME: "lastName" };

const total = z.number().default(0);
const lists = z.object({
  lists: z.array(z.object({ id: z.string(), name: z.string() })).default([]),
  total_items: total,
});
const choices = z
  .object({ choices: z.array(z.string()) })
  .optional()
  .catch(undefined);
const mergeFields = z.object({
  merge_fields: z
    .array(z.object({ tag: z.string(), name: z.string(), type: z.string(), options: choices }))
    .default([]),
  total_items: total,
});
const member = z.object({ status: z.string() });

export const mailchimp = listProvider<"apiKey">(mailchimpListing, {
  keyField: "apiKey",

  describeKeys(_, keys) {
    requireKey(keys, "apiKey", API_KEY, "A Mailchimp API key ends in its data centre, such as -us14.");
    return `Data centre ${API_KEY.exec(keys.apiKey)?.[1]}`;
  },

  async checkKey(context, keys, listId) {
    readReply(NAME, await callMailchimp(context, keys, "/ping"), z.object({ health_status: z.string() }));
    if (listId) await callMailchimp(context, keys, `${audiencePath(listId)}?fields=id`);
  },

  listLists: (context, keys) =>
    readAllPages(async (offset) => {
      const path = `/lists?count=${PAGE}&offset=${offset}&fields=lists.id,lists.name,total_items`;
      const page = readReply(NAME, await callMailchimp(context, keys, path), lists);
      return { items: page.lists, total: page.total_items };
    }),

  async listFields(context, { keys, id }) {
    const all = await readAllPages(async (offset) => {
      const path = `${audiencePath(id)}/merge-fields?count=${PAGE}&offset=${offset}`;
      const page = readReply(NAME, await callMailchimp(context, keys, path), mergeFields);
      return { items: page.merge_fields, total: page.total_items };
    });
    // A postal address takes parts that no lead form has.
    return all
      .filter(({ type }) => type !== "address")
      .map(({ tag, name, type, options }) => ({
        tag,
        name,
        type: TYPES[type] ?? "text",
        choices: options?.choices.map((label) => ({ label, value: label })),
        holds: HOLDS[tag],
      }));
  },

  async addOrUpdate(context, { keys, id }, { email, values, tags, consent }) {
    const path = memberPath(id, email);
    // Asked first, because an upsert revives an archived member, and archiving hides an unsubscribe.
    const known = await callMailchimp(context, keys, `${path}?fields=status`, { mayBeMissing: true });
    const before = isSuccess(known) ? readReply(NAME, known, member).status : "";
    const hasLeft = before === "unsubscribed" || before === "archived";
    if (before === "cleaned") return "undeliverable";
    if (hasLeft && !consent.isNew) return "left";

    // Only the person can undo their leaving. A transactional member has never been asked.
    const status = hasLeft ? "pending" : before === "transactional" ? "subscribed" : undefined;
    const body = {
      email_address: email,
      status_if_new: status ?? "subscribed",
      status,
      merge_fields: mergeValues(values),
    };
    const reply = await callMailchimp(context, keys, `${path}?skip_merge_validation=true`, {
      method: "PUT",
      body,
    });
    const names = [...new Set(tags.map((tag) => cutToBytes(tag, MAX_TAG_BYTES)))];
    if (names.length > 0) {
      await callMailchimp(context, keys, `${path}/tags`, {
        body: { tags: names.map((name) => ({ name, status: "active" })) },
      });
    }
    return SUBSCRIPTIONS[readReply(NAME, reply, member).status] ?? "left";
  },

  async withdraw(context, { keys, id }, email) {
    const call = { method: "PATCH", body: { status: "unsubscribed" }, mayBeMissing: true } as const;
    return isSuccess(await callMailchimp(context, keys, memberPath(id, email), call));
  },

  async erase(context, { keys, id }, email) {
    // DELETE would only archive the member, with all their data.
    const path = `${memberPath(id, email)}/actions/delete-permanent`;
    return isSuccess(await callMailchimp(context, keys, path, { method: "POST", mayBeMissing: true }));
  },
});

function mergeValues(values: Contact["values"]): Record<string, string | number> {
  return Object.fromEntries(
    values.map(({ tag, type, value }) => {
      if (typeof value === "number") return [tag, value];
      return [
        tag,
        type === "birthday"
          ? value.slice("yyyy-".length).replace("-", "/")
          : cutToBytes(value, MAX_VALUE_BYTES),
      ];
    }),
  );
}
