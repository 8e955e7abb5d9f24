import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { rebuildTotals } from "~/domain/analytics/rebuild-totals.server";
import { updateLeadForm } from "~/domain/builder/editor/edit-page.server";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { exportLeads } from "~/domain/leads/export-leads.server";
import { erasePerson, exportPerson } from "~/domain/leads/person.server";
import { updateEntryRules } from "~/domain/leads/update-entry-rules.server";
import { liveStage } from "~/domain/plays/live-stage.server";
import { recordText, resultsOf } from "~/domain/prizes/draws/draw-results.server";
import { drawsAtSlug } from "~/domain/prizes/draws/find-draw.server";
import { readRecord, verifyDraw } from "~/domain/prizes/draws/verify-draw";
import { runDueJobs } from "~/domain/worker/job-runner.server";
import { DAY, HOUR, MINUTE } from "~/platform/clock";
import { seededRandom } from "~/platform/random";
import { campaignWithMail, rulesForm } from "../../../../tests/support/mail-world";
import { addCampaign, prize } from "../../../../tests/support/seed";
import { enterAndSpin, pageAt, post, startPlay, wordsOf } from "../../../../tests/support/visitor";
import { newWorld } from "../../../../tests/support/world";

const ANA = "ana@example.com";
const returning = (rules = {}) => ({ limit: "returning", plays: 1, per: "day", ...rules });
const ownLinkIn = (html, url) => new URL(/href="([^"]+\/me\/[^"]+)"/.exec(html)[1], url).href;

/** Presses the button of a player's own page, and spins. Undefined if that page is all that came of it. */
async function playAgain(link) {
  const after = /name="after" value="(\d+)"/.exec(await pageAt(link))?.[1] ?? "999";
  const next = new URL((await post(link, { after })).headers.get("location"), link).href;
  if (!next.includes("/play/")) return undefined;
  await post(`${next}/move`, { turn: "0" });
  return next;
}

async function anaHasPlayed({ fields = {}, rules = {}, ...details } = {}) {
  const world = await campaignWithMail({ rules: returning(rules), ...details });
  const first = await enterAndSpin(world.url, ANA, fields);
  return { ...world, first, link: ownLinkIn(await first.html(), world.url) };
}

function withoutMail(rules, details) {
  const world = newWorld();
  const campaign = addCampaign(world.context, world.owner, details);
  updateEntryRules(world.context, world.owner, campaign.id, rulesForm(returning(rules)));
  return { ...world, campaign };
}

test("a person who comes back is one lead with many plays and wins, in figures, plan, export and erasure", async () => {
  const { context, owner, campaign, rows, pass, link, dump } = await anaHasPlayed();
  expect(await playAgain(link)).toBeUndefined();
  expect(wordsOf(await pageAt(link))).toContain("You can play again on 16 January");
  pass(DAY);
  const second = await playAgain(link);

  expect(rows("select count(*) as n from leads")).toEqual([{ n: 1 }]);
  expect(rows("select leads from monthly_usage")).toEqual([{ leads: 1 }]);
  const codes = rows("select code from awards order by id").map(({ code }) => code);
  expect(codes).toHaveLength(2);
  expect(await pageAt(second)).not.toContain(codes[0]);
  for (const code of codes) expect(await pageAt(link)).toContain(code);

  const totals = () =>
    rows(`select dimension, day - 20833 as day, count from daily_totals
      where dimension in ('leads', 'wins', 'further-plays') and count > 0 order by 1, 2`).map(Object.values);
  const counted = [
    ["further-plays", 1, 1],
    ["leads", 0, 1],
    ["wins", 0, 1],
    ["wins", 1, 1],
  ];
  expect(totals()).toEqual(counted);
  await rebuildTotals(context, campaign.id);
  expect(totals()).toEqual(counted);

  const sheet = exportLeads(context, owner, campaign.id);
  const lines = [];
  for await (const batch of sheet.batches) lines.push(...batch);
  expect(lines.map((line) => line[sheet.header.indexOf("Plays")])).toEqual([2]);
  const [{ ticket }] = rows("select ticket from plays where number = 2");
  expect(JSON.stringify(exportPerson(context, owner, ANA))).toContain(ticket);

  erasePerson(context, owner, ANA);
  for (const address of [link, second]) expect((await fetch(address)).status).toBe(404);
  expect(dump()).not.toContain(ANA);
});

