import { expect, test } from "vitest";
import { CALENDAR } from "~/domain/campaigns/calendar/doors";
import { DAY } from "~/platform/clock";
import { OF_ACCOUNT, OF_CAMPAIGN } from "~/screens/search/settings.server";
import { addCampaign, addClient, addMember, addOwner, prize } from "../support/seed";
import { builtSite, placeOf } from "../support/site";
import { wordsOf } from "../support/visitor";

const site = builtSite({}, { withMail: false });

async function html(member, path) {
  const response = await site.as(member).get(path);
  expect(response.status, path).toBe(200);
  return /<main.*<\/main>/s.exec((await response.text()).replaceAll("<!-- -->", ""))[0];
}
const words = async (member, path) => wordsOf(await html(member, path));
const linksIn = (page) => [...page.matchAll(/<a [^>]*href="(\/[^"]+)"/g)].map(([, href]) => href);

function newAgency() {
  const { context } = site;
  const owner = addOwner(context);
  const [zoo, bakery] = [addClient(context, owner, "Zoo"), addClient(context, owner, "Öhri Bakery")];
  const ago = (days) => ({ ...context, now: () => Date.now() - days * DAY });
  const drawn = { gameId: "memory", prizes: [prize({ drawType: "draw" })] };
  return {
    ...{ owner, zoo, bakery },
    old: addCampaign(ago(40), owner, { name: "Game 1", clientId: zoo }),
    live: addCampaign(ago(3), owner, { name: "Game 10", clientId: zoo }),
    pairs: addCampaign(ago(2), owner, { name: "Game 2", clientId: bakery, ...drawn }),
    own: addCampaign(ago(1), owner, { name: "Game 3" }),
    draft: addCampaign(context, owner, { name: "Game 4", clientId: bakery, publish: false }),
  };
}

const listed = async (member, query) =>
  (await words(member, `/campaigns?${query}`)).match(/(?<=Game )\d+(?= Added| \d\d\/)/g)?.join(" ");

test("the lists sort, filter and page by their address alone", async () => {
  const { owner, bakery } = newAgency();
  for (const [query, names] of Object.entries({
    "": "3 2 10 4 1",
    "sort=name": "2 3 10 1 4",
    "sort=-name": "10 3 2 4 1",
    "sort=client": "3 2 10 4 1",
    "sort=-client": "10 2 3 1 4",
    "sort=game": "2 3 10 4 1",
    "sort=end": "10 2 3 1 4",
    "sort=-visitors": "3 2 10 4 1",
    "status=ended": "1",
    "game=memory": "2",
    [`client=${bakery}&status=draft`]: "4",
  }))
    expect(await listed(owner, query), query).toBe(names);
  expect(await words(owner, "/campaigns?status=ended")).not.toContain("Live campaigns");
  for (let i = 0; i < 3; i++) addCampaign(site.context, owner);
  expect(await words(owner, "/campaigns")).toContain("1–5 of 6");
  expect(await words(owner, "/campaigns?size=10")).not.toContain(" of 6");
  expect(await words(owner, "/campaigns?view=x&status=x&game=__proto__&sort=constructor&size=1e9")).toMatch(
    /no such view.*no such status.*no such game.*no such order.*no such page size.*Game 3/,
  );
});

test("a copy for another client is for nobody until one is chosen", async () => {
  const { owner, live } = newAgency();
  const path = `/campaigns/${live.id}/for-client`;
  const dialog = await (await site.as(owner).get(path)).text();
  expect(/<select[^>]*name="clientId".*?<\/select>/s.exec(dialog)[0]).not.toMatch(/value="\w+" selected/);
  const copy = (clientId) =>
    site.as(owner).post(path, { form: "for-client", clientId, name: "Typed", firstDay: "2099-01-01" });
  const refused = await (await copy("")).text();
  for (const kept of ["Choose the client that the copy is for.", 'value="Typed"', 'value="2099-01-01"'])
    expect(refused).toContain(kept);
  expect(placeOf(await copy("own"))).toMatch(/leftovers$/);
});

test("the archive takes a campaign out of the lists, and leaves its link and its past alone", async () => {
  const { owner, old, live, draft } = newAgency();
  const post = ({ id }, intent, query = "") =>
    site.as(owner).post(`/campaigns/${id}/archive${query}`, { intent });
  expect(placeOf(await post(old, "archive", "?sort=name&inactive=2"))).toBe("303 /campaigns?sort=name");
  for (const campaign of [live, draft]) await post(campaign, "archive");
  expect(await listed(owner, "")).toBe("3 2 10");
  expect(await listed(owner, "view=archive")).toBe("4 1");
  expect(await listed(owner, `view=timeline&from=${new Date(old.startsAt).toISOString().slice(0, 7)}`)).toBe(
    "3 2 1 10",
  );
  expect(await words(owner, "/dashboard")).not.toMatch(/Game 4|Game 1 /);
  expect((await site.as().get(`/c/${old.slug}`)).status).toBe(200);
  await post(draft, "unarchive");
  expect(await listed(owner, "")).toBe("3 2 10 4");
  expect(await words(owner, "/audit-log")).toMatch(/out of the archive.*Archived the campaign/);
});

