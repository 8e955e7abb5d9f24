import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { MAX_SOURCES } from "~/domain/analytics/known-sources.server";
import { flushActivity } from "~/domain/analytics/note-activity.server";
import { campaignReport } from "~/domain/analytics/reports.server";
import { openClientLink } from "~/domain/builder/editor/edit-page.server";
import { pauseCampaign } from "~/domain/builder/publish-campaign.server";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { groupName, sourceOf } from "~/domain/leads/source-groups.server";
import { liveStage } from "~/domain/plays/live-stage.server";
import { playThrough } from "~/domain/plays/play-through";
import { runDueJobs } from "~/domain/worker/job-runner.server";
import { DAY, MINUTE } from "~/platform/clock";
import { BURST_MINUTES } from "~/platform/rate-limit";
import { ADDRESSES, AGENTS } from "../support/agents";
import { addCampaign, prize } from "../support/seed";
import { enterAndSpin, post, startPlay } from "../support/visitor";
import { newWorld } from "../support/world";

const PHONE = { "user-agent": AGENTS.mobile };

async function counting(env = {}, details = {}) {
  const world = newWorld({ env });
  const campaign = addCampaign(world.context, world.owner, details);
  const origin = await world.serve();
  const url = `${origin}/c/${campaign.slug}`;
  const report = async () => {
    await flushActivity(world.context);
    return campaignReport(world.context, world.owner, campaign.id, {});
  };
  const look = (headers = {}, query = "", method = "GET") =>
    fetch(url + query, { method, headers: { ...PHONE, ...headers } });
  return { ...world, campaign, origin, url, look, report, figures: async () => (await report()).figures };
}

test("bots, link previews, prefetches, the team's previews and closed pages are not counted", async () => {
  const { context, owner, rows, campaign, origin, url, look, figures } = await counting();
  for (const agent of [
    "Googlebot/2.1",
    "facebookexternalhit/1.1",
    "WhatsApp/2.23.20 A",
    "Slackbot-LinkExpanding 1.0",
    "curl/8.5",
    "",
  ]) {
    await look({ "user-agent": agent });
  }
  await look({ "sec-purpose": "prefetch;prerender" });
  await look({ purpose: "prefetch" });
  await look({ "x-purpose": "preview" });
  await look({}, "", "HEAD");
  await look({ referer: `${origin}/campaigns/${campaign.id}/status` });
  // All that the dashboard tells a client's domain.
  await look({ referer: `${context.settings.publicUrl}/` });
  openClientLink(context, owner, campaign.id);
  for (const path of [
    `/preview/${campaign.id}`,
    `/shared/${rows("select client_token from campaigns")[0].client_token}`,
  ]) {
    expect((await fetch(origin + path, { headers: { ...PHONE, cookie: owner.cookie } })).status).toBe(200);
  }
  expect(await figures()).toMatchObject({ visits: 0, sessions: 0 });

  const first = await look();
  expect(first.headers.has("set-cookie")).toBe(false);
  expect((await look({ "if-none-match": first.headers.get("etag") })).status).toBe(304);
  pauseCampaign(context, owner, campaign.id);
  await look();
  await post(url, {}, PHONE);
  expect(await figures()).toMatchObject({ visits: 2, visitors: 1, sessions: 1, starts: 0 });
});

test("moves keep a session open, and 30 idle minutes end it", async () => {
  const { url, look, pass, figures } = await counting();
  await look();
  pass(29 * MINUTE);
  const play = await startPlay(url, PHONE);
  pass(29 * MINUTE);
  await play.enter("ana@example.com");
  pass(29 * MINUTE);
  await play.move();
  expect(await figures()).toMatchObject({
    sessions: 1,
    averageSessionMs: 87 * MINUTE,
    players: 1,
    finishes: 1,
    conversion: 100,
  });
  pass(30 * MINUTE);
  await look();
  expect(await figures()).toMatchObject({ sessions: 2, visitors: 1, newVisitors: 1 });
});

