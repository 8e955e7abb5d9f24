// The permission table: every route in routes-table.ts, with every method, as everyone.

import { beforeAll, describe, expect, test } from "vitest";
import { CALLS } from "~/api/calls";
import { createApiKey } from "~/domain/companies/accounts/api-keys.server";
import { describeMember } from "~/domain/companies/accounts/describe-member.server";
import { dataQuery } from "../support/remix";
import { addCampaign, addClient, addMember, addOwner, general, prize } from "../support/seed";
import { asFields, builtSite, placeOf } from "../support/site";
import { API, API_OPEN, AUTHOR, CAMPAIGN, COMPANY, MEMBER, OPERATOR, PREVIEW, PUBLIC } from "./routes-table";
import { setScene } from "./scene";
import { routeTester, urlOf } from "./try-routes";

const site = builtSite({}, { withMail: false });
const { servedRoutes, call, callsOf, fingerprint, tryRoutes } = routeTester(site);

const SECRET = /Secret (campaign|draft|client|prize|group|key)|secret\.(lead|guest)/;
const OF_CAMPAIGN = Object.values(CAMPAIGN).flat();
const OF_COMPANY = Object.values(COMPANY).flat();
const PRIVATE = [...MEMBER, ...OPERATOR, ...AUTHOR, ...OF_COMPANY, ...OF_CAMPAIGN, ...PREVIEW];

// Written out here, and not taken from the code that it checks.
const IN_CAMPAIGN = ["view", "edit", "see-personal-data"];
const DEPUTY = [...IN_CAMPAIGN, "create-campaign", "view-company", "manage-company", "download-data"];
const ADMINISTRATOR = [...DEPUTY, "manage-billing", "close-account"];
const without = (rights, ...some) => rights.filter((right) => !some.includes(right));

/** Those who have the campaign in their scope: their group, and what they may do. */
const INSIDERS = {
  "the owner": { may: [...ADMINISTRATOR, "hand-over"] },
  "an administrator": { group: { type: "administrator" }, may: ADMINISTRATOR },
  "a deputy": { group: { type: "deputy" }, may: DEPUTY },
  "the client's member": { group: { type: "company" }, may: [...IN_CAMPAIGN, "create-campaign"] },
  "the campaign's member": { group: { type: "campaign" }, may: IN_CAMPAIGN },
  "a read-only administrator": {
    group: { type: "administrator", readOnly: true },
    may: ["view", "see-personal-data", "view-company"],
  },
  "an administrator barred from personal data": {
    group: { type: "administrator", seesPersonalData: false },
    may: without(ADMINISTRATOR, "see-personal-data", "download-data"),
  },
};

const scene = {};
const ids = {};
const outsiders = {};

beforeAll(async () => {
  const { context } = site;
  Object.assign(scene, await setScene(site, { isOperator: true, isOneCampaign: true }));
  Object.assign(ids, scene.ids);
  const { owner } = scene;
  const member = (group) => addMember(context, owner, group);
  Object.assign(outsiders, {
    "another company": addOwner(context),
    "another client's member": member({ type: "company", clientId: addClient(context, owner) }),
    "another campaign's member": member({ type: "campaign", campaignId: addCampaign(context, owner).id }),
    "a member whose client is gone": member({ type: "company" }),
  });
});

const showsNoSecret = (reply) => expect(reply.body, reply.what).not.toMatch(SECRET);
const isForbidden = (reply) => expect(reply.status, reply.what).toBe(403);

function isUnknown(reply) {
  expect(reply.status, reply.what).toBe(404);
  showsNoSecret(reply);
}

function opens(reply) {
  expect(reply.status, reply.what).toBeLessThan(400);
  expect(reply.goesTo, reply.what).not.toContain("/login");
}

const routesOf = (table, isWanted) =>
  Object.entries(table).flatMap(([right, patterns]) => (right.split(" ").every(isWanted) ? patterns : []));

test("the table names every route that the server has, once", () => {
  expect([...PUBLIC, ...PRIVATE].sort()).toEqual([...servedRoutes().keys()].sort());
});

