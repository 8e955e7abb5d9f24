import { expect, test } from "vitest";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { listLeads } from "~/domain/leads/list-leads.server";
import { liveStage } from "~/domain/plays/live-stage.server";
import { playThrough } from "~/domain/plays/play-through";
import { DAY } from "~/platform/clock";
import { addCampaign, addClient, addMember, addOwner, prize } from "../support/seed";
import { builtSite, placeOf } from "../support/site";
import { enterAndSpin, wordsOf } from "../support/visitor";

const site = builtSite({}, { withMail: false });

const words = async (member, path) => {
  const response = await site.as(member).get(path);
  expect(response.status, path).toBe(200);
  return wordsOf((await response.text()).replaceAll("<!-- -->", ""));
};

async function addLeads(campaign, names, answers = () => ({})) {
  for (const [i, name] of names.entries()) {
    const stage = liveStage(site.context, campaign.slug);
    const entry = {
      name,
      email: `p${90 - i}@example.com`,
      terms: true,
      marketing: i % 3 === 0,
      answers: answers(i),
    };
    await playThrough(stage, await stage.start(), { entry, random: site.context.random, think: () => {} });
  }
}

test("the dashboard's heading has three wordings, and pausing all keeps to the scope and the filter", async () => {
  const owner = addOwner(site.context);
  expect(await words(owner, "/dashboard")).toMatch(
    /You have no campaigns running!.*Your first game is minutes away/,
  );
  expect(await words(owner, "/dashboard")).not.toContain("Engagement");

  const [one, other] = [addClient(site.context, owner, "One"), addClient(site.context, owner, "Other")];
  for (const clientId of [one, other, "", ""]) addCampaign(site.context, owner, { clientId });
  const past = { ...site.context, now: () => Date.now() - 90 * DAY };
  addCampaign(past, owner);
  expect(await words(owner, "/dashboard")).toMatch(
    /You have 4 campaigns running great! Last campaign ended on \d\d\/\d\d\/\d{4}/,
  );
  expect(await words(owner, `/dashboard?client=${one}`)).toContain("You have 1 campaign running great!");

  await site.as(addMember(site.context, owner, { type: "company", clientId: one })).post("/dashboard/pause");
  await site.as(owner).post("/dashboard/pause?client=nobody");
  expect(await words(owner, "/dashboard")).toContain("You have 3 campaigns");
  await site.as(owner).post("/dashboard/pause?client=own");
  expect(await words(owner, "/dashboard")).toContain("You have 1 campaign ");
  await site.as(owner).post("/dashboard/pause");
  expect(await words(owner, "/dashboard")).toMatch(
    /no campaigns running! Last campaign ended on \S+ New campaign/,
  );
});

test("campaigns are paged by five with true totals, and found by name or client in any case", async () => {
  const owner = addOwner(site.context);
  const clientId = addClient(site.context, owner, "Bäckerei Öhri");
  for (let i = 1; i <= 7; i++)
    addCampaign(site.context, owner, { name: `Wheel ${i}`, clientId: i === 3 ? clientId : "" });
  addCampaign(site.context, owner, { name: "100% [off]*", publish: false });
  const names = async (query) =>
    (await words(owner, `/campaigns?${query}`)).match(/Wheel \d|100% \[off\]\*(?= Added)/g);
  expect(await words(owner, "/campaigns?live=2")).toContain("6–7 of 7");
  expect(await names("live=2")).toEqual(["Wheel 2", "Wheel 1", "100% [off]*"]);
  expect(await names("q=öHRI")).toEqual(["Wheel 3"]);
  expect(await names(`client=${clientId}`)).toEqual(["Wheel 3"]);
  expect(await names("q=[off]*")).toEqual(["100% [off]*"]);
  expect(await names("q=?")).toBeNull();
});

