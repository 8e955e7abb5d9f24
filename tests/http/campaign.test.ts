import { parse } from "csv-parse/sync";
import jsQR from "jsqr";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { STARTING_TEXTS } from "~/domain/basics/languages/starting-texts";
import { offerLanguages } from "~/domain/builder/editor/translations.server";
import { liveStage } from "~/domain/plays/live-stage.server";
import { served } from "../support/draws";
import { addCampaign, addOwner, general, prize } from "../support/seed";
import { asFields, builtSite } from "../support/site";
import { enterAndSpin, pageAt, startPlay, wordsAt, wordsOf } from "../support/visitor";

const site = builtSite({}, { withMail: false });

function open(details = {}) {
  const owner = addOwner(site.context);
  const campaign = addCampaign(site.context, owner, details);
  const client = site.as(owner);
  const base = `/campaigns/${campaign.id}`;
  return {
    owner,
    campaign,
    client,
    base,
    link: `${site.url}/c/${campaign.slug}`,
    page: async (tab) => (await client.get(`${base}/${tab}`)).text(),
    own: (table) =>
      site.rows(
        `select * from ${table} where ${table === "campaigns" ? "id" : "campaign_id"} = ?`,
        campaign.id,
      ),
  };
}

test("the settings of a game that stores a working title show what its visitors read", async () => {
  const { page } = open({ gameId: "memory", gameSettings: { title: "My New Memory Game" } });
  const settings = await page("game-settings");
  expect(settings).toContain('value="Find the pairs"');
  expect(settings).not.toContain("My New");
});

test("working titles reach no visitor, though they are stored", async () => {
  const { url } = await served({
    name: "Spring (copy) (copy)",
    gameId: "memory",
    gameSettings: { title: "My New Memory Game" },
    terms: { name: "Free coffee (copy)" },
  });
  expect(await wordsAt(url)).toMatch(/Spring Find the pairs.*Free coffee/);
  for (const path of ["", "/terms", "/draws"])
    expect(await pageAt(url + path)).not.toMatch(/My New|\(copy\)/);
});

test("a door is saved on the way to its prize or the next door, and leads nowhere else", async () => {
  const period = { startDate: "2100-12-01T00:00", endDate: "2100-12-05T23:59" };
  const { client, base, page } = open({ gameId: "calendar", publish: false, prizes: [], ...period });
  const door = { form: "door", day: "2100-12-01", gameId: "prize-draw" };
  for (const [go, place] of [
    ["prizes/new?door=door1", "prizes/new?door=door1"],
    ["doors/door2", "doors/door2"],
    ["doors/door1/game", "doors/door1"],
    ["doors/../../elsewhere", "doors/door1"],
  ]) {
    const reply = await client.post(`${base}/doors/door1`, { ...door, title: `To ${go}`, go });
    expect(reply.headers.get("location")).toBe(`${base}/${place}`);
    expect(await page("doors/door1")).toContain(`value="To ${go}"`);
  }
});

test("the list of doors is saved on the way to a door", async () => {
  const period = { startDate: "2100-12-01T00:00", endDate: "2100-12-02T23:59" };
  const { client, base, page, campaign } = open({
    gameId: "calendar",
    publish: false,
    prizes: [],
    ...period,
  });
  expect(await page("doors")).toMatch(/<button[^>]* name="go" value="doors\/door2"/);
  const fields = campaign.calendar.rounds.flatMap(({ id, day, gameId }, i) =>
    Object.entries({ id, day, gameId, title: `Typed ${i}` }).map(([name, value]) => [
      `doors[${i}].${name}`,
      value,
    ]),
  );
  const form = { ...Object.fromEntries(fields), form: "doors", missed: "close", go: "doors/door2" };
  expect((await client.post(`${base}/doors`, form)).headers.get("location")).toBe(`${base}/doors/door2`);
  expect(await page("doors/door2")).toContain('value="Typed 1"');
});

test("without scripts, a translation's preview starts in its language", async () => {
  const { client, owner, campaign } = open();
  offerLanguages(site.context, owner, campaign.id, { de: true });
  const html = await (await client.get(`/builder/${campaign.id}/languages/de`)).text();
  expect(html).toMatch(/<iframe[^>]* src="[^"]*lang=de"/);
  expect(html).toContain('<option value="de" selected="">');
});