test("an embed's host hears of a returning player as a lead only in their first play", async () => {
  const { first, link, pass } = await anaHasPlayed();
  pass(DAY);
  const pages = [first.url, link, await playAgain(link)];
  const tellsHost = async (url) => /<div id="play"[^>]* data-entered/.test(await pageAt(url));
  expect(await Promise.all(pages.map(tellsHost))).toEqual([true, false, false]);
});

test("the editor gives the return of players as its reason for asking first", () => {
  const { context, owner, campaign } = withoutMail({}, { gameId: "memory", prizes: [] });
  expect(() =>
    updateLeadForm(context, owner, campaign.id, { ...campaign.leadForm, position: "after" }),
  ).toThrow("Where players come back");
});

test("erasure gives no play back before the next period", async () => {
  const { context, owner, url, pass, link } = await anaHasPlayed();
  pass(DAY);
  await playAgain(link);
  erasePerson(context, owner, ANA);
  expect((await (await startPlay(url)).enter(ANA)).status).toBe(409);
  pass(DAY);
  expect((await (await startPlay(url)).enter(ANA)).status).toBe(303);
});

test("a post that is sent twice is one play, and a second tab cannot pass the limit", async () => {
  const { rows, link } = await anaHasPlayed({ rules: { plays: 3 } });
  const press = async (after) => (await post(link, { after })).headers.get("location");
  const twins = await Promise.all([press("1"), press("1")]);
  expect(twins[0]).toContain("/play/");
  expect(twins[1]).toBe(twins[0]);
  await Promise.all([press("7"), press("8"), press("nonsense")]);
  expect(rows("select number from plays order by id").map(({ number }) => number)).toEqual([1, 2, 3]);
});

test("typing a known address mails its link, a few times a day at most, and opens nothing", async () => {
  const { url, rows, smtp, link, linksIn, runJobsAfter, pass } = await anaHasPlayed({
    prizes: [prize({ odds: "other", otherOdds: "1000000" })],
  });
  await runJobsAfter();
  pass(DAY);
  for (let i = 0; i < 8; i++) {
    const reply = await (await startPlay(url)).enter("Ana+again@example.com", { remember: "on" });
    const page = await reply.text();
    expect([reply.status, reply.headers.get("set-cookie")]).toEqual([409, null]);
    expect(page).toContain("We have e-mailed it a personal link");
    expect(page).not.toContain("/me/");
    await runJobsAfter();
  }
  expect(rows("select count(*) as n from plays where lead_id is not null")).toEqual([{ n: 1 }]);
  expect(smtp.mails.map((mail) => linksIn(mail))).toEqual(Array(6).fill([link]));
  expect(new Set(smtp.mails.map(({ messageId }) => messageId)).size).toBe(6);
});

test("without mail a known address plays on, sees nothing of earlier visits, and keeps a new consent", async () => {
  const { campaign, rows, pass, serve } = withoutMail();
  const url = `${await serve()}/c/${campaign.slug}`;
  await enterAndSpin(url, ANA);
  expect(await (await (await startPlay(url)).enter(ANA)).text()).toContain("has had its plays for today");
  pass(DAY);
  const play = await startPlay(url);
  expect((await play.enter(ANA, { remember: "on", marketing: "on" })).headers.get("set-cookie")).toBeNull();
  await play.move();
  const [earlier, now] = rows("select code from awards order by id").map(({ code }) => code);
  expect(await play.html()).toContain(now);
  expect(await play.html()).not.toMatch(new RegExp(`${earlier}|/me/`));
  expect(rows("select kind from consents order by kind")).toEqual([{ kind: "marketing" }, { kind: "terms" }]);
});

