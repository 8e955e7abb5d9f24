import { expect, test } from "vitest";
import { campaignReport, companyReport } from "~/domain/analytics/reports.server";
import { wordError } from "~/domain/basics/sheets/review";
import { publishCampaign } from "~/domain/builder/publish-campaign.server";
import { describeEntry } from "~/domain/leads/personal-data.server";
import { liveStage } from "~/domain/plays/live-stage.server";
import { importCodes } from "~/domain/prizes/import-export/import-codes.server";
import { DAY } from "~/platform/clock";
import { leads, plays } from "~db/schema";
import { asked, campaignToFill, file, workbookOf } from "../../../../tests/support/lists";
import { addCampaign, prize } from "../../../../tests/support/seed";
import { importOrders, previewOrders } from "./import-orders.server";

/** Four winners on 15 January 2027, two of them by QR code, and then three weeks go by. */
async function withWinners(details = { codeSource: "pool" }) {
  const world = campaignToFill({ gameId: "wheel-of-fortune", prizes: [prize(details)] });
  const { context, campaign, edit, rows } = world;
  if (details.codeSource === "pool")
    await edit(
      importCodes,
      rows("select id from prizes")[0].id,
      file("Code\nWin-a1\nWin-b2\nWin-c3\nWin-d4"),
    );
  edit(publishCampaign);
  const stage = liveStage(context, campaign.slug);
  for (const [i, query] of ["", "", "utm_source=qr", "utm_source=qr"].entries())
    await stage.enter(await stage.start(undefined, { query, address: "192.0.2.1", userAgent: "" }), {
      name: "Ana",
      email: `ana${i}@example.com`,
      terms: true,
    });
  world.pass(21 * DAY);
  return {
    ...world,
    bring: (text, answers) => edit(importOrders, file(text), answers),
    review: async (text, answers) => (await edit(previewOrders, file(text), answers)).review,
    revenue: (range = {}) => edit(campaignReport, range).revenue,
  };
}

test("revenue for each lead leaves out campaigns without orders in its currency", async () => {
  const { bring, context, owner, rows } = await withWinners();
  const head = "Name,Currency,Total,Discount Code,Created at";
  await bring(`${head}\n#1,EUR,40.00,WIN-A1,2027-01-16 18:30:00 +0100`);
  const other = addCampaign(context, owner);
  const stage = liveStage(context, other.slug);
  await stage.enter(await stage.start(), { name: "Ben", email: "ben@example.com", terms: true });
  const revenue = () => companyReport(context, owner, {}, {}).revenue;
  expect(revenue()).toMatchObject({
    currencies: [{ perLead: 1000 }],
    sources: [{ source: "direct", perLead: 2000 }],
  });
  const { code } = rows("select code from awards order by id").at(-1);
  await importOrders(
    context,
    owner,
    other.id,
    file(`${head}\n#2,GBP,7.00,${code},${new Date(context.now()).toISOString()}`),
  );
  expect(revenue().currencies.map(({ perLead }) => perLead)).toEqual([1000, 700]);
});

test("a shop's whole export counts the paid orders with our codes, by currency, source and day", async () => {
  const { bring, revenue, rows, context, campaign } = await withWinners();
  expect(revenue()).toBeNull();
  const text = `Name,Email,Financial Status,Currency,Subtotal,Total,Discount Code,Discount Amount,Created at,Refunded Amount,Id
#1001,buyer@example.net,paid,EUR,40.00,44.90,WIN-A1,4.00,2027-01-16 18:30:00 -0500,0.00,5001
#1001,buyer@example.net,,,,,,,2027-01-16 18:30:00 -0500,,
#1002,buyer@example.net,paid,EUR,9.00,9.00,OTHER,1.00,2027-01-17 10:00:00 +0100,0.00,5002
#1003,buyer@example.net,partially_refunded,EUR,100.00,"1,100.00",win-c3,9.00,2027-01-18 10:00:00 +0100,100.00,5003
#1004,buyer@example.net,pending,EUR,9.00,9.00,WIN-B2,1.00,2027-01-19 10:00:00 +0100,0.00,5004
#1005,buyer@example.net,paid,JPY,3000,3000,WIN-D4,300,2027-01-20 10:00:00 +0100,0,5005`;
  for (let times = 0; times < 2; times++) expect(await bring(text)).toMatchObject({ imported: 3 });
  expect(revenue()).toEqual({
    currencies: [
      { currency: "EUR", orders: 2, revenue: 104_490, perLead: 26_123 },
      { currency: "JPY", orders: 1, revenue: 3000, perLead: 750 },
    ],
    sources: [
      { currency: "EUR", source: "qr", orders: 1, revenue: 100_000, perLead: 50_000 },
      { currency: "EUR", source: "direct", orders: 1, revenue: 4490, perLead: 2245 },
      { currency: "JPY", source: "qr", orders: 1, revenue: 3000, perLead: 1500 },
    ],
  });
  expect(revenue({ start: "2027-01-17", end: "2027-01-17" }).currencies).toEqual([
    { currency: "EUR", orders: 1, revenue: 4490, perLead: null },
  ]);
  expect(rows("select status from awards order by id").map(({ status }) => status)).toEqual([
    "redeemed",
    "released",
    "redeemed",
    "redeemed",
  ]);
  const [lead, play] = [leads, plays].map((table) => context.db.select().from(table).get());
  expect(describeEntry(context, { lead, play, campaign }).orders).toEqual([
    { reference: "1001", currency: "EUR", amount: 44.9, refunded: 0, orderedAt: "2027-01-16T23:30:00.000Z" },
  ]);
});

