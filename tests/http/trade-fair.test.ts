import { expect, test } from "vitest";
import { flushActivity } from "~/domain/analytics/note-activity.server";
import { saveSection } from "~/domain/builder/editor/edit-sections.server";
import { pauseCampaign } from "~/domain/builder/publish-campaign.server";
import { fairLinkOf, setFairLink } from "~/domain/campaigns/fair-links.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { qrSvg } from "~/domain/campaigns/qr-code.server";
import { entryRulesSchema } from "~/domain/leads/entry-rules-schema";
import { erasePerson } from "~/domain/leads/person.server";
import { updateEntryRules } from "~/domain/leads/update-entry-rules.server";
import { agreeToListing } from "~/domain/leads/winner-listing.server";
import { liveStage } from "~/domain/plays/live-stage.server";
import { playThrough } from "~/domain/plays/play-through";
import { winnerPageUrl } from "~/domain/prizes/awards/award-links";
import { awardByToken } from "~/domain/prizes/awards/find-award.server";
import { MINUTE, SECOND } from "~/platform/clock";
import { addCampaign, prize } from "../support/seed";
import { enterAndSpin, pageAt, post, startPlay, wordsOf } from "../support/visitor";
import { newWorld } from "../support/world";

const TABLET = {
  "user-agent":
    "Mozilla/5.0 (iPad; CPU OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Version/17.5 Mobile/15E148 Safari/604.1",
};

async function atFair(details = {}, env = {}) {
  const world = newWorld({ env });
  const { context, owner } = world;
  const { id, slug } = addCampaign(context, owner, details);
  const edit = (operation, ...values) => operation(context, owner, id, ...values);
  const origin = await world.serve();
  function open(link) {
    edit(setFairLink, link, true);
    return origin + new URL(fairLinkOf(context, edit(getCampaign, "view"), link)).pathname;
  }
  return {
    ...world,
    slug,
    edit,
    open,
    url: `${origin}/c/${slug}`,
    kiosk: open("kiosk"),
    screen: open("screen"),
  };
}

const refreshIn = (html) =>
  /<noscript><meta http-equiv="refresh" content="([^"]*)"/.exec(html)[1].split(";url=");
const goesTo = async (url) => (await fetch(url, { redirect: "manual" })).headers.get("location");

test("a winner takes the prize along, and once the kiosk has returned, the history shows nothing", async () => {
  const { kiosk, context, slug, rows } = await atFair({ leadForm: { position: "start" } });
  expect(await pageAt(kiosk)).not.toContain('name="email"');
  const play = await startPlay(kiosk);
  const form = await play.html();
  expect(new Set(form.match(/(?<=autocomplete=")[^"]*/gi))).toEqual(new Set(["off"]));
  await play.enter("ana@example.com");
  expect((await fetch(`${play.url}/prize.svg`)).status).toBe(404);
  await play.move();

  const result = await play.html();
  const win = awardByToken(context, slug, rows("select token from awards")[0].token);
  expect(result).toContain(win.award.code);
  expect(await pageAt(`${play.url}/prize.svg`)).toBe(await qrSvg(winnerPageUrl(context, win, true)));
  const [seconds, leave] = refreshIn(result);
  expect(Number(seconds)).toBeLessThan(70);
  const start = new URL(kiosk).pathname;
  expect(await goesTo(new URL(leave, kiosk))).toBe(start);
  expect(await goesTo(play.url)).toBe(start);
  expect((await play.enter("ana@example.com")).headers.get("location")).toBe(start);
  expect((await fetch(`${play.url}/prize.svg`)).status).toBe(404);
});

test("a result that the tablet never left is gone after five minutes, and the terms end no play", async () => {
  const { kiosk, pass } = await atFair();
  const play = await enterAndSpin(kiosk, "ana@example.com");
  const terms = await pageAt(`${kiosk}/terms?play=${play.url.split("/").at(-1)}`);
  expect(refreshIn(terms)[1]).toBe(new URL(kiosk).pathname);
  expect(await goesTo(play.url)).toBeNull();
  pass(5 * MINUTE + 1);
  expect(await goesTo(play.url)).toBe(new URL(kiosk).pathname);
});

