// After HubSpot's OpenAPI files for the version 2026-09.

export const HUBSPOT_KEY = `pat-eu1-${"h".repeat(36)}`;

const problem = (status, category, message, more) => ({
  status,
  body: { status: "error", category, message, correlationId: "1", ...more },
});
const missing = problem(404, "OBJECT_NOT_FOUND", "It does not exist.");
const results = (results, more) => ({ body: { status: "COMPLETE", results, ...more } });

const property = (name, label, more) => ({
  ...{ name, label, type: "string", fieldType: "text", options: [], hidden: false },
  modificationMetadata: { readOnlyValue: false },
  ...more,
});

export function fakeHubSpot() {
  const stamp = () => new Date(fake.now()).toISOString();
  const fake = {
    hosts: /^api\.hubapi\.com$/,
    key: HUBSPOT_KEY,
    now: Date.now,
    /** The calls that are left before the rate limit, which is the one of `policyName`. */
    allowance: Infinity,
    policyName: "TEN_SECONDLY_ROLLING",
    missingScope: undefined,
    definitions: [
      { id: "101", name: "Marketing Information", isActive: true },
      { id: "102", name: "Offers", isActive: true },
      { id: "103", name: "Old newsletter", isActive: false },
    ],
    properties: [
      ...Object.entries({
        firstname: "First Name",
        lastname: "Last Name",
        phone: "Phone Number",
        company: "Company Name",
      })
        .concat(
          Object.entries({ address: "Street Address", zip: "Postal Code", city: "City", country: "Country" }),
        )
        .concat(Object.entries({ email: "Email", hs_analytics_source: "Original Source" }))
        .map(([name, label]) => property(name, label, { hubspotDefined: true })),
      property("coupon", "Coupon"),
      property("spend", "Spend", { type: "number", modificationMetadata: { readOnlyValue: true } }),
    ],
    /** The account's own validation rule: a message for properties that break it. */
    rule: () => undefined,
    contacts: new Map(),
    /** By address and subscription type, or `all`. An address can have a status and be no contact. */
    statuses: new Map(),
    blocklist: new Set(),
    setStatus: (email, type, status, more) =>
      fake.statuses.set(`${email.toLowerCase()} ${type}`, { status, timestamp: stamp(), ...more }),
    asList: {
      lists: ["101", "102"],
      fields: { firstName: "firstname", text: "coupon" },
      offerChoices(labels) {
        const options = labels.map((label, i) => ({ label, value: `option_${i}` }));
        const field = property("shop", "Shop", { type: "enumeration", fieldType: "select", options });
        fake.properties = [...fake.properties.filter(({ name }) => name !== field.name), field];
        return field.name;
      },
      contact(email, type = "101") {
        const fields = fake.contacts.get(email.toLowerCase());
        const status = fake.statuses.get(`${email.toLowerCase()} ${type}`)?.status.toLowerCase();
        return fields && status && { status, fields, tags: [] };
      },
      count: () => fake.contacts.size,
      leave: (email) => fake.setStatus(email, "101", "UNSUBSCRIBED"),
      dropList: (id) =>
        Object.assign(fake, { definitions: fake.definitions.filter((each) => each.id !== id) }),
      revokeKey: () => Object.assign(fake, { key: "another" }),
    },
    answer({ method, path, query, headers, json }) {
      if (headers.authorization !== `Bearer ${fake.key}`)
        return problem(401, "INVALID_AUTHENTICATION", "No such key.");
      if (fake.allowance-- <= 0)
        return problem(429, "RATE_LIMITS", "Slow down.", { policyName: fake.policyName });
      if (fake.missingScope?.test(path)) return problem(403, "MISSING_SCOPES", "A scope is missing.");
      if (path === "/crm/properties/2026-09/contacts") return results(fake.properties);
      if (path === "/communication-preferences/2026-09/definitions") return results(fake.definitions);
      const [, address, fromAll] =
        /^\/communication-preferences\/2026-09\/statuses\/([^/]+)(\/unsubscribe-all)?$/.exec(path) ?? [];
      if (address) {
        const email = decodeURIComponent(address).toLowerCase();
        if ((json?.channel ?? query.get("channel")) !== "EMAIL")
          return problem(400, "VALIDATION_ERROR", "No channel.");
        return method === "POST" ? changeStatus(email, json) : readStatuses(email, fromAll);
      }
      const [, part] = /^\/crm\/objects\/2026-09\/contacts\/(.+)$/.exec(path) ?? [];
      if (part === "batch/upsert") return upsert(json.inputs[0]);
      if ((json?.idProperty ?? query.get("idProperty")) !== "email") return missing;
      if (part === "gdpr-delete") {
        fake.contacts.delete(json.objectId.toLowerCase());
        fake.blocklist.add(json.objectId.toLowerCase());
        return { status: 204 };
      }
      const properties = fake.contacts.get(decodeURIComponent(part).toLowerCase());
      return properties ? { body: { id: "1", properties } } : missing;
    },
  };

  function readStatuses(email, fromAll) {
    const of = (type) => fake.statuses.get(`${email} ${type}`);
    if (fromAll) return results(of("all") ? [{ ...of("all"), wideStatusType: "PORTAL_WIDE" }] : []);
    const unset = { status: "NOT_SPECIFIED", timestamp: stamp() };
    return results(fake.definitions.map(({ id }) => ({ subscriptionId: Number(id), ...(of(id) ?? unset) })));
  }

  /** It subscribes again whoever has left. */
  function changeStatus(email, { subscriptionId, statusState, legalBasis, legalBasisExplanation }) {
    const isKnown = fake.definitions.some(({ id, isActive }) => isActive && Number(id) === subscriptionId);
    if (!isKnown || (statusState === "SUBSCRIBED" && !(legalBasis && legalBasisExplanation)))
      return problem(400, "VALIDATION_ERROR", `The status of ${email} cannot be set.`);
    fake.setStatus(email, subscriptionId, statusState, { legalBasis, legalBasisExplanation });
    return readStatuses(email);
  }

  function upsert({ idProperty, id, properties }) {
    const email = id.toLowerCase();
    const values = {};
    for (const [name, value] of Object.entries(properties)) {
      const { type, options } = fake.properties.find((each) => each.name === name) ?? {};
      values[name] = type === "enumeration" ? options.find((each) => each.value === value)?.label : value;
      if (!type || typeof values[name] !== "string")
        return problem(400, "VALIDATION_ERROR", `"${value}" does not fit the property ${name}.`);
    }
    if (idProperty !== "email" || fake.blocklist.has(email) || email.startsWith("invalid"))
      return problem(400, "VALIDATION_ERROR", `${email} cannot be taken.`);
    const broken = fake.rule(properties);
    if (broken)
      return {
        status: 207,
        ...results([], { numErrors: 1, errors: [problem(400, "VALIDATION_ERROR", broken).body] }),
      };
    const isNew = !fake.contacts.has(email);
    fake.contacts.set(email, { ...fake.contacts.get(email), ...values });
    return results([{ id: "1", new: isNew }]);
  }

  return fake;
}
