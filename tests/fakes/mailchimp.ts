import { createHash } from "node:crypto";

export const MAILCHIMP_KEY = `${"k".repeat(32)}-us14`;

const hashOf = (email) => createHash("md5").update(email.toLowerCase()).digest("hex");
const problem = (status, title, detail, errors) => ({ status, body: { title, status, detail, errors } });

/** Only the person can undo an unsubscribe, by the link in the mail that `pending` sends. */
const refuseStatus = (member, status) =>
  status === "subscribed" && ["unsubscribed", "cleaned"].includes(member?.status)
    ? problem(400, "Member In Compliance State", `${member.email} is in a compliance state.`)
    : undefined;

export function fakeMailchimp() {
  /** A member who is deleted for good can never be imported again. */
  const forgotten = new Set();
  const fake = {
    hosts: /^us14\.api\.mailchimp\.com$/,
    key: MAILCHIMP_KEY,
    audiences: [
      { id: "a1", name: "Newsletter" },
      { id: "a2", name: "Customers" },
    ],
    mergeFields: [
      { tag: "FNAME", name: "First Name", type: "text" },
      { tag: "LNAME", name: "Last Name", type: "text" },
      { tag: "ADDRESS", name: "Address", type: "address" },
      { tag: "PHONE", name: "Phone Number", type: "phone" },
      { tag: "BIRTHDAY", name: "Birthday", type: "birthday" },
      { tag: "CODE", name: "Coupon", type: "text" },
    ],
    /** By audience, for one that lists other fields than those. */
    ownFields: {},
    /** By audience and subscriber hash. */
    members: new Map(),
    contacts: () => [...fake.members.values()],
    /** What the mailing lists' suite needs of every fake. */
    asList: {
      lists: ["a1", "a2"],
      fields: { firstName: "FNAME", text: "CODE" },
      /** Left out by a service that has no such fields. Returns the field's tag. */
      offerChoices(choices) {
        const field = { tag: "SHOP", name: "Shop", type: "dropdown", options: { choices } };
        fake.mergeFields = [...fake.mergeFields.filter(({ tag }) => tag !== field.tag), field];
        return field.tag;
      },
      contact: (email, list = "a1") => fake.members.get(`${list} ${hashOf(email)}`),
      leave: (email) => Object.assign(fake.asList.contact(email), { status: "unsubscribed" }),
      count: () => fake.members.size,
      dropList: (id) => Object.assign(fake, { audiences: fake.audiences.filter((each) => each.id !== id) }),
      revokeKey: () => Object.assign(fake, { key: "another" }),
    },
    answer({ method, path, query, headers, json }) {
      const [, password] = atob(headers.authorization?.replace(/^Basic /, "") ?? "").split(":");
      if (password !== fake.key) return problem(401, "API Key Invalid", "Your API key may be invalid.");
      const page = (name, all) => {
        const offset = Number(query.get("offset"));
        return {
          body: {
            [name]: all.slice(offset, offset + Number(query.get("count") ?? 10)),
            total_items: all.length,
          },
        };
      };
      if (path === "/3.0/ping") return { body: { health_status: "Everything's Chimpy!" } };
      if (path === "/3.0/lists") return page("lists", fake.audiences);
      const [, audience, part, hash, action] =
        /^\/3\.0\/lists\/(\w+)(?:\/([\w-]+))?(?:\/(\w+))?(\/tags|\/actions\/delete-permanent)?$/.exec(path) ??
        [];
      const missing = problem(404, "Resource Not Found", "The requested resource could not be found.");
      if (!fake.audiences.some(({ id }) => id === audience)) return missing;
      if (!part) return { body: { id: audience } };
      if (part === "merge-fields") return page("merge_fields", fake.ownFields[audience] ?? fake.mergeFields);
      const member = fake.members.get(`${audience} ${hash}`);
      if (method === "PUT") return upsert(audience, hash, member, json);
      if (!member) return missing;
      if (method === "GET") return { body: member };
      if (method === "PATCH")
        return refuseStatus(member, json.status) ?? { body: Object.assign(member, json) };
      if (method === "DELETE") {
        member.status = "archived";
        return { status: 204 };
      }
      if (action === "/actions/delete-permanent") {
        fake.members.delete(`${audience} ${hash}`);
        forgotten.add(`${audience} ${hash}`);
        return { status: 204 };
      }
      if (!action || json.tags.some(({ name, status }) => !name || status !== "active"))
        return problem(400, "Invalid Resource", "Bad tags.");
      member.tags = [...new Set([...member.tags, ...json.tags.map(({ name }) => name)])];
      return { status: 204 };
    },
  };

  function upsert(audience, hash, before, { email_address: email, status, status_if_new, merge_fields }) {
    if (hash !== hashOf(email) || !status_if_new)
      return problem(400, "Invalid Resource", "The hash or the status is wrong.");
    if (email.startsWith("forgotten") || forgotten.has(`${audience} ${hash}`))
      return problem(400, "Forgotten Email Not Subscribed", `${email} was permanently deleted.`);
    const errors = Object.entries(merge_fields)
      .filter(
        ([tag, value]) =>
          !fake.mergeFields.some((each) => each.tag === tag) ||
          fake.mergeFields.find((each) => each.tag === tag).options?.choices.includes(value) === false ||
          (tag === "BIRTHDAY" && !/^\d\d\/\d\d$/.test(value)),
      )
      .map(([field, value]) => ({ field, message: `${value} does not fit.` }));
    if (errors.length > 0) return problem(400, "Invalid Resource", "Your merge fields were invalid.", errors);
    const refusal = refuseStatus(before, status);
    if (refusal) return refusal;
    // An upsert revives an archived member, even one who had unsubscribed before.
    const kept = before?.status === "archived" ? undefined : before?.status;
    const member = {
      audience,
      email,
      tags: [],
      ...before,
      status: status ?? kept ?? status_if_new,
      fields: { ...before?.fields, ...merge_fields },
    };
    fake.members.set(`${audience} ${hash}`, member);
    return { body: member };
  }

  return fake;
}
