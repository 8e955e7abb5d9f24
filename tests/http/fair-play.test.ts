import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { fairLinkOf, setFairLink } from "~/domain/campaigns/fair-links.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { eraseLead } from "~/domain/leads/erase-lead.server";
import { entrantById } from "~/domain/leads/find-leads.server";
import { listLeads } from "~/domain/leads/list-leads.server";
import { describeEntry } from "~/domain/leads/personal-data.server";
import { updateEntryRules } from "~/domain/leads/update-entry-rules.server";
import { decideGroup, releaseEntry } from "~/domain/plays/fair-play/decide.server";
import { entriesOfGroup } from "~/domain/plays/fair-play/list-suspects.server";
import { patternOf } from "~/domain/plays/fair-play/signs";
import { leaderboard } from "~/domain/plays/leaderboard.server";
import { recordText, resultsOf } from "~/domain/prizes/draws/draw-results.server";
import { drawsAtSlug } from "~/domain/prizes/draws/find-draw.server";
import { readRecord, verifyDraw } from "~/domain/prizes/draws/verify-draw";
import { DAY, SECOND } from "~/platform/clock";
import { DRAW_DATE, DRAW_DUE } from "../support/draws";
import { env, HOME, live, SCRIPT, withChecks } from "../support/fair-play";
import { connectedWorld } from "../support/integrations";
import { campaignWithMail, rulesForm } from "../support/mail-world";
import { from, people, restartUntilPerfect, spinAll, throwAway } from "../support/scripted-entrant";
import { addMember, addOwner, prize } from "../support/seed";
import { pageAt, post, startPlay, wordsOf } from "../support/visitor";

