import fc from "fast-check";
import sharp from "sharp";
import { expect, test } from "vitest";
import { openReportLink, sharedReport } from "~/domain/analytics/report-link.server";
import { pastedFile } from "~/domain/basics/sheets/read-sheet.server";
import { copyCampaign } from "~/domain/builder/copy-campaign.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { storeUpload } from "~/domain/companies/uploads/store-upload.server";
import { changePin } from "~/domain/prizes/awards/award-settings.server";
import { claimAward } from "~/domain/prizes/awards/claim-award.server";
import { redeemAward, revokeAward } from "~/domain/prizes/awards/manage-awards.server";
import { updatePrize } from "~/domain/prizes/catalogue/save-prize.server";
import { addBranches, listBranches, removeBranch } from "~/domain/prizes/handover/branches.server";
import { exportAccounts, prizeAccounts } from "~/domain/prizes/handover/prize-accounts.server";
import { exportWinners } from "~/domain/prizes/import-export/export-prizes.server";
import { importCodes } from "~/domain/prizes/import-export/import-codes.server";
import { newDraw } from "../support/draws";
import { PDF } from "../support/files";
import { csvOf, worldWith } from "../support/handover-world";
import { prize } from "../support/seed";
import { pageAt, post, wordsAt } from "../support/visitor";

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