test("the timeline keeps to the member's campaigns and to its months", async () => {
  const { owner, bakery } = newAgency();
  const member = addMember(site.context, owner, { type: "company", clientId: bakery });
  expect(await listed(member, "view=timeline")).toBe("2 4");
  expect(await words(owner, "/campaigns?view=timeline&from=2020-11")).toMatch(
    /November 2020 to February 2021.*Nothing runs/,
  );
  expect(await words(owner, "/campaigns?view=timeline&from=2020-13")).toMatch(
    /no such month.*Acme.*Öhri Bakery.*Zoo/,
  );
});

test("the dashboard leads to all campaigns when it leaves one out, and Find is always within reach", async () => {
  const owner = addOwner(site.context);
  const findLinks = async () =>
    (await (await site.as(owner).get("/dashboard")).text()).match(/href="\/search"/g);
  expect(await findLinks()).toHaveLength(1);
  for (let i = 0; i < 5; i++) addCampaign(site.context, owner);
  expect(await findLinks()).toHaveLength(1);
  expect(await words(owner, "/dashboard")).not.toContain("All campaigns");
  addCampaign(site.context, owner);
  expect(await html(owner, "/dashboard")).toMatch(/href="\/campaigns"[^>]*>All campaigns/);
});

test("the search finds a campaign, a client or a setting, and only the member's own", async () => {
  const { owner, zoo, bakery, pairs, live } = newAgency();
  const found = async (member, query) => linksIn(await html(member, `/search?${new URLSearchParams(query)}`));
  const retention = ({ id }) => `/campaigns/${id}/entries#entries-retentionDays`;
  expect(await found(owner, { q: "game 10" })).toContain(`/campaigns/${live.id}`);
  expect(await found(owner, { q: "OHRI" })).toEqual(
    expect.arrayContaining([`/account/companies/${bakery}`, `/campaigns/${pairs.id}`]),
  );
  expect(await found(owner, { q: "retention", campaign: live.id })).toEqual([retention(live)]);
  for (const q of ["keep leads game 2", "Game 2 retention"])
    expect(await found(owner, { q, campaign: live.id }), q).toContain(retention(pairs));
  for (const q of ["primary color", "Primary colours", "double optin", "opt in", "email subject", "fonts"])
    expect((await found(owner, { q })).join(), q).toContain("#");
  expect(await words(owner, "/search?q=%25%00[")).toContain("Nothing has this name");

  const member = addMember(site.context, owner, { type: "company", clientId: zoo });
  const page = await html(member, `/search?q=game&campaign=${pairs.id}`);
  expect(page).toContain("There is no such campaign.");
  expect(page).not.toMatch(/Bakery|Game [234]/);
});

test("every setting's link opens a page that has its field, for whoever is shown it", async () => {
  const owner = addOwner(site.context);
  const viewer = addMember(site.context, owner, { type: "deputy", readOnly: true });
  const wheel = addCampaign(site.context, owner, { type: "pop_up" });
  const calendar = addCampaign(site.context, owner, { gameId: CALENDAR.id, prizes: [], publish: false });
  const draw = addCampaign(site.context, owner, {
    gameId: "prize-draw",
    prizes: [
      prize({ drawType: "draw", handover: "post" }),
      prize({ name: "Bike", drawType: "draw", handover: "post" }),
    ],
  });
  const shown = [];
  for (const [member, { id }] of [
    [owner, wheel],
    [owner, calendar],
    [owner, draw],
    [viewer, wheel],
  ]) {
    const pages = new Map();
    const open = async (path) => pages.get(path) ?? pages.set(path, await html(member, path)).get(path);
    const all = await open(`/search?campaign=${id}`);
    shown.push(wordsOf(all.replaceAll("&#x27;", "'")));
    const seeAlso = linksIn(
      (await open(`/campaigns/${id}/general`)) + (await open(`/campaigns/${id}/entries`)),
    );
    for (const link of [...linksIn(all), ...seeAlso.filter((href) => href.includes("#"))]) {
      const [path, field] = link.split("#");
      const page = await open(path);
      if (field) expect.soft(page.split(` id="${field}"`).length - 1, link).toBe(1);
    }
  }
  const names = [...Object.values(OF_CAMPAIGN).flat(), ...OF_ACCOUNT].map(([name]) => name);
  expect(names.filter((name) => !shown.join().includes(name))).toEqual([]);
}, 60_000);