describe("a script on one network", () => {
  test("gets ten prizes, leaves half the stock, is told why, and the owner is mailed once", async () => {
    const world = withChecks(await campaignWithMail({ env, prizes: [prize({ quantity: 40 })] }));
    const { url, awards, taken, look, groups, concern, smtp, dump, rows } = world;
    const plays = await spinAll(url, throwAway(50), SCRIPT);
    expect(awards()).toEqual({ released: 10, held: 10 });
    expect(taken()).toBe(20);
    const [{ code }] = rows("select code from awards where status = 'held'");
    expect(await plays[10].words()).toMatch(/Being checked.*Many prizes have gone to your network/);
    expect(await plays[10].html()).not.toContain(code);
    expect(await plays[49].words()).toContain("Free coffee could not be reserved for you");
    expect(wordsOf(await pageAt(`${url}/terms`))).toContain("After 10 wins from one network within 24 hours");

    await spinAll(url, ["ana@example.com"], HOME);
    expect(awards().released).toBe(11);
    await look();
    await spinAll(url, throwAway(5, 50), SCRIPT);
    await look();
    expect(groups()).toMatchObject([{ kind: "network", entries: 55, unreserved: 35 }]);
    expect(groups()[0].signs).toEqual(["wins", "burst", "pattern", "disposable", "timing"]);
    expect(concern().text).toMatch(/^55 suspicious entries wait for your check/);
    expect(smtp.mails.filter(({ subject }) => subject.includes("needs your attention"))).toHaveLength(1);
    expect(smtp.mails.filter(({ recipients }) => recipients[0].startsWith("bot"))).toHaveLength(10);
    expect(dump()).not.toContain("203.0.113");
  });

  test.each([
    ["a header that hides it from the analytics", { ...SCRIPT, purpose: "prefetch" }, {}],
    ["the form on the first screen", SCRIPT, { leadForm: { position: "start" } }],
  ])("does not get more with %s", async (_, headers, details) => {
    const { url, awards } = await live(details);
    if (details.leadForm)
      for (const email of throwAway(12)) await post(url, { name: "Bot", email, terms: "on" }, headers);
    else await spinAll(url, throwAway(12), headers);
    expect(awards()).toEqual({ released: 10, held: 2 });
  });

  test("does not get ten more on the next day, unless it was released", async () => {
    const { url, awards, pass, decide } = await live({ rules: { networkWins: 2 } });
    await spinAll(url, throwAway(3), SCRIPT);
    pass(2 * DAY);
    await spinAll(url, throwAway(1, 3), SCRIPT);
    expect(awards()).toEqual({ released: 2, held: 2 });
    await decide("released");
    pass(2 * DAY);
    await spinAll(url, throwAway(3, 4), SCRIPT);
    expect(awards()).toEqual({ released: 6, held: 1 });
  });

  test("is disqualified in one step, and an undo gives back what has not gone to others", async () => {
    const world = await live({ prizes: [prize({ quantity: 24 })] });
    const { url, awards, taken, decide, rows, concern, on } = world;
    const plays = await spinAll(url, throwAway(14), SCRIPT);
    const codes = rows("select code from awards");
    await decide("disqualified");
    expect([awards(), taken(), concern()]).toEqual([{ revoked: 12 }, 0, undefined]);
    expect(await plays[0].words()).toContain("Disqualified in a check for automated entries");
    expect(await plays[13].words()).toContain("This entry was disqualified");
    expect(listLeads(...on, { page: 1, search: "disqualified" }).page.total).toBe(14);
    await expect(decide("released")).rejects.toThrow("Undo that first");

    for (const [i, email] of people(13).entries()) await spinAll(url, [email], from(`198.51.100.${i}`));
    await decide("none");
    expect([awards(), taken()]).toEqual([{ released: 23, held: 1, revoked: 1 }, 24]);
    expect(rows("select code from awards limit 12")).toEqual(codes);
    expect(await pageAt(url)).toContain("All prizes");
    expect(rows("select count(*) as n from audit_log where kind = 'suspects.decided'")).toEqual([{ n: 2 }]);

    await decide("released");
    expect(await plays[13].words()).toContain("Free coffee could no longer be given");
  });

  test("loses its tickets: its drawn wins wait, pass on, and the record still holds", async () => {
    const draw = (details) => prize({ drawType: "draw", quantity: 2, ...DRAW_DATE, ...details });
    const world = await live({ prizes: [draw(), draw({ name: "Bike", drawDate: "2027-02-02T12:00" })] });
    const { url, look, setClock, decide, rows, context, campaign } = world;
    const winners = (status) =>
      rows("select email from awards join leads on leads.id = lead_id where status = ?", status).map(
        ({ email }) => email.slice(0, 3),
      );
    await spinAll(url, throwAway(30), SCRIPT);
    await spinAll(url, ["ana@example.com", "ben@example.com"], HOME);
    await look();
    setClock(DRAW_DUE);
    await look();
    expect(winners("held")).toContain("bot");
    expect(winners("released")).not.toContain("bot");

    await decide("disqualified");
    setClock("2027-02-02T12:00:00Z");
    await look();
    expect(winners("released").sort()).toEqual(["ana", "ana", "ben", "ben"]);
    const records = await Promise.all(
      drawsAtSlug(context, campaign.slug).map(async (each) =>
        readRecord(await text(recordText(context, resultsOf(each)))),
      ),
    );
    expect(records.flatMap(verifyDraw)).toEqual([]);
    expect(records[1].tickets.filter(({ excluded }) => excluded === "disqualified")).toHaveLength(30);
  });

  test("that restarts Memory at each miss cannot fill the leaderboard", async () => {
    const leadForm = { position: "after", showsLeaderboard: true };
    const world = await live({ gameId: "memory", gameSettings: { pairs: 2 }, leadForm });
    const { url, rows, pass, context, campaign, look, groups, decide } = world;
    const stateOf = (token) => JSON.parse(rows("select state from plays where token = ?", token)[0].state);
    const places = () => leaderboard(context, campaign.id, "").length;
    const plays = [];
    for (const email of throwAway(10)) {
      plays.unshift(await restartUntilPerfect(url, stateOf, () => pass(200), SCRIPT));
      await plays[0].enter(email);
    }
    const [{ ranked }] = rows("select count(lead_id) as ranked from plays where id <= 5");
    expect(places()).toBe(ranked);
    expect(ranked).toBeLessThan(5);
    expect(await plays[0].words()).toContain("This game is not ranked");
    expect(await (await startPlay(url, SCRIPT)).words()).toContain("This game is not ranked");
    expect(await (await startPlay(url, HOME)).words()).not.toContain("not ranked");
    expect(wordsOf(await pageAt(`${url}/terms`))).toContain("the first 5 are ranked");

    await look();
    expect(groups()).toMatchObject([{ entries: 10, signs: expect.arrayContaining(["tries"]) }]);
    const after = [];
    for (const verdict of ["released", "none", "disqualified", "none"]) {
      await decide(verdict);
      after.push(places());
    }
    expect(after).toEqual([10, ranked, 0, ranked]);
  });
});

describe("a crowd on one Wi-Fi", () => {
  test("all 300 get in, and one step gives them their prizes", async () => {
    const { url, awards, decide, groups, rows } = await live({ prizes: [prize({ quantity: 400 })] });
    const emails = people(301);
    const replies = await Promise.all(
      emails.slice(1).map(async (email) => (await startPlay(url, HOME)).enter(email)),
    );
    expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([303]));
    expect(awards()).toEqual({ released: 10, held: 190 });
    await decide("released");
    expect(awards()).toEqual({ released: 300 });
    expect(rows("select id from jobs where kind = 'winner-mail'")).toHaveLength(300);
    await spinAll(url, emails.slice(0, 1), HOME);
    expect([awards(), groups().length]).toEqual([{ released: 301 }, 1]);
  });

  test.each(["event", "kiosk"])("is neither held nor reported at its %s", async (where) => {
    const world = await live({ rules: where === "event" && { networks: "event" } });
    const { on, pass, context, look } = world;
    setFairLink(...on, "kiosk", true);
    const kiosk = new URL(
      new URL(fairLinkOf(context, getCampaign(...on, "view"), "kiosk")).pathname,
      world.url,
    );
    for (const email of people(25)) {
      const play = await startPlay(where === "kiosk" ? kiosk.href : world.url, HOME);
      pass(5 * SECOND);
      await play.enter(email);
    }
    await look();
    expect([world.awards(), world.groups()]).toEqual([{ released: 25 }, []]);
  });

  test("can be told from a script one by one", async () => {
    const { url, on, groups, awards, decide, rows, look } = await live({ rules: { networkWins: 1 } });
    await spinAll(url, [...throwAway(2), "ana@example.com"], HOME);
    await look();
    releaseEntry(...on, groups()[0].id, rows("select max(id) as id from plays")[0].id);
    await decide("disqualified");
    expect(awards()).toEqual({ released: 1, revoked: 2 });
  });
});

