import { text } from "node:stream/consumers";
import fc from "fast-check";
import sharp from "sharp";
import { expect, test } from "vitest";
import { openReportLink, sharedReport } from "~/domain/analytics/report-link.server";
import { pastedFile } from "~/domain/basics/sheets/read-sheet.server";
import { writeSheet } from "~/domain/basics/sheets/write-sheet.server";
import { concernsOf } from "~/domain/builder/attention/attention.server";
import { copyCampaign } from "~/domain/builder/copy-campaign.server";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { storeUpload } from "~/domain/companies/uploads/store-upload.server";
import { erasePerson, exportPerson } from "~/domain/leads/person.server";
import { correctAddress } from "~/domain/mail/correct-address.server";
import { winnerPagePath } from "~/domain/prizes/awards/award-links";
import { changePin } from "~/domain/prizes/awards/award-settings.server";
import { claimAward } from "~/domain/prizes/awards/claim-award.server";
import { redeemAward, revokeAward } from "~/domain/prizes/awards/manage-awards.server";
import { updatePrize } from "~/domain/prizes/catalogue/save-prize.server";
import { addBranches, listBranches, removeBranch } from "~/domain/prizes/handover/branches.server";
import { importParcels, previewParcels } from "~/domain/prizes/handover/import-parcels.server";
import { exportShippingList, sendParcel } from "~/domain/prizes/handover/parcels.server";
import { exportAccounts, prizeAccounts } from "~/domain/prizes/handover/prize-accounts.server";
import { exportWinners } from "~/domain/prizes/import-export/export-prizes.server";
import { importCodes } from "~/domain/prizes/import-export/import-codes.server";
import { DAY, HOUR } from "~/platform/clock";
import { DRAW_DATE, DRAW_DUE, newDraw } from "../support/draws";
import { PDF } from "../support/files";
import { campaignWithMail } from "../support/mail-world";
import { addMember, prize } from "../support/seed";
import { enterAndSpin, pageAt, post, wordsOf } from "../support/visitor";

const ADDRESS = {
  ship_name: "Zoë Müller",
  ship_street: "=Seeweg 7",
  ship_postcode: "8001",
  ship_city: "Zürich",
  ship_country: "CH",
};

async function worldWith(terms, details = {}) {
  const world = await campaignWithMail({ prizes: [prize(terms)], ...details });
  const { context, owner, campaign, rows, url } = world;
  const awards = () => rows("select * from awards order by id");
  const pageOf = (award, withKey) => url + winnerPagePath(context, award, withKey);
  return {
    ...world,
    on: [context, owner, campaign.id],
    prizeId: rows("select id from prizes")[0].id,
    awards,
    pageOf,
    async win(email = "ana@example.com") {
      const { url: play } = await enterAndSpin(url, email);
      const award = awards().at(-1);
      return { play, award, page: pageOf(award) };
    },
    subjectsFor: (email = "ana@example.com") => world.smtp.to(email).map(({ subject }) => subject),
  };
}

const csvOf = (sheet) => text(writeSheet(sheet, "csv").chunks);
const wordsAt = async (url) => wordsOf(await pageAt(url));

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

test("an online prize's page and mail lead to the shop with the code, and winners keep their way", async () => {
  const terms = { handover: "online", codeSource: "shared", sharedCode: "10 & more" };
  const { win, smtp, runJobsAfter, on, prizeId } = await worldWith({
    ...terms,
    shopUrl: "shop.example/?c={code}",
  });
  const { play, page } = await win();
  await runJobsAfter();
  for (const shown of [await pageAt(play), await pageAt(page), smtp.mails[0].html]) {
    expect(shown).toContain('href="https://shop.example/?c=10%20%26%20more"');
    expect(shown).not.toMatch(/QR code/);
  }
  updatePrize(...on, prizeId, prize({ handover: "post", shopUrl: "other.example/{code}" }));
  for (const url of [play, page]) expect(await pageAt(url)).toContain('href="https://other.example/10%20');
  expect(await wordsAt((await win("ben@example.com")).page)).toContain("Enter your address");
});