test.each([
  ["a QR scan", "?src=qr", {}, "qr", null],
  [
    "UTM tags",
    "?UTM_Source=News&utm_medium=e-mail",
    {},
    "news",
    { utm_source: "News", utm_medium: "e-mail" },
  ],
  ["an embed", "", { "sec-fetch-dest": "iframe", referer: "https://shop.example/" }, "embed", null],
  ["another site", "", { referer: "https://www.blog.example/post?id=7" }, "blog.example", null],
  ["an app", "", { referer: "android-app://com.google.android.googlequicksearchbox/" }, "Google", null],
  [
    "a newsletter's &amp;",
    "?utm_source=news&amp;utm_medium=mail",
    {},
    "news",
    { utm_source: "news", utm_medium: "mail" },
  ],
  ["a garbled referrer", "?utm_source=%00", { referer: "not a link" }, "direct", null],
])("%s is the source of the session and of the lead", async (_, query, headers, source, utm) => {
  const { rows, url, look, figures } = await counting();
  await look(headers, query);
  await (await startPlay(url + query, { ...PHONE, referer: url + query })).enter("ana@example.com");
  expect((await figures()).sources).toEqual([{ source, sessions: 1, leads: 1 }]);
  expect(JSON.parse(rows("select utm from leads")[0].utm)).toEqual(utm);
});

test("without scripts, a language link keeps the tags of the page that it stood on", async () => {
  const { url } = await counting();
  const follow = (query, referer) => fetch(url + query, { headers: { referer }, redirect: "manual" });
  const tagged = await follow("?lang=fr", `${url}?utm_source=news&lang=de`);
  expect(tagged.headers.get("location")).toBe(`${new URL(url).pathname}?utm_source=news&lang=fr`);
  expect((await follow("?utm_source=news&lang=fr", `${url}?utm_source=news`)).status).toBe(200);
  expect((await follow("?lang=fr", `${url}?lang=de`)).status).toBe(200);
  expect((await follow("?lang=fr", "https://blog.example/?utm_source=theirs")).status).toBe(200);
});

test("tags last through a look at the terms, and reach the lead", async () => {
  const { url, rows } = await counting();
  const follow = (to, referer) => fetch(to, { headers: { referer } });
  const terms = await follow(`${url}/terms`, `${url}?utm_source=news&utm_term=shoes`);
  const back = await follow(url, terms.url);
  await enterAndSpin(back.url, "ana@example.com");
  expect(JSON.parse(rows("select utm from leads")[0].utm)).toEqual({ utm_source: "news", utm_term: "shoes" });
});

test("made-up sources cannot grow the totals without end", async () => {
  const { context, campaign, figures } = await counting();
  const stage = liveStage(context, campaign.slug);
  for (let i = 0; i < MAX_SOURCES + 30; i++) {
    stage.note("visit", { address: `10.0.0.${i}`, userAgent: AGENTS.desktop, query: `utm_source=s${i}` });
  }
  const { sources } = await figures();
  expect([sources.length, sources[0]]).toEqual([
    MAX_SOURCES + 1,
    { source: "other", sessions: 30, leads: 0 },
  ]);
});

test("behind a trusted proxy, the country and the rate limit are the visitor's own", async () => {
  const { url, look, figures } = await counting({ TRUST_PROXY: "1", ENTRIES_PER_MINUTE: "1" });
  const from = (forged, address) => ({ ...PHONE, "x-forwarded-for": `${forged}, ${address}` });
  await look(from(ADDRESSES.US, ADDRESSES.CH));
  await look(from(ADDRESSES.FR, ADDRESSES.CH));
  await look(from(ADDRESSES.US, `::ffff:${ADDRESSES.DE}`));
  expect((await figures()).countries).toEqual([
    { code: "CH", visitors: 1 },
    { code: "DE", visitors: 1 },
  ]);
  for (let i = 1; i < BURST_MINUTES; i++) await post(url, {}, from(`10.0.0.${i}`, ADDRESSES.CH));
  const statuses = [];
  for (const headers of [
    from("1.1.1.1", ADDRESSES.CH),
    from("2.2.2.2", ADDRESSES.CH),
    from("1.1.1.1", ADDRESSES.DE),
  ]) {
    statuses.push((await post(url, {}, headers)).status);
  }
  expect(statuses).toEqual([303, 429, 303]);
});

