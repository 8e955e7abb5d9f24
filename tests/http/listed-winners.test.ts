import SQLite from "better-sqlite3";
import { expect, test } from "vitest";
import { removeSection } from "~/domain/builder/editor/edit-sections.server";
import { eraseLead } from "~/domain/leads/erase-lead.server";
import { entrantById } from "~/domain/leads/find-leads.server";
import { deadLink, signedLink } from "~/domain/leads/lead-links.server";
import { describeEntry } from "~/domain/leads/personal-data.server";
import { takeOffList } from "~/domain/leads/winner-listing.server";
import { winnerMail } from "~/domain/mail/winner-mail.server";
import { redemptionUrl, winnerPagePath } from "~/domain/prizes/awards/award-links";
import { awardPrize } from "~/domain/prizes/awards/award-prize.server";
import { endAward } from "~/domain/prizes/awards/award-status.server";
import { winById } from "~/domain/prizes/awards/find-award.server";
import { DAY } from "~/platform/clock";
import { auditRows } from "../support/audit";
import { open } from "../support/sections-world";
import { prize } from "../support/seed";
import { pageAt, post } from "../support/visitor";

test("a winner is named only after ticking the box, under a name of their choice, until they take it back", async () => {
  const { add, words, win } = await open();
  const { play, page, agree } = await win();
  expect((await play.html()) + (await pageAt(page))).not.toContain("Appear among");
  await agree("Too early");
  add("winners");
  expect(await (await win("ben@example.com")).play.words()).toContain("Appear among the winners");
  expect(await pageAt(page)).not.toMatch(/checked=|Ana/);

  const unticked = await post(page, { name: "Anni" });
  expect(unticked.status).toBe(400);
  expect(await unticked.text()).toMatch(/value="Anni".*Tick the box/);
  for (const name of ["", "spam.example", "079 555 01 42", "a@b", "<b>A</b>", "A".repeat(31)])
    expect((await agree(name)).status, name).toBe(400);
  expect(await words()).not.toContain("Among the winners");

  await agree(" Zoë  d’A. ");
  expect(await words()).toContain("Among the winners Zoë d’A. Free coffee");
  await post(page, { withdraw: "on" });
  expect(await words()).not.toContain("Among the winners");
  await agree("Zoë");
  expect(await words()).toContain("Zoë Free coffee");
});

test("the token in the QR code opens the prize, but neither shows nor changes the listing", async () => {
  const { context, url, add, win, words, rows } = await open();
  add("winners");
  const { play, award, page, agree } = await win();
  const key = new URL(page).searchParams.get("key");
  expect(await play.html()).toContain(`${page.slice(page.indexOf("/c/"))}#listing`);
  expect(redemptionUrl(context, winById(context, award.id))).not.toContain(key);
  const linkIn = (linkTo) => winnerMail(context, winById(context, award.id), linkTo).text;
  expect([signedLink, deadLink].map((linkTo) => linkIn(linkTo).includes(key))).toEqual([true, false]);
  context.db.$client.exec(`update awards set claim_by = ${context.now() + DAY}`);

  const scanned = `${url}/win/${award.token}`;
  for (const link of [scanned, `${scanned}?key=${"0".repeat(key.length)}`])
    expect((await post(link, { name: "Till", agrees: "on" })).status).toBe(404);
  expect(await words()).not.toContain("Till");
  await agree("Anni");
  expect((await post(scanned, { withdraw: "on" })).status).toBe(404);
  expect(await words()).toContain("Anni");

  expect(await pageAt(`${page}.`)).toContain("Take my name off");
  for (const link of [scanned, `${url}/redeem/${award.token}`])
    expect(await pageAt(link)).not.toMatch(new RegExp(`Anni|Appear among|${key}`));
  const claimAt = async (link) => new URL((await post(link)).headers.get("location"), url).href;
  expect(await claimAt(scanned)).toBe(scanned);
  expect(rows("select claimed_at from awards")).toEqual([{ claimed_at: context.now() }]);
  expect(await claimAt(page)).toBe(page);
});