test("the Winners tab calls the best scores a ranking", async () => {
  const { page } = open({ gameId: "memory", prizes: [prize({ drawType: "scores", quantity: 1 })] });
  const words = wordsOf(await page("winners"));
  expect(words).toMatch(/Rankings.*Hold ranked winners/s);
  expect(words).not.toMatch(/\b(draw[sn]?|tickets?)\b/i);
});

describe("publishing", () => {
  test.each([
    [
      "campaign",
      "update campaigns set policy = json_set(policy, '$.termsText', '') where id = ?",
      "general#legal",
    ],
    [
      "entry codes",
      `update campaigns set entry_rules = json_set(entry_rules, '$.codes', json('{"hasList":true,"word":"","hasFreeEntry":false,"foundOn":"pack"}')) where id = ?`,
      "entries/codes#codes",
    ],
    ["dates", "update campaigns set starts_at = 0, ends_at = 1 where id = ?", "publishing#dates"],
    [
      "game",
      "update campaigns set game_settings = json_set(game_settings, '$.noWinSlices', 40) where id = ?",
      "game-settings",
    ],
    ["prize", "update prizes set removed_at = 1 where campaign_id = ?", "prizes"],
    ["email", "update campaigns set mail = json_set(mail, '$.subject', '') where id = ?", "emails"],
  ])("a broken %s check shows on its tile, and the server will not publish", async (_, breakIt, fixAt) => {
    const { campaign, client, base, page, own } = open({ publish: false });
    expect(await page("publishing")).not.toContain("Fix now");
    site.context.db.$client.prepare(breakIt).run(campaign.id);
    const tiles = await page("publishing");
    expect([...tiles.matchAll(/href="([^"]+)"[^>]*>Fix now/g)].map((link) => link[1])).toEqual([
      `${base}/${fixAt}`,
    ]);
    expect(tiles).toMatch(/<button[^>]* disabled=""[^>]*>(?:(?!<button).)*Publish</);
    await client.post(`${base}/publishing`, { intent: "publish" });
    expect(own("campaigns")[0].state).toBe("draft");
  });

  test("a draft's other tabs lead to publishing, until it is published", async () => {
    const { client, base, page } = open({ publish: false });
    const way = new RegExp(`href="${base}/publishing"[^>]*>Review and publish`);
    for (const tab of ["prizes", "status"]) expect(await page(tab)).toMatch(way);
    expect(await page("publishing")).not.toMatch(way);
    await client.post(`${base}/publishing`, { intent: "publish" });
    expect(await page("prizes")).not.toMatch(way);
  });

  test("publish, pause and resume reach the visitors' page", async () => {
    const { client, base, link } = open({ publish: false });
    for (const [intent, text] of [
      ["publish", "Start"],
      ["pause", "Closed for now"],
      ["resume", "Start"],
    ]) {
      await client.post(`${base}/publishing`, { intent });
      expect(wordsOf(await (await fetch(link)).text())).toContain(text);
    }
  });

  test("dates are typed and shown in the campaign's zone, and stored in UTC", async () => {
    const { client, base, page, own } = open();
    const dates = {
      type: "slide_in",
      timeZone: "Asia/Kolkata",
      startDate: "2100-01-01T00:00",
      endDate: "2100-01-31T23:59",
    };
    await client.post(`${base}/publishing`, dates);
    expect(own("campaigns")).toMatchObject([
      { type: "slide_in", starts_at: Date.parse("2099-12-31T18:30Z") },
    ]);
    expect(wordsOf(await page("status"))).toMatch(
      /Your campaign is scheduled!.*01\/01\/2100 00:00.*31\/01\/2100 23:59/,
    );
  });

  test.each(["png", "svg"])("the QR code as %s scans to the campaign", async (format) => {
    const { client, base, link } = open();
    const bytes = Buffer.from(await (await client.get(`${base}/qr/${format}`)).arrayBuffer());
    const pixels = await sharp(bytes, { density: 600 }).resize(400, 400).ensureAlpha().raw().toBuffer();
    expect(jsQR(new Uint8ClampedArray(pixels), 400, 400).data).toBe(`${link}?src=qr`);
  });

  test("it warns of a local link, an incomplete imprint and missing SMTP", async () => {
    const words = wordsOf(await open().page("publishing"));
    for (const text of ["work only on this computer", "The imprint is incomplete", "cannot send mail"])
      expect(words).toContain(text);
  });

  test("a preview plays a draft to a win, and takes no stock and no lead", async () => {
    const { owner, campaign, own } = open({ publish: false });
    const play = await startPlay(`${site.url}/preview/${campaign.id}`, { cookie: owner.cookie });
    await play.enter("ana@example.com");
    await play.move();
    expect(await play.words()).toMatch(/Preview.*You won! Free coffee/);
    for (const table of ["plays", "leads", "awards", "entrants", "jobs"]) expect(own(table)).toEqual([]);
    expect(own("prizes")[0].awarded).toBe(0);
  });
});