test("a campaign without the limits holds nothing and says nothing of them, but warns", async () => {
  const { url, awards, look, concern } = await live({ rules: { networks: "unlimited" } });
  await spinAll(url, throwAway(25), SCRIPT);
  await look();
  expect(awards()).toEqual({ released: 25 });
  expect(await pageAt(`${url}/terms`)).not.toContain("network");
  expect(concern()).toMatchObject({ isMailed: true, text: expect.stringMatching(/a burst.*no limits/) });
});

test.each([
  ["pattern", (i) => `win.${i}x${i}@example.org`, 5 * SECOND],
  ["disposable", (i) => people(12)[i].replace("example.com", "mailinator.com"), 5 * SECOND],
  ["timing", (i) => people(12)[i], 100],
  [undefined, (i) => people(12)[i], 5 * SECOND],
])("entries from many networks are grouped by %s", async (kind, emailOf, wait) => {
  const { url, pass, look, groups } = await live();
  for (let i = 0; i < 12; i++) {
    const play = await startPlay(url, from(`198.51.100.${i}`));
    pass(wait);
    await play.enter(emailOf(i));
  }
  await look();
  expect(groups()).toMatchObject(kind ? [{ kind, signs: [kind], entries: 12 }] : []);
});

test.each([
  ["Bot17@Example.com", "bot#@example.com"],
  ["ana+shop@example.com", "ana+#@example.com"],
  ["win-a8f3k2@example.com", "win-#@example.com"],
  ["ana.roth@example.com", undefined],
  ["123456@qq.com", undefined],
])("the pattern of %s is %s", (email, pattern) => {
  expect(patternOf(email)).toBe(pattern);
});

test("webhooks, Slack and a mailing list hear of each verdict, and of no code that was never released", async () => {
  const world = withChecks(await connectedWorld({ env }));
  const { on, connect, decide, look, log, rows, services, campaign } = world;
  updateEntryRules(...on, rulesForm({ networkWins: 1 }));
  const [hook, list] = [await connect("webhook"), await connect("mailchimp")];
  await connect("slack");
  const url = `${await world.serve()}/c/${campaign.slug}`;
  for (const email of throwAway(2)) await (await startPlay(url, SCRIPT)).enter(email, { marketing: "on" });
  for (const verdict of ["disqualified", "none", "disqualified"]) {
    await decide(verdict);
    for (let i = 0; i < 3; i++) await look();
  }
  const count = (id, event) => log(id).filter((row) => row.event === event).length;
  for (const id of [hook, list])
    expect([count(id, "Entry disqualified"), count(id, "Disqualification undone")]).toEqual([4, 2]);
  const sent = JSON.stringify(services.requests);
  const [released, held] = rows("select code from awards order by id");
  expect([sent.includes(released.code), sent.includes(held.code)]).toEqual([true, false]);
  expect(sent).toContain("Spring wheel: Disqualified");
  expect(sent).toMatch(/Disqualified in <[^>]+>: 2 suspicious entries/);
});

test("a verdict needs the right to edit, names the right to see them, and an erasure takes the network's mark", async () => {
  const { url, context, owner, campaign, groups, rows, decide, awards } = await live({
    rules: { networkWins: 1 },
  });
  await spinAll(url, throwAway(2), SCRIPT);
  const [group] = groups();
  const reader = addMember(context, owner, { type: "deputy", readOnly: true, seesPersonalData: false });
  for (const actor of [reader, addOwner(context)])
    await expect(decideGroup(context, actor, campaign.id, group.id, "released")).rejects.toThrow();
  expect(entriesOfGroup(context, reader, group, 1).rows).toMatchObject([{ name: null, email: null }]);

  await decide("disqualified");
  const entrant = entrantById(context, 2);
  expect(describeEntry(context, entrant).game.checkForScripts).toMatchObject({ verdict: "disqualified" });
  eraseLead(context, entrant.lead);
  await decide("none");
  expect(awards()).toEqual({ released: 1, revoked: 1 });
  expect(rows("select id from plays where network_mark is null")).toEqual([{ id: 2 }]);
});