test("without a trusted proxy, a forged X-Forwarded-For changes nothing", async () => {
  const { url, look, figures } = await counting({ ENTRIES_PER_MINUTE: "1" });
  for (let i = 1; i < BURST_MINUTES; i++) await post(url, {}, { "x-forwarded-for": `10.0.0.${i}` });
  const statuses = [];
  for (const address of [ADDRESSES.CH, ADDRESSES.DE]) {
    await look({ "x-forwarded-for": address });
    statuses.push((await post(url, {}, { ...PHONE, "x-forwarded-for": address })).status);
  }
  expect((await figures()).countries).toEqual([{ code: "", visitors: 1 }]);
  expect(statuses).toEqual([303, 429]);
});

test("no address or browser is stored, campaigns cannot be joined, and the salt goes 30 days after the end", async () => {
  const { context, owner, rows, campaign, origin, look, pass, figures } = await counting({
    TRUST_PROXY: "1",
  });
  const headers = { ...PHONE, "x-forwarded-for": ADDRESSES.CH };
  await look(headers);
  await fetch(`${origin}/c/${addCampaign(context, owner).slug}`, { headers });
  await figures();
  expect(rows("select distinct visitor from visitor_sessions")).toHaveLength(2);
  const stored = () => {
    context.db.$client.pragma("wal_checkpoint(truncate)");
    return readFileSync(context.db.$client.name, "latin1");
  };
  expect([ADDRESSES.CH, "iPhone", campaign.visitorSalt].map((text) => stored().includes(text))).toEqual([
    false,
    false,
    true,
  ]);

  pass(campaign.endsAt + MINUTE + 30 * DAY - 1 - context.now());
  await runDueJobs(context);
  expect(stored()).toContain(campaign.visitorSalt);
  pass(1);
  await runDueJobs(context);
  changeCampaign(context, owner, campaign.id, () => ({ name: "Renamed" }));
  expect(stored()).not.toContain(campaign.visitorSalt);
  expect(rows("select visitor_salt from campaigns")).toEqual([
    { visitor_salt: null },
    { visitor_salt: null },
  ]);
  expect(await figures()).toMatchObject({ visitors: 1 });
});

test("visits wait while the database cannot be written, and are counted once it can", async () => {
  const { context, look, figures } = await counting({ LOG_LEVEL: "silent" });
  await look();
  context.db.$client.pragma("query_only = on");
  expect(await figures()).toMatchObject({ visits: 0 });
  context.db.$client.pragma("query_only = off");
  expect(await figures()).toMatchObject({ visits: 1 });
});

test.each([
  ["memory", ["Best times"]],
  ["sliding-puzzle", ["Best times"]],
  ["guess-the-picture", ["Right answers by question", "Best times"]],
  ["personality-quiz", ["Personalities"]],
])("%s has its own statistics, which agree with its plays", async (gameId, titles) => {
  const { context, rows, campaign, pass, report } = await counting(
    {},
    { gameId, prizes: [prize({ drawType: "draw" })] },
  );
  expect((await report()).game).toEqual([]);
  for (const [i, name] of ["Slow", "Quick", "Middling"].entries()) {
    const stage = liveStage(context, campaign.slug);
    const entry = { name, email: `${name}@example.com`, terms: true };
    await playThrough(stage, await stage.start(), {
      entry,
      random: context.random,
      think: () => pass([900, 700, 800][i]),
    });
  }
  const { game } = await report();
  expect(game.slice(0, titles.length).map(({ title }) => title)).toEqual(titles);

  const fastest = rows(
    "select name from plays join leads on play_id = plays.id where score is not null and not is_implausible order by duration_ms",
  );
  const best = game.find(({ title }) => title === "Best times");
  expect(best?.rows.map(({ label }) => ({ name: label })) ?? []).toEqual(fastest);
  const answers = rows("select state from plays").flatMap(({ state }) => JSON.parse(state).answers ?? []);
  const counts = (statistics) =>
    statistics.flatMap(({ rows }) => rows).reduce((sum, row) => sum + Number(row.note), 0);
  expect(counts(game.slice(titles.length))).toBe(answers.length);
  if (gameId === "personality-quiz") expect(counts([game[0]])).toBe(3);
  if (gameId === "guess-the-picture")
    expect(counts([game[0]])).toBe(answers.filter((each) => each.answerId === "right").length);
});