test("a device remembers only when asked, and a replaced link ends the cookie and the results' way to it", async () => {
  const { url, origin, smtp, linksIn, runJobsAfter } = await campaignWithMail({ rules: returning() });
  expect((await (await startPlay(url)).enter("bo@example.com")).headers.get("set-cookie")).toBeNull();
  const play = await startPlay(url);
  expect(await play.html()).not.toMatch(/<input[^>]*name="remember"[^>]*checked/);
  const cookie = (await play.enter(ANA, { remember: "on" })).headers.get("set-cookie");
  expect(cookie).toContain(`Path=${new URL(url).pathname}; HttpOnly`);
  await play.move();
  const land = () =>
    fetch(`${url}?utm_source=x`, { headers: { cookie: cookie.split(";")[0] }, redirect: "manual" });
  const link = ownLinkIn(await play.html(), url);
  expect(origin + (await land()).headers.get("location")).toBe(`${link}?utm_source=x`);
  expect(await pageAt(`${url}/privacy`)).not.toContain("sets no cookies");

  expect(await (await post(`${link}/choice`, { choice: "renew" })).text()).not.toContain("/me/");
  expect([(await fetch(link)).status, (await land()).status]).toEqual([404, 200]);
  expect(await play.html()).not.toContain("/me/");
  await runJobsAfter();
  const [renewed] = linksIn(smtp.to(ANA).find(({ subject }) => subject.startsWith("Your page")));
  expect(await pageAt(renewed)).toContain("Your plays");
});

describe("reminders", () => {
  const rules = { reminds: true, reminderHour: 8 };
  const remindersIn = (smtp) => smtp.mails.filter(({ subject }) => subject.startsWith("You can play again"));

  test("come once, at the campaign's hour across a change of clocks, not after a play, and stop with one click", async () => {
    const period = { startDate: "2027-01-01T00:00", endDate: "2027-04-30T23:59" };
    const world = await anaHasPlayed({ rules, fields: { reminders: "on", marketing: "on" }, ...period });
    const { context, owner, campaign, smtp, rows, link, url, origin } = world;
    await enterAndSpin(url, "bo@example.com");
    const sentBy = async (time) => {
      world.setClock(time);
      for (let i = 0; i < 2; i++) await runDueJobs(context);
      return remindersIn(smtp).length;
    };
    expect(await sentBy("2027-01-15T12:00Z")).toBe(0);
    expect(await sentBy("2027-03-27T06:59Z")).toBe(0);
    expect(await sentBy("2027-03-27T07:00Z")).toBe(1);
    changeCampaign(context, owner, campaign.id, () => ({ name: "Renamed" }));
    expect(await sentBy("2027-03-27T09:00Z")).toBe(1);
    expect(await sentBy("2027-03-28T05:59Z")).toBe(1);
    expect(await sentBy("2027-03-28T06:00Z")).toBe(2);
    world.setClock("2027-03-29T05:00Z");
    await playAgain(link);
    expect(await sentBy("2027-03-29T06:00Z")).toBe(2);
    expect(remindersIn(smtp).flatMap(({ recipients }) => recipients)).toEqual([ANA, ANA]);

    const header = remindersIn(smtp)[0].headers.find(({ key }) => key === "list-unsubscribe").value;
    const stop = origin + new URL(header.trim().slice(1, -1)).pathname;
    await pageAt(stop);
    expect(await sentBy("2027-03-30T06:00Z")).toBe(3);
    expect((await post(stop, { "List-Unsubscribe": "One-Click" })).status).toBe(200);
    expect(await sentBy("2027-03-31T06:00Z")).toBe(3);
    expect(rows("select kind from consents where withdrawn_at is not null")).toEqual([{ kind: "reminders" }]);
    await post(`${link}/choice`, { choice: "remind" });
    expect(await sentBy("2027-04-01T06:00Z")).toBe(4);
  });

  test("that use up the hour's mail hold up no winner", async () => {
    const world = await campaignWithMail({ rules: returning(rules), env: { MAIL_PER_HOUR: "2" } });
    for (const name of ["a", "b", "c"])
      await enterAndSpin(world.url, `${name}@example.com`, { reminders: "on" });
    for (let i = 0; i < 4; i++) await world.runJobsAfter(HOUR + MINUTE);
    world.setClock("2027-01-16T07:00Z");
    for (let i = 0; i < 2; i++) await world.runJobsAfter();
    expect(remindersIn(world.smtp)).toHaveLength(2);
    await enterAndSpin(world.url, ANA);
    await world.runJobsAfter();
    expect(world.smtp.to(ANA)).toHaveLength(2);
  });

  test.each([
    [{ reminders: "on" }, "Stop the reminders to play"],
    [{ marketing: "on" }, "Unsubscribe from news and offers"],
    [{ reminders: "on", marketing: "on" }, "See or withdraw your consents"],
  ])("and news are named by the link in a winner's mail, after ticking %o", async (fields, label) => {
    const world = await anaHasPlayed({ rules, fields });
    await world.runJobsAfter();
    const mail = world.smtp.mails.find(({ text }) => text.includes("/withdraw/"));
    expect(mail.text).toMatch(new RegExp(`Free coffee.*\\n${label}: \\S+/withdraw/`, "s"));
    const link = world.linksIn(mail).find((each) => each.includes("/withdraw/"));
    expect(await (await post(link, {})).text()).toContain("None of your consents remains.");
    expect(world.rows("select kind from consents where withdrawn_at is null")).toEqual([{ kind: "terms" }]);
  });

  test("wait for the double opt-in", async () => {
    const world = await anaHasPlayed({
      rules: { ...rules, hasDoubleOptIn: true },
      fields: { reminders: "on" },
    });
    for (const wait of [MINUTE, DAY, MINUTE]) await world.runJobsAfter(wait);
    expect(remindersIn(world.smtp)).toEqual([]);
    await post(
      world.smtp.mails.flatMap(world.linksIn).find((link) => link.includes("/confirm/")),
      { marketing: "on" },
    );
    for (const wait of [DAY, MINUTE]) await world.runJobsAfter(wait);
    expect(remindersIn(world.smtp)).toHaveLength(1);
  });
});

