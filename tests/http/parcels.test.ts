import { expect, test } from "vitest";
import { pastedFile } from "~/domain/basics/sheets/read-sheet.server";
import { concernsOf } from "~/domain/builder/attention/attention.server";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { erasePerson, exportPerson } from "~/domain/leads/person.server";
import { correctAddress } from "~/domain/mail/correct-address.server";
import { redeemAward, revokeAward } from "~/domain/prizes/awards/manage-awards.server";
import { updatePrize } from "~/domain/prizes/catalogue/save-prize.server";
import { importParcels, previewParcels } from "~/domain/prizes/handover/import-parcels.server";
import { exportShippingList, sendParcel } from "~/domain/prizes/handover/parcels.server";
import { DAY, HOUR } from "~/platform/clock";
import { DRAW_DATE, DRAW_DUE } from "../support/draws";
import { ADDRESS, csvOf, worldWith } from "../support/handover-world";
import { addMember, prize } from "../support/seed";
import { enterAndSpin, pageAt, post, wordsAt } from "../support/visitor";

test("a parcel's winner is shown no code, gives an address, and is mailed the tracking link once", async () => {
  const { win, smtp, runJobsAfter, pageOf, url, on, subjectsFor, context, owner } = await worldWith({
    handover: "post",
  });
  const { play, award, page } = await win();
  await runJobsAfter();
  const [mail] = smtp.mails;
  for (const shown of [await pageAt(play), await pageAt(page), mail.html, mail.text]) {
    expect(shown).not.toContain(award.code);
    expect(shown).toContain("Enter your address by 29 January 2027");
  }
  expect(mail.attachments.map(({ filename }) => filename)).not.toContain("qr.png");
  expect((await fetch(`${url}/redeem/${award.token}`)).status).toBe(404);
  expect(await wordsAt(`${url}/terms`)).toContain("To be claimed within 14 days of the win");

  expect((await post(pageOf(award, false), ADDRESS)).status).toBe(404);
  await post(page);
  expect(() => sendParcel(...on, award.id, "")).toThrow("has no address yet");
  const refused = await post(page, { ...ADDRESS, ship_postcode: "", ship_phone: "soon" });
  expect(refused.status).toBe(400);
  expect((await refused.text()).match(/aria-invalid="true"|value="=Seeweg 7"/g)).toHaveLength(3);
  expect((await post(page, ADDRESS)).status).toBe(303);
  expect(await wordsAt(page)).toContain("8001 Zürich");
  expect(await pageAt(pageOf(award, false))).not.toContain("Zürich");
  const concerns = () => concernsOf(context, getCampaign(...on, "view"), owner).map((each) => each.text);
  expect(concerns()).toEqual(["1 parcel is ready to be sent."]);
  expect(await csvOf(exportShippingList(...on))).toContain(
    `"Zoë Müller","'=Seeweg 7","","8001","Zürich","","CH"`,
  );
  expect(() => redeemAward(...on, award.id)).toThrow("Mark it as sent");

  const link = "https://carrier.example/track?id=1&x=2";
  expect([1, 2].map(() => sendParcel(...on, award.id, link))).toEqual([true, false]);
  await runJobsAfter(20 * DAY);
  expect(subjectsFor()).toEqual(["You won: Free coffee", "Your prize has been sent: Free coffee"]);
  expect(smtp.mails[1].text).toContain(link);
  expect(await wordsAt(page)).toContain("Track the parcel");
  expect(await pageAt(pageOf(award, false))).not.toContain("carrier.example");
  expect((await post(page, { ...ADDRESS, ship_city: "Bern" })).status).toBe(409);
  expect(() => revokeAward(...on, award.id, "mistake")).toThrow();
  expect(concerns()).toEqual([]);
});

test("a returning player's parcel has one strong button, which is for the address", async () => {
  const { win, on } = await worldWith({ handover: "post" });
  changeCampaign(...on, ({ entryRules }) => ({
    entryRules: { ...entryRules, returning: { plays: 1, per: "day", reminderHour: null } },
  }));
  const { play } = await win();
  const html = await pageAt(play);
  expect(html).toContain("/me/");
  expect(html.match(/class="button"[^>]*/g)).toEqual([expect.not.stringContaining("/me/")]);
});

test("without an address there is one reminder, and then the parcel passes to the next in its draw", async () => {
  const world = await worldWith({ handover: "post", drawType: "draw", quantity: 1, ...DRAW_DATE });
  const { url, runJobsAfter, awards, smtp, pageOf } = world;
  for (const name of ["ana", "ben"]) await enterAndSpin(url, `${name}@example.com`);
  world.setClock(DRAW_DUE);
  const days = [];
  for (let day = 0; day <= 15; day++) {
    await runJobsAfter(day ? DAY : 0);
    await runJobsAfter();
    while (days.length < smtp.mails.filter(({ subject }) => !/sold out/i.test(subject)).length)
      days.push(day);
  }
  const [first, second] = awards();
  expect([first.status, first.reason, second.status]).toEqual(["expired", "unclaimed", "released"]);
  expect(days).toEqual([0, 11, 14]);
  expect(smtp.mails[1].subject).toBe("Your address is still missing: Free coffee");
  expect(smtp.mails[2].recipients).not.toEqual(smtp.mails[0].recipients);
  expect((await post(pageOf(first), ADDRESS)).status).toBe(409);
  expect(world.dump()).not.toContain("Seeweg");
});