test("a copy has the settings and prizes, and none of the history or the secrets", async () => {
  const owner = addOwner(site.context);
  const original = addCampaign(site.context, owner, {
    prizes: [prize(), prize({ name: "Bike", drawType: "draw", quantity: 1 })],
  });
  const of = (table, id) => site.rows(`select * from ${table} where campaign_id = '${id}'`);
  const text = { from: "Free coffee", text: "Gratiskaffee" };
  changeCampaign(site.context, owner, original.id, () => ({
    languages: ["de"],
    translations: { de: { [`prize.${of("prizes", original.id)[0].id}.name`]: text } },
    reportToken: "shared",
  }));
  await enterAndSpin(`${site.url}/c/${original.slug}`, "ana@example.com");

  const id = /campaigns\/(\w+)/.exec(placeOf(await site.as(owner).post(`/campaigns/${original.id}/copy`)))[1];
  const [copy] = site.rows(`select * from campaigns where id = '${id}'`);
  expect(copy).toMatchObject({
    name: "Spring wheel (copy)",
    state: "draft",
    ends_at: original.endsAt,
    report_token: null,
    visitor_salt: null,
  });
  expect([copy.slug, copy.entry_secret].filter((value) => Object.values(original).includes(value))).toEqual(
    [],
  );
  expect(of("prizes", id)).toMatchObject([
    { name: "Free coffee", quantity: 5, awarded: 0 },
    { name: "Bike", awarded: 0 },
  ]);
  expect(JSON.parse(copy.translations)).toEqual({ de: { [`prize.${of("prizes", id)[0].id}.name`]: text } });
  expect(["leads", "awards", "codes", "plays", "daily_totals"].flatMap((table) => of(table, id))).toEqual([]);
  expect(placeOf(await site.as(owner).post(`/campaigns/${id}/publishing`, { intent: "publish" }))).toContain(
    "303",
  );
  const seeds = site.rows(
    `select distinct seed from draws join prizes on id = prize_id where campaign_id in ('${id}', '${original.id}')`,
  );
  expect(seeds).toHaveLength(2);
  expect(await (await enterAndSpin(`${site.url}/c/${copy.slug}`, "ana@example.com")).words()).toContain(
    "Free coffee",
  );
});

test("deleting asks first, says how many leads go, and leaves nothing but the slug", async () => {
  const owner = addOwner(site.context);
  const { id, slug } = addCampaign(site.context, owner);
  await addLeads({ slug }, ["Ana", "Ben"]);
  expect(await words(owner, `/campaigns/${id}/delete`)).toMatch(
    /Are you sure\?.*The Campaign will be permanently removed!.*2 leads/,
  );
  expect(placeOf(await site.as(owner).post(`/campaigns/${id}/delete`))).toBe("303 /campaigns");
  const tables = site.rows(
    "select m.name from sqlite_master m, pragma_table_info(m.name) c where c.name = 'campaign_id'",
  );
  expect(
    tables.flatMap(({ name }) => site.rows(`select * from ${name} where campaign_id = '${id}'`)),
  ).toEqual([]);
  expect((await site.as().get(`/c/${slug}`)).status).toBe(404);
  expect(site.rows(`select * from slugs where slug = '${slug}'`)).toHaveLength(1);
  expect(await words(owner, "/audit-log")).toContain("with 2 leads");
});

test("leads sort by every column, both ways, with each lead on exactly one page", async () => {
  const owner = addOwner(site.context);
  const campaign = addCampaign(site.context, owner);
  const fields = [{ id: "city", type: "text", label: "City", options: [] }];
  changeCampaign(site.context, owner, campaign.id, ({ leadForm }) => ({ leadForm: { ...leadForm, fields } }));
  const names = Array.from({ length: 27 }, (_, i) => ["bea", "Carl", "Ana", "dan"][i % 4]);
  await addLeads(campaign, [...names, "Élise"], (i) => ({ city: ["Zug", "bern", "Chur"][i % 3] }));
  const list = (query) => listLeads(site.context, owner, campaign.id, query);
  const keys = {
    name: (lead) => lead.name.toLowerCase(),
    email: (lead) => lead.email,
    "field-city": (lead) => lead.cells[0].toLowerCase(),
    marketing: (lead) => String(lead.marketing),
    prize: (lead) => lead.awards[0]?.prize ?? "",
    entered: (lead) => String(lead.id).padStart(9, "0"),
  };
  for (const [sort, keyOf] of Object.entries(keys)) {
    const [up, down] = ["asc", "desc"].map((order) =>
      ["1", "2", "3"].flatMap((page) => list({ sort, order, page }).rows),
    );
    expect(up.map(keyOf), sort).toEqual(up.map(keyOf).sort());
    expect(new Set(up.map(({ id }) => id)).size).toBe(28);
    expect(down).toEqual(up.toReversed());
  }
  expect(["éli", "ANA zug", "p90@", "%"].map((q) => list({ q }).page.total)).toEqual([1, 2, 1, 0]);
  expect(list({ show: "winners" }).page.total).toBe(5);

  site.context.db.$client
    .prepare("update leads set created_at = ? where campaign_id = ?")
    .run(Date.UTC(2026, 2, 4, 23, 6), campaign.id);
  expect(list({}).rows[0].enteredAt).toBe("05-03-2026 00:06");
});