test("each player is a new visitor, past the network's limit, and the idle start page is no visit", async () => {
  const { kiosk, url, context, rows } = await atFair({}, { ENTRIES_PER_MINUTE: "1" });
  for (let i = 0; i < 12; i++) {
    await pageAt(kiosk, TABLET);
    await pageAt(kiosk, TABLET);
    expect((await (await startPlay(kiosk, TABLET)).enter(`guest${i}@example.com`)).status).toBe(303);
  }
  await flushActivity(context);
  expect(rows("select count(*) as visits from visits")).toEqual([{ visits: 12 }]);
  expect(rows("select count(distinct visitor) as visitors from visitor_sessions")).toEqual([
    { visitors: 12 },
  ]);
  expect(rows("select distinct source from leads")).toEqual([{ source: "kiosk" }]);
  const statuses = [];
  for (let i = 0; i < 12; i++) statuses.push((await post(url)).status);
  expect(statuses).toContain(429);
});

test("a returning player plays at the kiosk by their address, and it remembers nobody", async () => {
  const { kiosk, url, context, edit, rows } = await atFair();
  context.sendMail = async () => {};
  edit(updateEntryRules, entryRulesSchema.parse({ limit: "returning", plays: 3 }));
  await enterAndSpin(url, "ana@example.com");
  for (const email of ["ana@example.com", "ben@example.com"]) {
    const play = await startPlay(kiosk);
    expect(await play.html()).not.toContain('name="remember"');
    const reply = await play.enter(email, { remember: "on" });
    expect([reply.status, reply.headers.get("set-cookie")]).toEqual([303, null]);
    await play.move();
    const result = await play.html();
    expect(result).not.toContain("/me/");
    expect(result).not.toContain(rows("select code from awards order by id")[0].code);
  }
  expect(rows("select count(*) as n from leads")).toEqual([{ n: 2 }]);
});

test.each(["kiosk", "screen"])("a revoked %s link stays dead, and opens no other campaign", async (link) => {
  const { edit, open, context, owner, slug } = await atFair();
  const url = open(link);
  const other = addCampaign(context, owner, { name: "Other" });
  expect((await fetch(url.replace(slug, other.slug))).status).toBe(404);
  edit(setFairLink, link, false);
  expect((await fetch(open(link))).status).toBe(200);
  expect((await fetch(url)).status).toBe(404);
});

test("the big screen tells a win after its game has, and names only a winner who has agreed", async () => {
  const { screen, url, context, slug, rows, pass, edit, owner } = await atFair({
    prizes: [prize({ name: "Kite" })],
  });
  edit(saveSection, { id: "won", kind: "winners", place: "under", title: "Winners" });
  const wins = async () => wordsOf(/<ol[\s\S]*<\/ol>/.exec(await pageAt(screen, TABLET))?.[0] ?? "").trim();
  await enterAndSpin(url, "ana@example.com");
  await (await startPlay(url)).enter("unspun@example.com");
  expect(await wins()).toBe("");
  pass(10 * SECOND);
  expect(await wins()).toBe("Kite 1 minute ago");
  const win = awardByToken(context, slug, rows("select token from awards order by id")[0].token);
  agreeToListing(context, win, { name: "Annie", agrees: true });
  expect(await wins()).toBe("Kite Annie 1 minute ago");
  erasePerson(context, owner, "ana@example.com");
  expect(await wins()).toBe("Kite 1 minute ago");

  expect(refreshIn(await pageAt(screen))).toEqual(["10"]);
  expect(await pageAt(`${screen}/qr.svg`)).toBe(
    await qrSvg(`${context.settings.publicUrl}/c/${slug}?src=qr`),
  );
  edit(pauseCampaign);
  expect(await pageAt(screen)).not.toContain("qr.svg");
  await flushActivity(context);
  expect(rows("select * from visits")).toEqual([]);
});

test.each([
  [true, /Leaderboard.* Mara K\./],
  [false, /^(?!.*Mara).*Prizes Free coffee/],
])("with the leaderboard turned to %s, the big screen shows %s", async (showsLeaderboard, shown) => {
  const prizes = [prize({ drawType: "draw" })];
  const { screen, context, slug, pass } = await atFair({
    gameId: "memory",
    prizes,
    leadForm: { showsLeaderboard },
  });
  const stage = liveStage(context, slug);
  const entry = { name: "Mara Keller", email: "mara@example.com", terms: true, marketing: false };
  await playThrough(stage, await stage.start(), { entry, random: context.random, think: () => pass(2000) });
  expect(wordsOf(await pageAt(screen))).toMatch(shown);
});