test("a reminder waits for a date that was put off, and for the first mail", async () => {
  const terms = { handover: "post", claimBy: "2027-03-01T12:00" };
  const { win, runJobsAfter, on, prizeId, subjectsFor, setClock } = await worldWith(terms);
  await win();
  await runJobsAfter();
  updatePrize(...on, prizeId, prize({ ...terms, claimBy: "2027-04-01T12:00" }));
  for (const [day, count] of [
    ["03-02", 1],
    ["03-29", 1],
    ["03-30", 2],
    ["03-31", 2],
  ]) {
    setClock(`2027-${day}T00:00Z`);
    await runJobsAfter(0);
    expect(subjectsFor(), day).toHaveLength(count);
  }
});

test("the address is in the person's export, outlasts retention until it is sent, and goes with an erasure", async () => {
  const world = await worldWith({ handover: "post" }, { rules: { retentionDays: 1 } });
  const { win, context, owner, dump, on, awards, runJobsAfter } = world;
  const [ana, ben] = [await win(), await win("ben@example.com")];
  await post(ana.page, ADDRESS);
  await post(ben.page, { ...ADDRESS, ship_street: "Bergweg 1" });
  expect(JSON.stringify(exportPerson(context, owner, "ana@example.com"))).toContain("Seeweg 7");
  erasePerson(context, owner, "ben@example.com");
  expect(awards()[1].status).toBe("expired");
  expect((await post(ben.page, { ...ADDRESS, ship_street: "Bergweg 1" })).status).toBe(409);
  expect(dump()).not.toContain("Bergweg");

  await runJobsAfter(200 * DAY);
  expect(dump()).toContain("Seeweg");
  sendParcel(...on, ana.award.id, "https://carrier.example/1");
  await runJobsAfter();
  await runJobsAfter(DAY + HOUR);
  expect(dump()).not.toMatch(/Seeweg|carrier\.example/);
});

test("a corrected e-mail address ends the link with which a stranger could redirect the parcel", async () => {
  const { win, on, awards, pageOf } = await worldWith({ handover: "post" });
  const { award, page } = await win();
  await correctAddress(...on, award.id, "anna@example.com");
  expect((await post(page, ADDRESS)).status).toBe(404);
  expect((await post(pageOf(awards()[0]), ADDRESS)).status).toBe(303);
});

test("a shipping list that comes back asks about its doubtful rows, and mails nobody twice", async () => {
  const { win, on, awards, runJobsAfter, smtp, context, owner } = await worldWith({ handover: "post" });
  for (const name of ["a", "b", "c"]) await post((await win(`${name}@example.com`)).page, ADDRESS);
  await win("d@example.com");
  await runJobsAfter();
  const [header, ...lines] = (await csvOf(exportShippingList(...on))).trim().split("\r\n");
  const links = ["carrier.example/1", "", "99.12.345678"];
  const filled = lines.map((line, i) => line.replace(/""$/, links[i]));
  const file = pastedFile([header, ...filled, "4", "77"].join("\r\n"));
  await expect(importParcels(...on, file)).rejects.toThrow("Have these parcels left too? Row 3: Award 2");
  await expect(importParcels(...on, file, { no_link: "leave-out" })).rejects.toThrow(
    'Award 3: "99.12.345678"',
  );
  const answers = { no_link: "leave-out", wrong_link: "keep" };
  await expect(importParcels(...on, file, answers)).rejects.toThrow(
    "Award 4 has no address yet. Row 6: Award 77 is no parcel of this campaign.",
  );
  answers.unknown_rows = "leave-out";
  expect((await importParcels(...on, file, answers)).imported).toBe(2);
  await expect(importParcels(...on, file, answers)).rejects.toThrow("No parcel is left");
  const corrected = pastedFile("Award,Tracking link\n1,carrier.example/new\n2,carrier.example/2");
  expect((await previewParcels(...on, corrected)).review.notes).toMatchObject([
    { text: expect.stringContaining("second mail, with the new link"), rows: ["Row 2: Award 1"] },
  ]);
  await runJobsAfter();
  expect(awards().map((each) => [each.status, each.tracking_url])).toEqual([
    ["redeemed", "https://carrier.example/1"],
    ["released", null],
    ["redeemed", null],
    ["released", null],
  ]);
  expect(smtp.mails.filter(({ subject }) => subject.includes("been sent"))).toHaveLength(2);
  const blind = addMember(context, owner, { type: "deputy", seesPersonalData: false });
  expect(() => exportShippingList(context, blind, on[2])).toThrow("may not");
});