test("a garbled query gives a message and a sane view", async () => {
  const owner = addOwner(site.context);
  const status = `/campaigns/${addCampaign(site.context, owner).id}/status`;
  for (const [path, message] of [
    [`${status}?start=x&end=2999-01-01`, /start date could not be read/],
    [`${status}?from=2021-05-01&to=2021-01-01`, /swapped.*Mobile/],
    [`${status}?metric=constructor&view=__proto__`, /Devices \(Hours\).*no such metric.*no such view mode/],
    [`${status}?sort=id;drop&order=up&page=-1e99`, /no such column.*no such order.*page 1 is shown/],
    ["/dashboard?client=nobody&end=%00", /no such client.*end date could not be read.*Engagement/],
    ["/campaigns?live=9&inactive=two", /page 1 is shown.*Spring wheel/],
  ]) {
    expect(await words(owner, path)).toMatch(message);
  }
});

test("a report link shows figures and nobody's name, until it is revoked", async () => {
  const owner = addOwner(site.context);
  const clientId = addClient(site.context, owner, "Roth Cycles");
  const campaign = addCampaign(site.context, owner, {
    clientId,
    gameId: "memory",
    prizes: [prize({ drawType: "draw" })],
  });
  await addLeads(campaign, ["Zoë Quast"]);
  site.rows(`update plays set is_implausible = 0 where campaign_id = '${campaign.id}' returning id`);
  const status = `/campaigns/${campaign.id}/status`;
  expect(await words(owner, status)).toMatch(/Best times 1\. Zoë Quast/);
  const barred = addMember(site.context, owner, { type: "deputy", seesPersonalData: false });
  expect(await (await site.as(barred).get(`${status}?metric=game`)).text()).not.toMatch(/Quast|p90@/);

  await site.as(owner).post(`${status}/report`, { intent: "open" });
  const [link] = /\/report\/\w{26}/.exec(await (await site.as(owner).get(`${status}/report`)).text());
  expect(await words({}, link)).toMatch(
    /Campaign report for Roth Cycles.*1 lead, but no player counted.*Best times 1\. Anonymous/,
  );
  expect(await (await site.as().get(link)).text()).not.toMatch(
    new RegExp(`Quast|p90@|Keller|${campaign.id}`),
  );
  await site.as(owner).post(`${status}/report`, { intent: "revoke" });
  expect((await site.as().get(link)).status).toBe(404);
});

test("another client's figures come with that client's dates, unless dates were chosen", async () => {
  const owner = addOwner(site.context);
  const [young, old] = [addClient(site.context, owner, "Young"), addClient(site.context, owner, "Old")];
  addCampaign(site.context, owner, { clientId: young });
  addCampaign({ ...site.context, now: () => Date.now() - 90 * DAY }, owner, { clientId: old });
  const formAt = async (query) => {
    const html = await (await site.as(owner).get(`/dashboard?${new URLSearchParams(query)}`)).text();
    const inputs = html.match(/<input[^>]*name="(start|end|usual)"[^>]*>/g);
    return Object.fromEntries(
      inputs.map((input) => ["name", "value"].map((part) => input.match(`${part}="(.*?)"`)[1])),
    );
  };
  const [ofYoung, ofOld] = [await formAt({ client: young }), await formAt({ client: old })];
  expect(ofOld.start < ofYoung.start).toBe(true);
  expect(await formAt({ ...ofYoung, client: old })).toEqual(ofOld);
  expect(await formAt({ ...ofYoung, start: "2021-02-03", client: old })).toEqual({
    start: "2021-02-03",
    end: ofYoung.end,
  });
});