test("a visitor is sent to the login from every private route", async () => {
  await tryRoutes(PRIVATE, ids, undefined, (reply) => {
    expect(reply.goesTo, reply.what).toMatch(/^\/login\?returnTo=/);
    showsNoSecret(reply);
  });
});

test("public routes show nothing private, to a visitor or to another company", async () => {
  const check = (reply) => {
    expect(reply.status, reply.what).toBeLessThan(500);
    showsNoSecret(reply);
  };
  await tryRoutes(PUBLIC, ids, undefined, check);
  await tryRoutes(PUBLIC, ids, outsiders["another company"], check, "reads");
});

describe.each([
  "another company",
  "another client's member",
  "another campaign's member",
  "a member whose client is gone",
])("%s", (name) => {
  test("finds nothing at the campaign, its preview, the draft or /admin", async () => {
    await tryRoutes([...OF_CAMPAIGN, ...PREVIEW, ...AUTHOR, ...OPERATOR], ids, outsiders[name], isUnknown);
  });

  test("sees none of it in their own lists", async () => {
    await tryRoutes([...MEMBER, ...OF_COMPANY], ids, outsiders[name], showsNoSecret, "reads");
  });
});

test("another company finds none of the members, groups, invitations and clients", async () => {
  const withIds = OF_COMPANY.filter((pattern) => pattern.includes(":"));
  await tryRoutes(withIds, ids, outsiders["another company"], isUnknown);
});

describe.each(Object.entries(INSIDERS))("%s", (_, kind) => {
  const may = (right) => kind.may.includes(right);
  const allowed = [...routesOf(CAMPAIGN, may), ...routesOf(COMPANY, may)];
  const refused = [...OF_CAMPAIGN, ...OF_COMPANY].filter((pattern) => !allowed.includes(pattern));

  test("opens what their group may", async () => {
    const person = scene.insider(kind);
    const check = (reply) => {
      opens(reply);
      if (!may("see-personal-data")) expect(reply.body, reply.what).not.toMatch(/secret\.lead|Ana Roth/);
    };
    await tryRoutes([...MEMBER, ...allowed, PREVIEW[0]], ids, person, check, "reads");
    expect((await call("GET", "/campaigns", person)).body).toContain("Secret campaign");
  });

  test("is refused all else", async () => {
    const person = scene.insider(kind);
    await tryRoutes(refused, ids, person, isForbidden);
    if (!may("edit")) await tryRoutes(OF_CAMPAIGN, ids, person, isForbidden, "writes");
    await tryRoutes(
      [...AUTHOR, ...OPERATOR],
      ids,
      person,
      kind.group ? isUnknown : opens,
      kind.group ? undefined : "reads",
    );
  });

  if (!may("edit")) return;

  test("gets through with every write that their group may", async () => {
    const own = await setScene(site, { isOneCampaign: true });
    const person = own.insider(kind);
    // What ends a thing comes after all that needs it, and the deepest thing ends first.
    const ending = (pattern) => (/(remove|delete)$/.test(pattern) ? 1000 - pattern.length : 0);
    for (const pattern of allowed.toSorted((a, b) => ending(a) - ending(b))) {
      for (const [method, url] of callsOf(pattern, own.ids, "writes").slice(0, 1)) {
        const intent = pattern.endsWith("/integrations") ? `pause ${own.ids.integrationId}` : undefined;
        const { status, goesTo, what } = await call(method, url, person, intent);
        expect([200, 303, 400], what).toContain(status);
        expect(goesTo, what).not.toContain("/login");
      }
    }
  });
});

