import { listProvider } from "~/domain/integrations/mailing-lists/list-provider.server";
import {
  ANY_FIELD,
  type Contact,
  type ListField,
  type Subscription,
  whyNotBack,
} from "~/domain/integrations/mailing-lists/mailing-list";
import { endOfKey, requireKey } from "~/domain/integrations/providers/provider";
import { callKlaviyo, findProfile, hasDoubleOptIn, type Marketing, readPageOfLists } from "./api.server";
import { klaviyoListing } from "./listing";

const MAX_PAGES = 100;
const IN_LOCATION = "location.";

/** Not the phone number: Klaviyo knows profiles by it, so a mistyped one could change a stranger's. */
const FIELDS: ListField[] = [
  { tag: "first_name", name: "First name", type: "text", holds: "firstName" },
  { tag: "last_name", name: "Last name", type: "text", holds: "lastName" },
  { tag: "organization", name: "Organization", type: "text" },
  { tag: "location.address1", name: "Street", type: "text" },
  { tag: "location.zip", name: "Postcode", type: "text" },
  { tag: "location.city", name: "City", type: "text" },
];

export const klaviyo = listProvider<"apiKey">(klaviyoListing, {
  keyField: "apiKey",
  sharesContacts: true,

  describeKeys(_, keys) {
    requireKey(keys, "apiKey", /^pk_\w{16,}$/, "A private API key of Klaviyo starts with pk_.");
    return endOfKey(keys.apiKey);
  },

  async checkKey(context, keys, id) {
    await (id ? hasDoubleOptIn(context, { keys, id }) : readPageOfLists(context, keys));
  },

  async listLists(context, keys) {
    let { lists, next } = await readPageOfLists(context, keys);
    for (let count = 1; next && count < MAX_PAGES; count++) {
      const page = await readPageOfLists(context, keys, next);
      [lists, next] = [[...lists, ...page.lists], page.next];
    }
    return lists;
  },

  listFields: async () => FIELDS,

  async addOrUpdate(context, list, { email, values, consent }) {
    const { keys, id } = list;
    const isDouble = await hasDoubleOptIn(context, list);
    // Asked first, because subscribing lifts an unsubscribe and a spam report.
    const known = await findProfile(context, keys, email);
    const obstacle = known && obstacleFor(known, id, consent, isDouble);
    if (obstacle) return obstacle;

    await callKlaviyo(context, keys, "/profile-import", {
      type: "profile",
      attributes: profileOf(email, values),
    });
    const isIn = known?.consent === "SUBSCRIBED" && leftAt(known, id) === undefined;
    if (isIn && (await findProfile(context, keys, email, id))) return "subscribed";
    const willAsk = isDouble && !consent.isConfirmed;
    // Each call would mail the question again.
    if (willAsk && consent.wasSent) return "pending";
    // The one way to spare someone who has confirmed here a second question.
    const isImport = isDouble && consent.isConfirmed;
    const marketing = {
      consent: "SUBSCRIBED",
      ...(isImport && { consented_at: new Date(consent.givenAt).toISOString() }),
    };
    const source = { custom_source: "Playfair", historical_import: isImport };
    await callKlaviyo(context, keys, "/profile-subscription-bulk-create-jobs", {
      type: "profile-subscription-bulk-create-job",
      attributes: { ...source, profiles: profilesOf(email, marketing) },
      relationships: inList(id),
    });
    return willAsk ? "pending" : "subscribed";
  },

  async withdraw(context, { keys, id }, email) {
    const known = await findProfile(context, keys, email);
    if (!known) return false;
    // Who is not on the list is unsubscribed from everything, which must not hit another list's subscriber.
    if (known.consent === "SUBSCRIBED" && !(await findProfile(context, keys, email, id))) return false;
    await callKlaviyo(context, keys, "/profile-subscription-bulk-delete-jobs", {
      type: "profile-subscription-bulk-delete-job",
      attributes: { profiles: profilesOf(email, { consent: "UNSUBSCRIBED" }) },
      relationships: inList(id),
    });
    return true;
  },

  async erase(context, { keys }, email) {
    if (!(await findProfile(context, keys, email))) return false;
    await callKlaviyo(context, keys, "/data-privacy-deletion-jobs", {
      type: "data-privacy-deletion-job",
      attributes: { profile: { data: { type: "profile", attributes: { email } } } },
    });
    return true;
  },
});

const inList = (id: string) => ({ list: { data: { type: "list", id } } });

const profilesOf = (email: string, marketing: object) => ({
  data: [{ type: "profile", attributes: { email, subscriptions: { email: { marketing } } } }],
});

/** When they last left the account or this list. */
function leftAt(known: Marketing, listId: string): number | undefined {
  const here = known.list_suppressions?.filter(({ list_id }) => list_id === listId) ?? [];
  const times = [...(known.suppression ?? []), ...here].map(({ timestamp }) => Date.parse(timestamp));
  if (known.consent === "UNSUBSCRIBED") times.push(Date.parse(known.consent_timestamp ?? "") || 0);
  return times.length > 0 ? Math.max(...times) : undefined;
}

function obstacleFor(
  known: Marketing,
  listId: string,
  consent: Contact["consent"],
  isDouble: boolean,
): Subscription | undefined {
  const reasons = known.suppression?.map(({ reason }) => reason) ?? [];
  if (reasons.includes("HARD_BOUNCE") || reasons.includes("INVALID_EMAIL")) return "undeliverable";
  if (reasons.some((reason) => reason !== "UNSUBSCRIBE")) return "barred";
  const left = leftAt(known, listId);
  return left === undefined ? undefined : whyNotBack(consent, left, isDouble);
}

function profileOf(email: string, values: Contact["values"]): object {
  const [own, location, properties] = [{}, {}, {}];
  for (const { tag, name, value } of values) {
    if (tag.startsWith(ANY_FIELD)) Object.assign(properties, { [`Playfair ${name}`]: value });
    else if (tag.startsWith(IN_LOCATION)) Object.assign(location, { [tag.slice(IN_LOCATION.length)]: value });
    else Object.assign(own, { [tag]: value });
  }
  return { ...own, email, location, properties };
}