test("a download opens only with the winner's key, again and again while it is valid", async () => {
  const terms = { handover: "download", validUntil: "2027-06-01T12:00" };
  const world = await worldWith({ ...terms, downloadUrl: "files.example/secret-ü" });
  const { win, smtp, runJobsAfter, url, pageOf, awards, on, prizeId, rows } = world;
  const { play, page, award } = await win();
  await runJobsAfter();
  const shown = await Promise.all([url, `${url}/terms`, play, page].map((each) => pageAt(each)));
  expect(JSON.stringify([shown, smtp.mails[0].html, rows("select * from revisions")])).not.toContain(
    "secret-",
  );
  const open = (link, method) => fetch(link, { method, redirect: "manual" });
  const link = page.replace("?", "/download?");
  expect(shown[2]).toContain(new URL(link).pathname + new URL(link).search);
  expect((await open(`${pageOf(award, false)}/download`)).status).toBe(404);
  await open(link, "HEAD");
  expect(awards()[0].status).toBe("released");
  expect((await open(link)).headers.get("location")).toBe("https://files.example/secret-%C3%BC");
  expect(awards()[0].status).toBe("redeemed");
  expect(await wordsAt(page)).toContain("Open your prize");

  const downloadFile = await storeUpload(on[0], on[1], { kind: "pdf", name: "Book.pdf", bytes: PDF });
  updatePrize(...on, prizeId, prize({ ...terms, downloadFile }));
  expect(Buffer.from(await (await open(link)).arrayBuffer())).toEqual(PDF);
  world.setClock("2027-06-01T10:01Z");
  expect((await open(link)).headers.get("location")).toContain(`/win/${award.token}?key=`);
  expect(await wordsAt(page)).toContain("No longer valid");
});

/** From GS1's tables: 4006381333931 between its guards. */
const EAN_BARS =
  "10100011010100111010111101111010001001011001101010100001010000101000010111010010000101100110101";

test("a barcode is on the page and in the mail, and takes only codes that fit it", async () => {
  expect(() => prize({ barcode: "ean13" })).toThrow("Generated codes have letters");
  expect(() => prize({ barcode: "ean13", codeSource: "shared", sharedCode: "4006381333932" })).toThrow(
    "check digit",
  );
  const { win, smtp, runJobsAfter, on, prizeId } = await worldWith({});
  updatePrize(...on, prizeId, prize({ barcode: "ean13", codeSource: "shared", sharedCode: "4006381333931" }));
  const { page } = await win();
  await runJobsAfter();
  const [, svg] = /class="barcode" src="data:image\/svg\+xml;base64,([^"]+)/.exec(await pageAt(page));
  const png = smtp.mails[0].attachments.find(({ filename }) => filename === "barcode.png").content;
  for (const image of [Buffer.from(svg, "base64"), Buffer.from(png)]) {
    const { data, info } = await sharp(image)
      .greyscale()
      .removeAlpha()
      .raw()
      .toBuffer({ resolveWithObject: true });
    const line = data.subarray(100 * info.width, 101 * info.width).filter((_, x) => x % 4 === 1);
    expect([...line].map((grey) => Number(grey < 128)).join("")).toBe(
      "0".repeat(12) + EAN_BARS + "0".repeat(12),
    );
  }

  updatePrize(...on, prizeId, prize({ barcode: "ean13", handover: "post" }));
  expect(await pageAt(page)).toContain(svg);

  const draft = await worldWith({ barcode: "code128", codeSource: "pool" }, { publish: false });
  const file = pastedFile("AB-1001\nAB-1002\nÄB-1003");
  await expect(importCodes(...draft.on, draft.prizeId, file)).rejects.toThrow(
    'Row 3: "ÄB-1003". Code 128 takes',
  );
  await importCodes(...draft.on, draft.prizeId, file, { no_barcode: "leave-out" });
  expect(() =>
    updatePrize(...draft.on, draft.prizeId, prize({ barcode: "ean13", codeSource: "pool" })),
  ).toThrow("does not fit");
});

