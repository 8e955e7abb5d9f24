// Where a parcel or a download meets the mail, the mailing lists, the shops and the files.
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { pastedFile } from "~/domain/basics/sheets/read-sheet.server";
import { writeSheet } from "~/domain/basics/sheets/write-sheet.server";
import { concernsOf } from "~/domain/builder/attention/attention.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { storeUpload } from "~/domain/companies/uploads/store-upload.server";
import { exportLeads } from "~/domain/leads/export-leads.server";
import { awardById } from "~/domain/leads/follow-leads.server";
import { listLeads } from "~/domain/leads/list-leads.server";
import { exportPerson } from "~/domain/leads/person.server";
import { correctAddress } from "~/domain/mail/correct-address.server";
import { listDeliveryLog } from "~/domain/mail/delivery-log.server";
import { saveSender } from "~/domain/mail/senders/manage-senders.server";
import { senderSchema } from "~/domain/mail/senders/sender-schema";
import { cleanUp } from "~/domain/operator/clean-up/clean-up.server";
import { winnerPagePath } from "~/domain/prizes/awards/award-links";
import { setApproval } from "~/domain/prizes/awards/award-settings.server";
import { approveAward } from "~/domain/prizes/awards/manage-awards.server";
import { removePrize, updatePrize } from "~/domain/prizes/catalogue/save-prize.server";
import { giveAddress } from "~/domain/prizes/handover/give-address.server";
import { openDownload } from "~/domain/prizes/handover/open-download.server";
import { exportShippingList, sendParcel } from "~/domain/prizes/handover/parcels.server";
import { exportPrizes, exportWinners } from "~/domain/prizes/import-export/export-prizes.server";
import { importPrizes } from "~/domain/prizes/import-export/import-prizes.server";
import { importOrders } from "~/domain/prizes/orders/import-orders.server";
import { orderSchema, reportOrder } from "~/domain/prizes/orders/report-order.server";
import { DAY } from "~/platform/clock";
import { DRAW_DATE, DRAW_DUE } from "../support/draws";
import { PDF } from "../support/files";
import { ANA, connectedList } from "../support/list-world";
import { campaignWithMail } from "../support/mail-world";
import { addCampaign, prize } from "../support/seed";
import { SHOPS, shopWorld } from "../support/shops";
import { startSmtp } from "../support/smtp";
import { enterAndSpin, pageAt, post } from "../support/visitor";

const CODELESS = [{ handover: "post" }, { handover: "download", downloadUrl: "files.example/book" }];
const SHIP_TO = { name: "Ana", street: "Seeweg 7", postcode: "8001", city: "Zürich", country: "CH" };

const csvOf = (sheet) => text(writeSheet(sheet, "csv").chunks);

async function parcelWorld(details) {
  const world = await campaignWithMail({ prizes: [prize({ handover: "post" })], ...details });
  const { context, owner, campaign, rows } = world;
  const on = [context, owner, campaign.id];
  const award = () => rows("select * from awards")[0];
  return {
    ...world,
    on,
    award,
    win: () => enterAndSpin(world.url, "ana@example.com"),
    giveAddress: () => giveAddress(context, campaign.slug, award().token, SHIP_TO),
    concerns: () => concernsOf(context, getCampaign(...on, "view")).map(({ text }) => text),
  };
}

test.each(CODELESS)("by $handover, the unshown code is told to nobody and buys nothing", async (terms) => {
  const world = await connectedList("brevo", { prizes: [prize(terms)] });
  const { context, owner, on, services, rows, fake } = world;
  await world.map(fake.fields.text, "code");
  await world.connect("webhook");
  await world.connect("slack");
  await world.enter();
  for (const wait of [0, DAY]) await world.runAfter(wait);
  const [{ id, code }] = rows("select * from awards");
  const told = {
    services: services.requests.map(({ body }) => body),
    table: listLeads(...on, {}).rows,
    leads: await csvOf(exportLeads(...on, false)),
    winners: await csvOf(exportWinners(...on)),
    person: exportPerson(context, owner, ANA),
    api: awardById(...on, id),
  };
  for (const [where, what] of Object.entries(told)) {
    expect(JSON.stringify(what), where).toContain("Free coffee");
    expect(JSON.stringify(what), where).not.toContain(code);
  }

  const order = orderSchema.parse({ code, reference: "1", amount: 5, currency: "EUR" });
  expect(() => reportOrder(...on, order)).toThrow("Nobody has won this code");
  await expect(importOrders(...on, pastedFile(`Code,Amount,Currency\n${code},5,EUR`))).rejects.toThrow();
  expect([rows("select status from awards"), rows("select * from orders")]).toEqual([
    [{ status: "released" }],
    [],
  ]);
});

test.each(SHOPS)(
  "a prize of %s that now goes by post leaves the shop, and its winner's order counts",
  async (provider) => {
    const { win, edit, free, rows, post, shop, context, concerns } = await (
      await shopWorld(provider)
    ).launch();
    const code = await win();
    edit({ handover: "post" });
    const unshown = await win();
    expect([free(), rows("select * from shop_pools"), concerns()]).toEqual([[], [], []]);
    for (const used of [code, unshown]) await post(shop.buy([used], 20, context.now()).messages);
    expect(rows("select handover, status from awards")).toEqual([
      { handover: "online", status: "redeemed" },
      { handover: "post", status: "released" },
    ]);
    expect(rows("select award_id from orders")).toEqual([{ award_id: 1 }]);
  },
);

