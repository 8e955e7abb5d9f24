import { expect, test } from "vitest";
import { awardsAfter } from "~/domain/leads/follow-leads.server";
import { changePin, showAwardSettings } from "~/domain/prizes/awards/award-settings.server";
import { listWinners } from "~/domain/prizes/awards/list-winners.server";
import { redeemAward, revokeAward } from "~/domain/prizes/awards/manage-awards.server";
import { redeemWithPin } from "~/domain/prizes/awards/redeem-award.server";
import { MINUTE } from "~/platform/clock";
import { auditRows } from "../support/audit";
import { newDraw, served } from "../support/draws";
import { addCampaign, addMember } from "../support/seed";
import { enterAndSpin, pageAt, post, wordsAt, wordsOf } from "../support/visitor";

const DATES = { claimBy: "2027-03-01T12:00", validUntil: "2027-04-01T12:00" };

async function newWin(terms = {}) {
  const world = await served({ terms: { drawType: "odds", quantity: 20, ...terms } });
  const base = world.url;
  const play = await enterAndSpin(base, "ana@example.com");
  const [{ token, code }] = world.awards();
  const { pin } = showAwardSettings(world.context, world.owner, world.campaign.id);
  return {
    ...world,
    play,
    code,
    pin,
    winnerPage: `${base}/win/${token}`,
    shopPage: `${base}/redeem/${token}`,
  };
}

const statusOf = async (url, pin) => (await post(url, { pin })).status;

test("opening the links changes nothing, and of many redemptions at once only one succeeds", async () => {
  const { awards, winnerPage, shopPage, pin, context } = await newWin(DATES);
  const before = awards();
  for (const url of [winnerPage, shopPage, `${shopPage}?pin=${pin}`]) {
    const reply = await fetch(url);
    expect([reply.status, reply.headers.get("set-cookie")]).toEqual([200, null]);
  }
  expect(awards()).toEqual(before);
  const statuses = await Promise.all([1, 2, 3, 4].map(() => statusOf(shopPage, pin)));
  expect(statuses.sort()).toEqual([200, 409, 409, 409]);
  expect(
    auditRows(context).filter(({ isAutomatic, text }) => isAutomatic && text.startsWith("Redeemed award 1 ")),
  ).toHaveLength(1);
});

test("five wrong PINs lock a prize even for the right one, and a new PIN replaces the old", async () => {
  const { context, owner, campaign, shopPage, pin } = await newWin();
  expect(pin).toMatch(/^\d{6}$/);
  for (const wrong of ["", "1", "x", "12345", `${pin}0`]) expect(await statusOf(shopPage, wrong)).toBe(403);
  expect(await statusOf(shopPage, pin)).toBe(429);
  changePin(context, owner, campaign.id, "00123456");
  expect(await statusOf(shopPage, pin)).toBe(403);
  expect(await statusOf(shopPage, "0012 3456")).toBe(200);
  expect(auditRows(context).flatMap(({ text }) => (text.startsWith("Changed") ? { text } : []))).toEqual([
    { text: "Changed the redemption PIN." },
  ]);
});

test("guesses spread over many prizes are stopped at fifty", async () => {
  const { context, campaign, awards } = await newDraw({
    entrants: 11,
    terms: { drawType: "odds", quantity: 11 },
  });
  const outcomes = [];
  for (const { token } of awards())
    for (let i = 0; i < 5; i++) outcomes.push(await redeemWithPin(context, campaign.slug, token, "1"));
  expect(outcomes.indexOf("throttled")).toBe(50);
});

test("a prize is claimed by a post, and can be redeemed to the end of its last minute", async () => {
  const { winnerPage, shopPage, pin, runAt, setClock, context, owner, campaign } = await newWin(DATES);
  expect(await pageAt(winnerPage)).toContain("Claim it by 1 March 2027");
  await post(winnerPage);
  await runAt("2027-04-01T11:00:00Z");
  expect(wordsOf(await pageAt(winnerPage))).toContain("This prize was valid until 1 April 2027");
  expect(await statusOf(shopPage, pin)).toBe(409);
  expect(() => redeemAward(context, owner, campaign.id, 1)).toThrow("no longer valid");
  setClock("2027-04-01T10:00:59Z");
  expect(await pageAt(winnerPage)).toContain("Claimed.");
  expect(await statusOf(shopPage, pin)).toBe(200);
  expect(() => revokeAward(context, owner, campaign.id, 1, "mistake")).toThrow("has been redeemed");
});

test.each([
  ["Check your inbox", ({ sql }) => sql("update awards set status = 'held'")],
  ["checking this win", ({ sql }) => sql("update awards set status = 'held', needs_approval = 1")],
  [
    "Broke the rules",
    ({ context, owner, campaign }) => revokeAward(context, owner, campaign.id, 1, "broke-rules"),
  ],
  ["not claimed in time", ({ setClock }) => setClock("2027-03-01T11:01:00Z")],
  ["not claimed in time", ({ runAt }) => runAt("2027-03-01T11:01:00Z")],
  ["Already redeemed", ({ context, owner, campaign }) => redeemAward(context, owner, campaign.id, 1)],
])("no page shows the code, and the winner reads: %s", async (why, happen) => {
  const win = await newWin(DATES);
  const pages = () => Promise.all([win.play.url, win.winnerPage, win.shopPage].map((url) => pageAt(url)));
  for (const html of await pages()) expect(html).toContain(win.code);
  await happen(win);
  const [result, winners, shops] = await pages();
  expect(result + winners + shops).not.toContain(win.code);
  for (const html of [result, winners]) expect(html).toContain(why);
  expect(winners).not.toContain("QR code");
  expect(shops).toContain("Do not hand over");
  expect(await statusOf(win.shopPage, win.pin)).toBe(409);
});