test("a network's hosts, apps, click ids and tags are one source, also in totals from before", async () => {
  const { context, campaign, figures, rows } = await counting();
  const stage = liveStage(context, campaign.slug);
  const arrivals = [
    ...["www.facebook.com", "lm.facebook.com", "de-de.facebook.com", "com.facebook.katana"].map(
      (referrer) => ({ referrer }),
    ),
    ...["www.google.co.uk", "com.google.android.googlequicksearchbox", "mail.google.com", "t.com"].map(
      (referrer) => ({ referrer }),
    ),
    ...["fbclid=a", "a=1&gclid=b", "utm_source=FB", "utm_source=constructor&gclid=c"].map((query) => ({
      query,
    })),
    { query: "fbclid=d", referrer: "l.instagram.com" },
  ];
  for (const [i, arrival] of arrivals.entries())
    stage.note("visit", { address: `10.0.0.${i}`, userAgent: AGENTS.desktop, query: "", ...arrival });
  const shown = async () =>
    Object.fromEntries((await figures()).sources.map((each) => [each.source, each.sessions]));
  const expected = { Facebook: 6, Google: 3, Gmail: 1, Instagram: 1, "t.com": 1, constructor: 1 };
  expect(await shown()).toEqual(expected);
  expect(
    rows("update daily_totals set value = 'm.facebook.com' where value = 'facebook' returning 1"),
  ).toHaveLength(1);
  expect(await shown()).toEqual(expected);
});

test.each([
  [{ referrer: "www.pinterest.de" }, "Pinterest"],
  [{ referrer: "cn.bing.com" }, "Bing"],
  [{ referrer: "com.microsoft.office.outlook" }, "Outlook.com"],
  [{ query: "srsltid=a" }, "Google"],
])("%j counts as %s", (arrival, name) => {
  expect(groupName(sourceOf({ query: "", ...arrival }))).toBe(name);
});

test.each([
  ["/c/SLUG.", ""],
  ["/c/SLUG).?utm_source=chat", "?utm_source=chat"],
  ["/c/SLUG/).", ""],
  ["/c/SLUG,Have%20fun", ""],
  ["/c/SLUG%E2%80%8B%E3%80%82", ""],
  ["/c/SLUG&utm_source=chat", "?utm_source=chat"],
  ["/C/SLUG/TERMS?LANG=FR", "/terms?lang=fr"],
  ["/c/SLUG?src=qr).", "?src=qr"],
  ["/c/SLUG?utm_term=a(b).", "?utm_term=a(b)"],
  ["/c/SLUG?a=1&amp;amp;lang=fr?utm_source=x&amp%3Bb=2", "?a=1&lang=fr&utm_source=x&b=2"],
])("the link %s reaches the campaign, as one visit at most", async (typed, rest) => {
  const { origin, url, campaign, figures } = await counting();
  const reply = await fetch(origin + typed.replace("SLUG", campaign.slug), { headers: PHONE });
  expect([reply.status, reply.url]).toEqual([200, url + rest]);
  expect((await figures()).visits).toBe(rest.startsWith("/terms") ? 0 : 1);
});