describe("editing", () => {
  test("a slug survives a new name, and is never given out again", async () => {
    const { owner, campaign, client, base, own } = open({ name: "Größte Café-Überraschung" });
    expect(campaign.slug).toBe("grosste-cafe-uberraschung");
    await client.post(`${base}/general`, asFields(general({ name: "Renamed" })));
    expect(own("campaigns")).toMatchObject([{ name: "Renamed", slug: campaign.slug }]);
    site.context.db.$client.prepare("delete from campaigns where id = ?").run(campaign.id);
    expect(addCampaign(site.context, owner, { name: campaign.name }).slug).toMatch(
      /^grosste-cafe-uberraschung-\w{4}$/,
    );
  });

  test("the starting texts follow a change of language, and the team's own stay", async () => {
    const { client, base, link, own } = open({ gameId: "personality-quiz", subject: "Our own subject" });
    const fields = asFields(general({ language: "de", privacyText: "Our own policy" }));
    await client.post(`${base}/general`, { ...fields, form: "general" });
    expect(await pageAt(`${link}/terms`)).toContain("<h2>Teilnahme</h2>");
    expect(await pageAt(`${link}/privacy`)).toContain("Our own policy");
    expect(await (await startPlay(link)).words()).toContain("Ein freier Morgen.");
    expect(JSON.parse(own("campaigns")[0].mail)).toMatchObject({
      subject: "Our own subject",
      body: STARTING_TEXTS.de.body,
    });
  });

  test("a published campaign cannot lose its terms", async () => {
    const { client, base } = open();
    const reply = await client.post(`${base}/general`, {
      ...asFields(general({ termsText: "" })),
      form: "general",
    });
    expect(await reply.text()).toContain("A published campaign needs its terms of use.");
  });

  test("stock cannot drop below what is won, and a removed prize keeps its winners", async () => {
    const { client, base, link, page, own } = open();
    for (const name of ["ana", "ben"]) await enterAndSpin(link, `${name}@example.com`);
    const path = `${base}/prizes/${own("prizes")[0].id}`;
    expect(
      await (await client.post(path, { ...asFields(prize({ quantity: 1 })), form: "prize" })).text(),
    ).toContain("2 have been won already");
    await client.post(`${path}/remove`);
    expect(await page("prizes")).toContain("No prizes yet");
    expect(await page("status?show=winners")).toContain(own("awards")[1].code);
  });
});

describe("the export of leads", () => {
  test("keeps accents and markup as text, and runs no formula", async () => {
    const { client, base, link, page } = open();
    const names = ["Zoë Müller", "=SUM(1,1)", "+41", "-1", "@x", "＝1", '<script>"a";b</script>'];
    for (const [i, name] of names.entries()) await enterAndSpin(link, `guest${i}@example.com`, { name });
    for (const [format, delimiter] of [
      ["csv", ","],
      ["csv-semicolon", ";"],
    ]) {
      const bytes = Buffer.from(
        await (await client.get(`${base}/export/leads?format=${format}`)).arrayBuffer(),
      );
      expect(bytes.toString("hex", 0, 3)).toBe("efbbbf");
      const rows = parse(bytes, { bom: true, delimiter, columns: true, record_delimiter: "\r\n" });
      expect(rows.map((row) => row.Name)).toEqual([
        names[0],
        ...names.slice(1, -1).map((name) => `'${name}`),
        names.at(-1),
      ]);
    }
    expect(await page("status")).not.toContain('<script>"a"');
  });

  test("has every lead once, across its batches", async () => {
    const { client, base, campaign } = open();
    const stage = liveStage(site.context, campaign.slug);
    const emails = Array.from({ length: 500 }, (_, i) => `guest${i}@example.com`);
    await Promise.all(
      emails.map(async (email) => stage.enter(await stage.start(), { name: "A", email, terms: true })),
    );
    const rows = parse(await (await client.get(`${base}/export/leads?format=csv`)).text(), { columns: true });
    expect(rows.map((row) => row.Email)).toEqual(emails);
  });
});