test("a parcel's mail that fails needs attention for as long as it matters, and can be sent elsewhere", async () => {
  const { win, giveAddress, smtp, on, runJobsAfter, concerns } = await parcelWorld();
  await win();
  await runJobsAfter();
  smtp.refuseWith = "550 5.1.1 Unknown";
  await runJobsAfter(12 * DAY);
  expect(concerns()).toEqual([expect.stringContaining("1 address reminder could not be sent.")]);
  giveAddress();
  sendParcel(...on, 1, "https://carrier.example/1");
  await runJobsAfter();
  expect(concerns()).toEqual([expect.stringContaining("1 parcel e-mail could not be sent.")]);
  expect(listDeliveryLog(...on, 1).rows[0]).toMatchObject({ kind: "parcel-mail", awardId: 1 });
  await runJobsAfter(14 * DAY);
  expect(concerns()).toEqual([]);
  smtp.refuseWith = undefined;
  await correctAddress(...on, 1, "anna@example.com");
  await runJobsAfter();
  expect(smtp.to("anna@example.com")).toMatchObject([{ text: expect.stringContaining("carrier.example/1") }]);
});

test("without SMTP_URL, all three mails of a parcel leave through an own sender", async () => {
  const { context, owner, win, giveAddress, on, runJobsAfter } = await parcelWorld({
    env: { SMTP_URL: "", ALLOW_PRIVATE_ADDRESSES: "127.0.0.1" },
  });
  const own = await startSmtp();
  onTestFinished(own.stop);
  await win();
  const account = { host: "127.0.0.1", port: own.port, username: "bakery", password: own.password };
  await saveSender(
    context,
    owner,
    undefined,
    senderSchema.parse({ ...account, address: "win@bakery.example" }),
  );
  for (const wait of [undefined, 12 * DAY]) await runJobsAfter(wait);
  giveAddress();
  sendParcel(...on, 1, "");
  await runJobsAfter();
  expect(own.to("ana@example.com").map(({ from, subject }) => `${from.address} ${subject}`)).toEqual([
    "win@bakery.example You won: Free coffee",
    "win@bakery.example Your address is still missing: Free coffee",
    "win@bakery.example Your prize has been sent: Free coffee",
  ]);
});

test("a drawn parcel takes no address until it is approved, and its winner then has a week", async () => {
  const world = await parcelWorld({
    prizes: [prize({ handover: "post", drawType: "draw", ...DRAW_DATE })],
  });
  const { win, giveAddress, smtp, on, runJobsAfter, award } = world;
  setApproval(...on, true);
  await win();

  world.setClock(DRAW_DUE);
  for (const wait of [0, 20 * DAY]) await runJobsAfter(wait);
  expect([award().status, giveAddress()]).toEqual(["held", false]);
  approveAward(...on, 1);
  for (const wait of [undefined, 6 * DAY]) await runJobsAfter(wait);
  expect(smtp.to("ana@example.com").map(({ subject }) => subject)).toEqual([
    "You won: Free coffee",
    "Your address is still missing: Free coffee",
  ]);
  expect(giveAddress()).toBe(true);
});

test("a parcel takes no address until its entry is confirmed", async () => {
  const { win, giveAddress, smtp, linksIn, runJobsAfter } = await parcelWorld({
    rules: { confirmsAddress: true },
  });
  await win();
  await runJobsAfter();
  expect(giveAddress()).toBe(false);
  await post(linksIn(smtp.mails[0]).find((link) => link.includes("/confirm/")));
  expect(giveAddress()).toBe(true);
});

test("whoever wins under another's e-mail address neither reads their address nor redirects their parcel", async () => {
  const { context, url, on, rows, win, giveAddress } = await parcelWorld({
    env: { SMTP_URL: "" },
    rules: { limit: "returning", plays: 2, per: "day" },
  });
  await enterAndSpin(url, "ana@example.com", { name: "Ana Roth" });
  giveAddress();
  await win();
  const page = url + winnerPagePath(context, rows("select * from awards")[1]);
  expect(await pageAt(page)).toContain("Enter your address");
  expect(await pageAt(page)).not.toMatch(/Seeweg|Roth/);
  await post(page, { ship_name: "Ben", ship_street: "Bergweg 1", ship_city: "Cork", ship_country: "IE" });
  expect((await csvOf(exportShippingList(...on))).match(/\w+weg \d/g)).toEqual(["Seeweg 7", "Bergweg 1"]);
  expect([1, 2].map((id) => awardById(...on, id).winner.shipTo.city)).toEqual(["Zürich", "Cork"]);
});

test("a download's file outlasts the clean-up, also once its prize is removed", async () => {
  const { context, owner, campaign, on, win, award, rows, pass } = await parcelWorld({
    prizes: [prize(), prize({ name: "Mug", drawType: "draw" })],
  });
  const [{ id }] = rows("select id from prizes order by position");
  const downloadFile = await storeUpload(context, owner, { kind: "pdf", name: "Book.pdf", bytes: PDF });
  updatePrize(...on, id, prize({ handover: "download", downloadFile }));
  await win();
  removePrize(...on, id);
  pass(30 * DAY);
  await cleanUp(context);
  expect((await openDownload(context, campaign.slug, award().token, false)).bytes).toEqual(PDF);
});

test("each way of delivery comes back from the prizes' export", async () => {
  const ways = [
    { barcode: "code128" },
    { handover: "online", shopUrl: "shop.example/?c={code}" },
    ...CODELESS,
  ];
  const { context, owner, on, rows } = await parcelWorld({
    prizes: ways.map((terms, i) => prize({ ...terms, name: `Prize ${i}`, drawType: "draw" })),
    publish: false,
  });
  const other = addCampaign(context, owner, { prizes: [], publish: false });
  await importPrizes(context, owner, other.id, pastedFile(await csvOf(exportPrizes(...on))));
  const termsIn = (id) =>
    rows(
      "select handover, barcode, shop_url, download_url from prizes where campaign_id = ? order by position",
      id,
    );
  expect(termsIn(other.id)).toEqual(termsIn(on[2]));
});