test.each([
  [
    "German",
    "Bestellnummer;Datum;Gutscheincode;Rabatt;Gesamtbetrag\n7;20.01.2027;Win-a1;5,00 €;1.234,50 €",
    "EUR",
  ],
  ["Swiss", "Code\tBetrag (CHF)\nwin-a1\t1'234.50", "CHF"],
  ["Swedish", 'Coupon code,Order total\n"OTHER, Win-a1",1 234.50 SEK', "SEK"],
  [
    "formatted",
    workbookOf({
      Orders: [
        ["Code", "Total"],
        ["Win-a1", { value: 1234.5, format: '"£"#,##0.00' }],
      ],
    }),
    "GBP",
  ],
])("a %s list reads as it is meant", async (_, content, currency) => {
  const { bring, revenue } = await withWinners();
  await bring(content);
  expect(revenue().currencies).toMatchObject([{ currency, orders: 1, revenue: 123_450 }]);
});

test("what could be meant in two ways is asked, and what is wrong is named", async () => {
  const { review, bring, revenue } = await withWinners();
  expect(asked(await review("Code,Total,Date\nWin-a1,$5,01/02/2027"))).toEqual(["date_order", "currency"]);
  expect(asked(await review("Code,Total,Date\nWin-a1,€5,2026-12-01"))).toEqual(["before_win"]);
  expect(asked(await review("Order,Code,Total\n1,Win-a1,€5\n2,Win-a1,€6"))).toEqual(["reused_codes"]);
  expect(asked(await review("Code,Total\nWin-a1,€5,50"))).not.toEqual([]);
  const wrong =
    "Code;Total;Refunded;Date\nWin-a1;1.200;;\nWin-b2;-5;;\nWin-c3;5;6;\nWin-d4;5;;2028-01-01\nOTHER;nonsense;;";
  expect((await review(wrong, { currency: "EUR" })).errors.map(wordError)).toEqual([
    expect.stringMatching(/^Row 2: .*thousands or decimals/),
    expect.stringMatching(/^Row 3: .*is negative/),
    'Row 4: Refunded "6" is more than the amount.',
    'Row 5: Date "2028-01-01" is in the future.',
  ]);
  await expect(bring(wrong, { currency: "EUR" })).rejects.toThrow("Nothing was imported");
  expect(revenue()).toBeNull();

  const lines = "Order,Code,Total\n1,Win-a1,€5\n1,Win-a1,€5";
  expect(asked(await review(lines))).toEqual(["repeats"]);
  for (const [repeats, amount] of Object.entries({ first: 500, add: 1000 })) {
    await bring(lines, { repeats });
    expect(revenue().currencies).toMatchObject([{ orders: 1, revenue: amount }]);
  }
});

test("an order is known again with or without its number, and a later list corrects it", async () => {
  const { bring, revenue } = await withWinners();
  for (const [text, amounts] of [
    ["Code,Total,Refunded\nWin-a1,€50,10", [4000]],
    ["Order,Code,Total\n#7700,Win-a1,€60", [5000]],
    ["Code,Total,Refunded\nWin-a1,€60,0", [6000]],
    ["Order,Code,Total,Status\n7 700,Win-a1,€60,Cancelled", []],
  ]) {
    await bring(text);
    expect(
      revenue().currencies.map((each) => each.revenue),
      text,
    ).toEqual(amounts);
  }
});

test("a code that all winners share needs the order's number", async () => {
  const { bring, revenue } = await withWinners({ codeSource: "shared", sharedCode: "HELLO10" });
  await expect(bring("Code,Total\nHELLO10,€5")).rejects.toThrow("needs its number");
  await bring("Order,Code,Total\n1,hello10,€5\n2,HELLO10,€6");
  expect(revenue().sources).toEqual([
    { currency: "EUR", source: null, orders: 2, revenue: 1100, perLead: null },
  ]);
});
