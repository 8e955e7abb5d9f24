// After the types of klaviyo-api 23.0.0, which are generated from Klaviyo's OpenAPI file.

export const KLAVIYO_KEY = `pk_${"c".repeat(34)}`;

const PAGE = 10;
const ATTRIBUTES = "email first_name last_name organization location properties".split(" ");

const problem = (status, code, detail, headers) => ({
  status,
  headers,
  body: { errors: [{ id: "1", status, code, title: code, detail, source: { pointer: "/data" } }] },
});

export function fakeKlaviyo() {
  const stamp = () => new Date(fake.now()).toISOString();
  const fake = {
    hosts: /^a\.klaviyo\.com$/,
    key: KLAVIYO_KEY,
    now: Date.now,
    /** The calls that are left before the rate limit. */
    allowance: Infinity,
    missingScope: undefined,
    lists: [
      { id: "Ka1", name: "Newsletter", opt_in_process: "single_opt_in" },
      { id: "Ka2", name: "Customers", opt_in_process: "single_opt_in" },
    ],
    profiles: new Map(),
    profile: (email) => fake.profiles.get(email.toLowerCase()),
    /** The addresses to which it has mailed its own request to confirm. */
    asked: [],
    suppress(email, reason) {
      const { marketing } = fake.profile(email);
      marketing.suppression = [{ reason, timestamp: stamp() }];
      if (reason === "UNSUBSCRIBE")
        Object.assign(marketing, { consent: "UNSUBSCRIBED", consent_timestamp: stamp() });
    },
    asList: {
      lists: ["Ka1", "Ka2"],
      fields: { firstName: "first_name", text: "organization" },
      contact(email, list = "Ka1") {
        const { attributes, marketing, lists } = fake.profile(email) ?? {};
        if (!lists?.[list]) return undefined;
        const { email: _, location, properties, ...own } = attributes;
        const status =
          lists[list] === "subscribed" && marketing.suppression.length > 0 ? "unsubscribed" : lists[list];
        return { status, fields: { ...own, ...location, ...properties }, tags: [] };
      },
      count: () => fake.profiles.size,
      leave: (email) => fake.suppress(email, "UNSUBSCRIBE"),
      dropList: (id) => Object.assign(fake, { lists: fake.lists.filter((each) => each.id !== id) }),
      revokeKey: () => Object.assign(fake, { key: "another" }),
    },
    answer({ method, path, query, headers, json }) {
      if (headers.authorization !== `Klaviyo-API-Key ${fake.key}`)
        return problem(401, "not_authenticated", "No such key.");
      if (fake.allowance-- <= 0) return problem(429, "throttled", "Slow down.", { "retry-after": "45" });
      if (headers.revision !== "2026-07-15") return problem(400, "invalid", "The revision is missing.");
      if (fake.missingScope?.test(path)) return problem(403, "permission_denied", "A scope is missing.");
      if (method === "GET") return read(path, query);
      if (headers["content-type"] !== "application/vnd.api+json")
        return problem(415, "unsupported_media_type");
      const { type, attributes, relationships } = json.data;
      if (path === "/api/profile-import" && type === "profile") return upsert(attributes);
      if (path !== `/api/${type}s`) return problem(400, "invalid", "The type is not this path's.");
      if (type === "data-privacy-deletion-job") {
        fake.profiles.delete(attributes.profile.data.attributes.email.toLowerCase());
        return { status: 202 };
      }
      const list = fake.lists.find(({ id }) => id === relationships.list.data.id);
      if (!list) return problem(400, "invalid", "No such list.");
      const { email, subscriptions } = attributes.profiles.data[0].attributes;
      const change = {
        "profile-subscription-bulk-create-job": subscribe,
        "profile-subscription-bulk-delete-job": unsubscribe,
      };
      return change[type](email, list, subscriptions.email.marketing, attributes) ?? { status: 202 };
    },
  };

  function read(path, query) {
    const shown = ({ id, ...attributes }) => ({ type: "list", id, attributes });
    if (path === "/api/lists") {
      const from = Number(atob(query.get("page[cursor]") ?? ""));
      const cursor = new URLSearchParams({ "page[cursor]": btoa(from + PAGE) });
      const next = from + PAGE < fake.lists.length ? `https://a.klaviyo.com/api/lists?${cursor}` : null;
      return { body: { data: fake.lists.slice(from, from + PAGE).map(shown), links: { next } } };
    }
    const [, listId, asksProfiles] = /^\/api(?:\/lists\/(\w+))?(\/profiles)?$/.exec(path) ?? [];
    const list = fake.lists.find(({ id }) => id === listId);
    if (listId ? !list : !asksProfiles) return problem(404, "not_found", "No such thing.");
    if (!asksProfiles) return { body: { data: shown(list) } };
    const profile = fake.profile(JSON.parse(/^equals\(email,(".*")\)$/.exec(query.get("filter"))[1]));
    if (!profile || (list && profile.lists[list.id] !== "subscribed")) return { body: { data: [] } };
    const isAsked = query.get("additional-fields[profile]") === "subscriptions";
    const subscriptions = isAsked ? { email: { marketing: profile.marketing } } : undefined;
    return { body: { data: [{ type: "profile", attributes: { ...profile.attributes, subscriptions } }] } };
  }

  function profileFor(email) {
    const marketing = {
      consent: "NEVER_SUBSCRIBED",
      consent_timestamp: null,
      suppression: [],
      list_suppressions: [],
    };
    if (!fake.profile(email))
      fake.profiles.set(email.toLowerCase(), { attributes: { email }, marketing, lists: {} });
    return fake.profile(email);
  }

  function upsert(given) {
    if (given.email.startsWith("invalid") || Object.keys(given).some((name) => !ATTRIBUTES.includes(name)))
      return problem(400, "invalid", `${given.email} cannot be taken.`);
    const status = fake.profile(given.email) ? 200 : 201;
    const { attributes } = profileFor(given.email);
    const merged = (name) => ({ [name]: { ...attributes[name], ...given[name] } });
    Object.assign(attributes, { ...given, ...merged("location"), ...merged("properties") });
    return { status, body: { data: { type: "profile", attributes } } };
  }

  /** It lifts every suppression but a bounce, whatever the person once said. */
  function subscribe(email, list, { consent, consented_at }, { historical_import }) {
    const isPast = Date.parse(consented_at) <= fake.now();
    if (consent !== "SUBSCRIBED" || (historical_import ? !isPast : consented_at))
      return problem(400, "invalid", "Only an import has a time of consent, and it lies in the past.");
    const { marketing, lists } = profileFor(email);
    const asks = list.opt_in_process === "double_opt_in" && !historical_import;
    lists[list.id] = asks ? "pending" : "subscribed";
    if (asks) return void fake.asked.push(email);
    Object.assign(marketing, {
      consent,
      consent_timestamp: consented_at ?? stamp(),
      suppression: marketing.suppression.filter(({ reason }) => reason === "HARD_BOUNCE"),
      list_suppressions: marketing.list_suppressions.filter(({ list_id }) => list_id !== list.id),
    });
  }

  /** Who is not on the list is unsubscribed from everything. */
  function unsubscribe(email, { id }, { consent }) {
    if (consent !== "UNSUBSCRIBED") return problem(400, "invalid", "This job only unsubscribes.");
    const { marketing, lists } = profileFor(email);
    if (lists[id] === "subscribed")
      marketing.list_suppressions.push({ list_id: id, reason: "UNSUBSCRIBE", timestamp: stamp() });
    else fake.suppress(email, "UNSUBSCRIBE");
    if (lists[id]) lists[id] = "unsubscribed";
  }

  return fake;
}