test("the result invites a winner only while their page has the form", async () => {
  const { context, owner, id, add, win } = await open();
  const { play, award, agree } = await win();
  const isInvited = async () => (await play.words()).includes("Appear among");
  add("winners");
  expect(await isInvited()).toBe(true);
  const later = await win("ben@example.com");
  await agree("Anni");
  expect(await isInvited()).toBe(false);
  takeOffList(context, owner, id, award.id);
  expect(await isInvited()).toBe(false);
  removeSection(context, owner, id, "winners");
  expect(await later.play.words()).not.toContain("Appear among");
});

test("taking a name off is in the audit log, once and without the name", async () => {
  const { context, owner, id, add, win } = await open();
  add("winners");
  const { award, agree } = await win();
  await agree("Anni");
  const before = auditRows(context).length;
  for (const _ of [1, 2]) takeOffList(context, owner, id, award.id);
  expect(auditRows(context).slice(before)).toMatchObject([
    {
      membershipId: owner.membershipId,
      campaignId: id,
      text: 'Took the name of the winner of award 1 of "Free coffee" off the page.',
    },
  ]);
});

test("a name can be taken back after its section has gone", async () => {
  const { context, owner, id, add, win, rows } = await open();
  add("winners");
  const { page, agree } = await win();
  await agree("Ana");
  removeSection(context, owner, id, "winners");
  expect(await pageAt(page)).toContain("Take my name off");
  await post(page, { withdraw: "on" });
  expect(rows("select listed_as, listed_at from leads")).toEqual([{ listed_as: null, listed_at: null }]);
});

test.each([
  ["revoked", ({ context }, award) => endAward(context, award.id, "revoked", "other")],
  ["erased", ({ context }, award) => eraseLead(context, winById(context, award.id).lead)],
  ["taken off by the team", ({ context, owner, id }, award) => takeOffList(context, owner, id, award.id)],
  ["not claimed in time", ({ context }) => context.db.$client.exec("update awards set claim_by = 1")],
])("a winner who is %s leaves the page at once, and cannot come back", async (_, end) => {
  const world = await open();
  world.add("winners");
  const { award, agree } = await world.win();
  await agree("Anni");
  expect(await world.words()).toContain("Anni");
  end(world, award);
  expect(await world.words()).not.toContain("Anni");
  await agree("Anni");
  expect(await world.words()).not.toContain("Anni");
});

test("the agreement is in the person's export, and an erasure leaves nothing of it", async () => {
  const { context, add, win, rows } = await open();
  add("winners");
  const { award, agree } = await win();
  await agree("Anni");
  const entrant = entrantById(context, award.lead_id);
  expect(describeEntry(context, entrant).amongTheWinners).toEqual({
    shownAs: "Anni",
    agreedAt: "2027-01-15T10:00:00.000Z",
  });
  eraseLead(context, entrant.lead);
  expect(rows("select listed_as, listed_at from leads")).toEqual([{ listed_as: null, listed_at: null }]);
});

test("an agreement does not cover a later prize", async () => {
  const { context, url, add, win, words, rows, pass } = await open({
    prizes: [prize(), prize({ name: "Car", drawType: "draw" })],
  });
  add("winners");
  const { award, agree } = await win();
  await agree("Anni");
  pass(DAY);
  const [{ id: prizeId }] = rows("select id from prizes where name = 'Car'");
  const car = awardPrize(context, {
    prizeId,
    leadId: award.lead_id,
    playId: award.play_id,
    isInstant: false,
  });
  expect(await words()).toContain("Among the winners Anni Free coffee Terms");
  await post(url + winnerPagePath(context, car), { name: "Anni", agrees: "on" });
  expect(await words()).toContain("Among the winners Anni Car Anni Free coffee");
});

test("the latest twelve are shown, also those that another process has added, and a gap is filled", async () => {
  const { context, add, win, words, rows } = await open({ prizes: [prize({ quantity: 20 })] });
  add("winners");
  for (let i = 0; i < 13; i++) await win(`player${i}@example.com`);
  const names = async () => (await words()).match(/(?<=Name )\w/g)?.join("");
  expect(await names()).toBeUndefined();
  const other = new SQLite(context.db.$client.name);
  other.exec("update leads set listed_as = 'Name ' || char(96 + id), listed_at = created_at").close();
  expect(await names()).toBe("mlkjihgfedcb");
  endAward(context, rows("select max(id) as id from awards")[0].id, "revoked", "other");
  expect(await names()).toBe("lkjihgfedcba");
});