test("a branch's PIN redeems for that branch, in the export and the client's report", async () => {
  const { win, on, url, context } = await worldWith({});
  expect([["Bern", "Basel", "bern"], ["Basel"]].map((names) => addBranches(...on, names))).toEqual([2, 0]);
  const [basel, bern] = listBranches(...on);
  expect(() => changePin(...on, bern.pin)).toThrow("A branch has this PIN");
  const redeem = async (email, pin) =>
    (await post(`${url}/redeem/${(await win(email)).award.token}`, { pin })).status;
  expect(await redeem("a@example.com", basel.pin)).toBe(200);
  removeBranch(...on, basel.id);
  expect(await redeem("b@example.com", basel.pin)).toBe(403);
  expect(await redeem("c@example.com", "")).toBe(403);
  expect((await csvOf(exportWinners(...on))).split("\r\n").map((line) => line.split(",").at(-1))).toEqual([
    ...['"Branch"', '"Basel"', '""', '""', ""],
  ]);
  openReportLink(...on);
  const { branches } = sharedReport(context, getCampaign(...on, "view").reportToken, {});
  expect(branches).toEqual([{ id: basel.id, name: "Basel", redeemed: 1 }]);
  const copied = listBranches(context, on[1], copyCampaign(...on));
  expect(copied.map(({ name, pin }) => [name, pin === bern.pin])).toEqual([["bern", false]]);
});

test("whatever happens to the awards, the accounts add up and agree with the stock", async () => {
  const step = fc.tuple(fc.constantFrom("win", "win", "claim", "redeem", "revoke", "reprice"), fc.nat(5));
  const ends = fc.constantFrom("2027-01-16T00:00Z", "2027-03-02T00:00Z", "2027-05-01T00:00Z");
  const terms = {
    drawType: "odds",
    quantity: 4,
    valueType: "EUR",
    claimBy: "2027-03-01T12:00",
    validUntil: "2027-04-01T12:00",
  };
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 8, maxLength: 16 }),
    ends,
    async (steps, end) => {
      const world = await newDraw({ entrants: 0, terms: { ...terms, amount: 0.1 } });
      const { context, owner, campaign, awards, prizeId } = world;
      const on = [context, owner, campaign.id];
      let [price, cents] = [10, 0];
      for (const [i, [what, n]] of steps.entries()) {
        const before = awards();
        const { id, token, status } = before[n % before.length] ?? {};
        if (what === "win") await world.enter(`p${i}@example.com`);
        if (what === "claim" && id) claimAward(context, campaign.slug, token);
        if (what === "redeem" && status === "released") redeemAward(...on, id);
        if (what === "revoke" && status === "released") revokeAward(...on, id, "mistake");
        cents += (awards().length - before.length) * price;
        if (what === "reprice") updatePrize(...on, prizeId, prize({ ...terms, amount: ++price / 100 }));
      }
      world.setClock(end);
      const [account] = prizeAccounts(...on);
      for (const { won, unclaimed, claimed, delivered, expired, revoked } of [
        account,
        ...Object.values(account.values),
      ])
        expect(unclaimed + claimed + delivered + expired + revoked).toBe(won);
      expect([account.won, account.values.EUR?.won ?? 0]).toEqual([awards().length, cents]);
      await world.runAt(end);
      expect(prizeAccounts(...on)).toEqual([account]);
      expect(account.left).toBe(4 - world.rows("select awarded from prizes")[0].awarded);
      expect(await csvOf(exportAccounts(...on))).toContain(`"Total","","","4","${account.won}"`);
    },
  );
  await fc.assert(property, { seed: 17, numRuns: 15 });
});