test("ids below one's own campaign, or inside a form, are checked like those in the address", async () => {
  const stranger = outsiders["another company"];
  const own = `/campaigns/${addCampaign(site.context, stranger).id}`;
  const client = site.as(stranger);
  const before = fingerprint();
  expect(placeOf(await client.post(`${own}/prizes/${ids.prizeId}`, asFields(prize())))).toBe("404");
  expect(placeOf(await client.post(`${own}/prizes/${ids.prizeId}/remove`))).toBe("404");
  expect(placeOf(await client.get(`${own}/emails/outbox/${ids.jobId}`))).toBe("404");
  const withClient = await client.post(`${own}/general`, {
    ...asFields(general({ clientId: ids.clientId })),
    form: "general",
  });
  expect(await withClient.text()).toContain("Choose a company from the list.");
  const start = {
    name: "Mine",
    language: "en",
    timeZone: "UTC",
    startDate: "2100-01-01T00:00",
    endDate: "2100-02-01T00:00",
  };
  expect(placeOf(await client.post("/wizard", { ...start, draftId: ids.draftId }))).toBe("404");
  expect(fingerprint()).toBe(before);
});

test.each([
  { origin: "https://elsewhere.example" },
  { origin: "null" },
  { origin: "null", "sec-fetch-site": "cross-site" },
  { "sec-fetch-site": "cross-site" },
  { "sec-fetch-site": "same-site" },
])("no private route takes a post with %o, whatever cookie it brings", async (headers) => {
  const before = fingerprint();
  const client = site.as(scene.owner, headers);
  for (const pattern of [...PRIVATE, "/login", "/logout", "/invitation/:token"]) {
    for (const query of ["", dataQuery(servedRoutes().get(pattern).action)]) {
      expect(
        (await client.post(urlOf(pattern, ids) + query, { intent: "pause" })).status,
        pattern + query,
      ).toBe(403);
    }
  }
  expect(fingerprint()).toBe(before);
});

describe("the API", () => {
  const CLOSED = Object.values(API).flat();
  const keyOf = (person) => ({ bearer: createApiKey(site.context, person, crypto.randomUUID()) });

  /** One after the other, in the table's order, where what ends a thing comes last. */
  async function tryCalls(calls, values, person, check) {
    for (const [method, path] of calls.map((each) => each.split(" ")))
      check(await call(method, `/api${urlOf(path, values)}`, person));
  }

  async function changesNothing(...attempt) {
    const before = fingerprint();
    await tryCalls(...attempt);
    expect(fingerprint(), "the database is unchanged").toBe(before);
  }

  test("has each of its calls in the table, once", () => {
    const served = CALLS.map(({ method, path }) => `${method.toUpperCase()} ${path}`);
    expect([...API_OPEN, ...CLOSED].sort()).toEqual(served.sort());
  });

  test("answers no visitor, no cookie and no made-up key", async () => {
    for (const person of [undefined, scene.owner, { bearer: "pfk_none" }])
      await changesNothing(CLOSED, ids, person, (reply) => expect(reply.status, reply.what).toBe(401));
  });

  test("shows nothing to those who have it outside their scope", async () => {
    for (const [name, outsider] of Object.entries(outsiders)) {
      const person = keyOf(outsider);
      const hidden = name === "another company" ? /:\w+Id/ : /:(campaign|prize)Id/;
      await changesNothing(
        CLOSED.filter((each) => hidden.test(each)),
        ids,
        person,
        isUnknown,
      );
      await changesNothing(
        CLOSED.filter((each) => each.startsWith("GET")),
        ids,
        person,
        showsNoSecret,
      );
    }
  });

  test.each(Object.entries(INSIDERS))("gives %s what their group may, and no more", async (_, kind) => {
    const own = await setScene(site, { isOneCampaign: true });
    const member = own.insider(kind);
    const values = { ...own.ids, email: describeMember(site.context, member.membershipId).email };
    const person = keyOf(member);
    const allowed = routesOf(API, (right) => kind.may.includes(right));
    await changesNothing(
      CLOSED.filter((each) => !allowed.includes(each)),
      values,
      person,
      isForbidden,
    );
    await tryCalls(allowed, values, person, (reply) => {
      expect(reply.what.startsWith("GET") ? [200] : [200, 400], reply.what).toContain(reply.status);
      if (!kind.may.includes("see-personal-data")) expect(reply.body).not.toMatch(/secret\.lead|Ana Roth/);
    });
  });
});