test("staff read the page in their own language", async () => {
  const { shopPage } = await newWin();
  for (const [language, label] of [
    ["de-CH", "Personal-PIN"],
    ["fr", "Code PIN du personnel"],
    ["it", "PIN del personale"],
    ["ja", "Staff PIN"],
  ])
    expect(await pageAt(shopPage, { "accept-language": language })).toContain(label);
});

test("the list of winners is searched by code or address, within the member's rights", async () => {
  const { context, owner, campaign, code, enter } = await newWin();
  await enter("ben@example.com");
  const search = (actor, typed) => listWinners(context, actor, campaign.id, { page: 1, search: typed }).rows;
  for (const typed of ["ANA@", code.toLowerCase().replace("-", " ")])
    expect(search(owner, typed)).toMatchObject([{ email: "ana@example.com", code }]);
  for (const typed of ["%", "-", "'"]) expect(search(owner, typed)).toEqual([]);

  const barred = addMember(context, owner, { type: "deputy", seesPersonalData: false });
  for (const typed of ["ana@example.com", code.slice(0, 5)]) expect(search(barred, typed)).toEqual([]);
  expect(search(barred, code)).toMatchObject([{ name: "Winner 1", email: null, code: null }]);

  const reader = addMember(context, owner, { type: "deputy", readOnly: true });
  expect(showAwardSettings(context, reader, campaign.id).pin).toBeUndefined();
  expect(() => redeemAward(context, reader, campaign.id, 1)).toThrow("may not");
  expect(() => redeemAward(context, owner, addCampaign(context, owner).id, 1)).toThrow("does not exist");
});

test("a code is found by how it looks, but never in place of another", async () => {
  const { context, owner, campaign, enter, shopPage } = await newWin();
  for (const name of ["ben", "cem", "dia"]) await enter(`${name}@example.com`);
  const { $client } = context.db;
  for (const [i, code] of ["K01X-85", "AO-7", "A0-7", "W0-9"].entries())
    $client.prepare("update awards set code = ? where id = ?").run(code, i + 1);
  $client.exec(
    "insert into codes (campaign_id, prize_id, batch, code) select campaign_id, id, 1, 'WO-9' from prizes",
  );
  const barred = addMember(context, owner, { type: "deputy", seesPersonalData: false });
  const listed = (actor, search) =>
    listWinners(context, actor, campaign.id, { page: 1, search }).rows.map(({ id }) => id);
  const byApi = (code) =>
    awardsAfter(context, owner, campaign.id, { after: 0, limit: 9 }, code).rows.map(({ award }) => award.id);

  for (const [typed, ids] of [
    ["kOlx–BS\u200e", [1]],
    ["ao 7", [2]],
    ["A0-7", [3]],
    ["WO-9", []],
  ])
    expect([listed(owner, typed), listed(barred, typed), byApi(typed)], typed).toEqual([ids, ids, ids]);
  expect(listed(owner, "KOIX")).toEqual([1]);

  $client.exec("update awards set code = replace(code, '7', '1')");
  expect([listed(owner, "AO-I"), listed(barred, "AO-I")]).toEqual([[3, 2], []]);
  expect(() => byApi("AO-I")).toThrow("any of 2 codes");

  changePin(context, owner, campaign.id, "100200");
  expect(await statusOf(shopPage, "lOO ２００")).toBe(200);
});

test("a till's form that is sent again is recognised for ten minutes, and no other is", async () => {
  const { context, owner, campaign, url, awards, pass } = await served({ terms: { drawType: "odds" } });
  await enterAndSpin(url, "ana@example.com");
  const till = `${url}/redeem/${awards()[0].token}`;
  const { pin } = showAwardSettings(context, owner, campaign.id);
  const openForm = async () => ({ pin, key: (await pageAt(till)).match(/name="key" value="([^"]+)"/)[1] });
  const send = async (form) => wordsOf(await (await post(till, form)).text());
  const [ours, theirs] = [await openForm(), await openForm()];

  expect(await send(ours)).toContain("Hand over the prize now");
  expect(await send(ours)).toContain("You redeemed this a moment ago");
  for (const form of [theirs, { pin }, { ...ours, pin: "1" }])
    expect(await send(form)).toContain("Do not hand over");
  expect(await wordsAt(till)).toMatch(/Do not hand over.*Did you send the PIN yourself/);
  pass(10 * MINUTE);
  expect(await wordsAt(till)).not.toContain("Did you send the PIN yourself");
  expect(await send(ours)).toContain("Do not hand over");
});