test("the days come as a calendar file", async () => {
  const { url, link } = await anaHasPlayed({ rules: { per: "week" }, name: "Tea, cake; more" });
  const file = await pageAt(`${url}/days.ics`);
  expect([...file.matchAll(/DTSTART;VALUE=DATE:(\d+)/g)].map(([, day]) => day)).toEqual([
    "20270115",
    "20270118",
    "20270125",
    "20270201",
    "20270208",
  ]);
  expect(file).toContain("SUMMARY:Tea\\, cake\\; more");
  expect(file).not.toContain("/me/");
  expect((await pageAt(`${link}/days.ics`)).replaceAll("\r\n ", "")).toContain(new URL(link).pathname);
});

test.each([
  [1, "day", 2],
  [2, "week", 3],
  [3, "campaign", 5],
])(
  "seed %i: in any order of entries, no play passes the limit for a %s, and no ticket counts twice",
  async (seed, per, plays) => {
    const prizes = ["Each", "Loyal"].map((name) => prize({ name, drawType: "draw", quantity: 3 }));
    const { context, campaign, rows, pass, setClock } = withoutMail(
      { per, plays },
      { prizes, gameId: "memory" },
    );
    context.db.$client.exec("update prizes set least_plays = 3 where name = 'Loyal'");
    const random = seededRandom(seed);
    const tried = new Map();
    for (let step = 0; step < 60; step++) {
      pass(random(8 * HOUR));
      const email = `p${random(6)}@example.com`;
      const day = Math.floor((context.now() + HOUR) / DAY);
      const key = `${email} ${{ day, week: Math.floor((day + 3) / 7), campaign: 0 }[per]}`;
      const stage = liveStage(context, campaign.slug);
      const tokens = [await stage.start(), await stage.start()].slice(random(2));
      tried.set(key, (tried.get(key) ?? 0) + tokens.length);
      await Promise.all(
        [...tokens, ...tokens].map((token) => stage.enter(token, { name: "P", email, terms: true })),
      );
    }
    const entered = rows("select ticket, number, lead_id from plays where lead_id is not null");
    expect(entered).toHaveLength([...tried.values()].reduce((sum, tries) => sum + Math.min(tries, plays), 0));
    expect(rows("select id from leads")).toHaveLength(6);

    setClock("2027-03-01T00:00Z");
    await runDueJobs(context);
    const [each, loyal] = await Promise.all(
      drawsAtSlug(context, campaign.slug).map(async (draw) =>
        readRecord(await text(recordText(context, resultsOf(draw)))),
      ),
    );
    const ticketsOf = (list) => list.map(({ ticket }) => ticket).sort();
    expect(ticketsOf(each.tickets)).toEqual(ticketsOf(entered));
    expect(ticketsOf(loyal.tickets)).toEqual(ticketsOf(entered.filter(({ number }) => number === 3)));
    expect([...verifyDraw(each), ...verifyDraw(loyal)]).toEqual([]);
    expect(
      rows("select distinct prize_id, awards.lead_id from awards join plays on plays.id = play_id"),
    ).toHaveLength(6);
  },
);
