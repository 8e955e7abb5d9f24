// After the types of @getbrevo/brevo 6.0.3.

export const BREVO_KEY = `xkeysib-${"b".repeat(64)}-${"Z".repeat(16)}`;

const problem = (status, code, message, headers) => ({ status, headers, body: { code, message } });
const missing = problem(404, "document_not_found", "It does not exist.");

const FITS = {
  text: (value) => typeof value === "string",
  float: (value) => typeof value === "number",
  date: (value) => /^\d{4}-\d\d-\d\d$/.test(value),
};

export function fakeBrevo() {
  const normal = (name, type = "text") => ({ name, category: "normal", type });
  const change = (contact, changes) =>
    Object.assign(contact, changes, { modifiedAt: new Date(fake.now()).toISOString() });
  const fake = {
    hosts: /^api\.brevo\.com$/,
    key: BREVO_KEY,
    now: Date.now,
    /** The calls that are left before the rate limit. */
    allowance: Infinity,
    lists: [
      { id: 2, name: "Newsletter" },
      { id: 3, name: "Customers" },
    ],
    attributes: [
      ...["VORNAME", "NACHNAME", "SMS", "EXT_ID", "COUPON"].map((name) => normal(name)),
      normal("SCORE", "float"),
      normal("OPT_IN", "boolean"),
      { name: "CLICKERS", category: "global", type: "float", calculatedValue: "COUNT[CLICKERS]" },
    ],
    contacts: new Map(),
    contact: (email) => fake.contacts.get(email.toLowerCase()),
    asList: {
      lists: ["2", "3"],
      fields: { firstName: "VORNAME", text: "COUPON" },
      offerChoices(labels) {
        const enumeration = labels.map((label, i) => ({ label, value: i + 1 }));
        const field = { name: "SHOP", category: "category", enumeration };
        fake.attributes = [...fake.attributes.filter(({ name }) => name !== field.name), field];
        return field.name;
      },
      contact(email, list = "2") {
        const contact = fake.contact(email);
        if (!contact?.everIn.includes(Number(list))) return undefined;
        const isMailed = !contact.emailBlacklisted && contact.listIds.includes(Number(list));
        return { status: isMailed ? "subscribed" : "unsubscribed", fields: contact.attributes, tags: [] };
      },
      count: () => fake.contacts.size,
      leave: (email) => change(fake.contact(email), { emailBlacklisted: true }),
      dropList: (id) => Object.assign(fake, { lists: fake.lists.filter((each) => each.id !== Number(id)) }),
      revokeKey: () => Object.assign(fake, { key: "another" }),
    },
    answer({ method, path, query, headers, json }) {
      if (headers["api-key"] !== fake.key) return problem(401, "unauthorized", "No such key.");
      if (fake.allowance-- <= 0)
        return problem(429, "too_many_requests", "Slow down.", { "x-sib-ratelimit-reset": "45" });
      const [, part, listId] = /^\/v3\/contacts(?:\/([^/]+))?(?:\/(\d+))?$/.exec(path) ?? [];
      if (part === "attributes") return { body: { attributes: fake.attributes } };
      if (listId)
        return fake.lists.map((body) => ({ body })).find(({ body }) => body.id === Number(listId)) ?? missing;
      if (part === "lists") {
        const [offset, limit] = [Number(query.get("offset")), Number(query.get("limit") ?? 10)];
        if (limit > 50) return problem(400, "out_of_range", "At most 50.");
        const lists = fake.lists.slice(offset, offset + limit);
        return { body: { count: fake.lists.length, ...(lists.length > 0 && { lists }) } };
      }
      if (!part) return method === "POST" ? save(json) : missing;
      const contact = fake.contact(decodeURIComponent(part));
      if (!contact) return missing;
      if (method === "GET") return { body: contact };
      if (method === "DELETE") fake.contacts.delete(contact.email);
      else {
        const { unlinkListIds = [], emailBlacklisted = contact.emailBlacklisted } = json;
        change(contact, {
          emailBlacklisted,
          listIds: contact.listIds.filter((id) => !unlinkListIds.includes(id)),
        });
      }
      return { status: 204 };
    },
  };

  /** A value of the wrong type, or for an attribute that is not there, is dropped without a word. */
  function kept(name, value) {
    const { type, enumeration } = fake.attributes.find((each) => each.name === name) ?? {};
    const label = enumeration?.find((each) => each.value === value)?.label;
    return label ? [[name, label]] : FITS[type]?.(value) ? [[name, value]] : [];
  }

  function save({ email, attributes, listIds, updateEnabled, emailBlacklisted }) {
    const before = fake.contact(email);
    if (
      email.startsWith("invalid") ||
      !listIds.every(Number.isInteger) ||
      !/^(\+|00)\d+$/.test(attributes.SMS ?? "+1")
    )
      return problem(400, "invalid_parameter", `${email} cannot be taken.`);
    const holder =
      attributes.SMS && [...fake.contacts.values()].find((each) => each.attributes.SMS === attributes.SMS);
    if ((before && !updateEnabled) || (holder && holder !== before))
      return problem(400, "duplicate_parameter", "Another contact has this already.");
    const contact = before ?? {
      email: email.toLowerCase(),
      emailBlacklisted: false,
      listIds: [],
      everIn: [],
      statistics: {},
    };
    const values = Object.fromEntries(Object.entries(attributes).flatMap((each) => kept(...each)));
    change(contact, {
      attributes: { ...contact.attributes, ...values },
      emailBlacklisted: emailBlacklisted ?? contact.emailBlacklisted,
      listIds: [...new Set([...contact.listIds, ...listIds])],
      everIn: [...contact.everIn, ...listIds],
    });
    fake.contacts.set(contact.email, contact);
    return before ? { status: 204 } : { status: 201, body: { id: fake.contacts.size } };
  }

  return fake;
}
