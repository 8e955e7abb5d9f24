// The half of the shop contract that counts orders. Every shop passes it.
import { describe, expect, test } from "vitest";
import { companyReport } from "~/domain/analytics/reports.server";
import { toLocalTime } from "~/domain/basics/places/time-zones";
import { deleteCampaign } from "~/domain/builder/delete-campaign.server";
import { eraseLead } from "~/domain/leads/erase-lead.server";
import { cleanUp } from "~/domain/operator/clean-up/clean-up.server";
import { liveStage } from "~/domain/plays/live-stage.server";
import { reportOrder } from "~/domain/prizes/orders/report-order.server";
import { DAY, HOUR, MINUTE, SECOND } from "~/platform/clock";
import { seededRandom } from "~/platform/random";
import { leads } from "~db/schema";
import { addCampaign, prize } from "../../../../tests/support/seed";
import { discount, SHOPS, shopWorld } from "../../../../tests/support/shops";

const launched = async (...details) => (await shopWorld(...details)).launch();

describe.each(SHOPS)("%s", (provider) => {
  test("a signed order redeems its code and counts once, and nothing else of it is kept", async () => {
    const world = await launched(provider);
    const { context, shop, post } = world;
    const code = await world.win();
    await world.win();
    expect(world.earned()).toEqual([]);
    const { messages } = shop.buy([code.toLowerCase()], 49.9, context.now());
    const last = messages.at(-1);
    const spoiled = [
      { ...last, body: last.body.replace("49.9", "99.9") },
      { ...last, headers: {} },
      { ...last, url: "https://x/shops/none/orders" },
    ];
    expect(await post(spoiled)).toEqual([403, 403, 404]);
    expect(world.earned()).toEqual([]);

    expect(
      new Set(await post([...messages, ...messages, ...shop.buy(["NOTOURS"], 10, context.now()).messages])),
    ).toEqual(new Set([200]));
    await world.settle(HOUR);
    expect(world.earned()).toEqual([{ currency: "EUR", orders: 1, revenue: 4990, perLead: 2495 }]);
    expect(world.column("select status from awards order by id")).toEqual(["redeemed", "released"]);
    expect(world.dump()).not.toMatch(/buyer@|Zoë|NOTOURS/i);
  });

  test("orders and their refunds come to the same, however they are shuffled and repeated", async () => {
    const world = await launched(provider, [discount({ quantity: 12 })]);
    const { context, shop } = world;
    const random = seededRandom(provider);
    const all = [];
    for (let i = 0; i < 12; i++) {
      const { order, messages } = shop.buy([await world.win()], 100.1, context.now());
      all.push(...messages, ...shop.refund(order, 10.05, context.now()));
      all.push(...shop.refund(order, i < 2 ? 90.05 : 20, context.now() + random(2) * MINUTE));
    }
    const shuffled = [...all, ...all].map((each) => [random(1000), each]).sort(([a], [b]) => a - b);
    await world.post(shuffled.map(([, each]) => each));
    const expected = [{ orders: 10, revenue: 10 * 7005 }];
    expect(world.earned()).toMatchObject(expected);
    await world.settle(HOUR);
    expect(world.earned()).toMatchObject(expected);
  });

  test("an order that breaks off at any of its writes leaves no half of itself, and counts when it is sent again", async () => {
    const world = await launched(provider);
    const { $client: database } = world.context.db;
    world.context.log.level = "silent";
    const { messages } = world.shop.buy([await world.win()], 30, world.context.now());
    for (const write of ["update on awards", "insert on orders"]) {
      database.exec(`create temp trigger dies after ${write} begin select raise(abort, 'gone'); end`);
      expect((await world.post(messages)).at(-1)).toBe(500);
      expect([world.earned(), world.column("select status from awards")]).toEqual([[], ["released"]]);
      database.exec("drop trigger dies");
    }
    await world.post(messages);
    expect(world.earned()).toMatchObject([{ orders: 1, revenue: 3000 }]);
  });

  test("what the webhooks miss is read page by page, and webhooks that were given up are renewed", async () => {
    const world = await launched(provider);
    const { context, shop, fake, services } = world;
    const codes = [await world.win(), await world.win(), await world.win()];
    shop.giveUpOnWebhooks();
    const { order } = shop.buy([codes[0]], 30, context.now());
    for (let i = 0; i < 120; i++) shop.buy([], 5, context.now());
    shop.buy([codes[1]], 40, context.now());
    shop.buy([codes[2]], 80, context.now(), { isPaid: false });
    services.answerNext({ status: 503 });
    await world.runAfter(HOUR);
    expect(world.row(world.id).health).toBe("failing");
    await world.settle(6 * SECOND);
    expect([world.earned(), world.row(world.id).health]).toMatchObject([
      [{ orders: 2, revenue: 7000 }],
      "running",
    ]);
    await world.post(shop.refund(order, 5, context.now()));
    await world.settle(HOUR);
    expect([world.earned()[0].revenue, fake.webhooks.length]).toEqual([6500, 2]);
  });

  test("two codes in one order are both redeemed, and it is one order, also across campaigns", async () => {
    const world = await launched(provider);
    const { context, owner, rows } = world;
    const other = addCampaign(context, owner);
    await world.add(provider, { connectionId: rows("select id from connections")[0].id }, owner, other.id);
    const stage = liveStage(context, other.slug);
    await stage.enter(await stage.start(), { name: "Ben", email: "ben@example.com", terms: true });
    await world.win();
    await world.win();
    await world.post(world.shop.buy(world.column("select code from awards"), 60, context.now()).messages);
    expect(world.column("select status from awards")).toEqual(Array(3).fill("redeemed"));
    expect(world.earned()).toMatchObject([{ orders: 1, revenue: 6000, perLead: 3000 }]);
    expect(companyReport(context, owner, {}, {}).revenue.currencies).toMatchObject([
      { orders: 1, revenue: 6000, perLead: 2000 },
    ]);
  });

  test("a code that all winners share counts each order since its first win, and redeems nobody", async () => {
    const world = await shopWorld(provider, [prize({ codeSource: "shared", sharedCode: "Welcome10" })], {
      publish: true,
    });
    const { context, shop } = world;
    await world.settle();
    expect(world.earned()).toBeUndefined();
    const before = shop.buy(["WELCOME10"], 99, context.now()).messages;
    world.pass(10 * MINUTE);
    await world.win();
    await world.post([
      ...before,
      ...[20, 30].flatMap((total) => shop.buy(["WELCOME10"], total, context.now()).messages),
    ]);
    expect(world.earned()).toMatchObject([{ orders: 2, revenue: 5000 }]);
    expect(world.rows("select status, source from awards, orders")).toEqual(
      Array(2).fill({ status: "released", source: null }),
    );
  });

  test("an order that was made in time redeems its code, though news of it comes after the prize has lapsed", async () => {
    const local = (days) => toLocalTime(Date.now() + days * DAY, "Europe/Zurich");
    const world = await launched(provider, [discount({ validUntil: local(2) })], { endDate: local(1) });
    const [early, late] = [await world.win(), await world.win()];
    const { messages } = world.shop.buy([early], 10, world.context.now() + DAY);
    world.pass(3 * DAY);
    await world.post([...messages, ...world.shop.buy([late], 10, world.context.now()).messages]);
    expect(world.column("select status from awards order by id")).toEqual(["redeemed", "released"]);
    expect(world.earned()).toMatchObject([{ orders: 2 }]);
  });

  test("a code that is used before anyone has won it goes to nobody", async () => {
    const world = await launched(provider);
    const [tried] = world.free();
    await world.post(world.shop.buy([tried], 10, world.context.now()).messages);
    await world.settle();
    expect([world.free().includes(tried), world.free().length, world.earned()]).toEqual([false, 5, []]);
  });

  test("a purchase that is reported by hand too counts once, as the shop has it", async () => {
    const world = await launched(provider);
    const code = await world.win();
    const report = () => reportOrder(...world.on, { code, reference: "#1001", amount: 11, currency: "EUR" });
    report();
    await world.post(world.shop.buy([code], 10, world.context.now()).messages);
    report();
    expect(world.earned()).toMatchObject([{ orders: 1, revenue: 1000 }]);
  });

  test("an erased lead's order counts on and points to nobody, and all goes with the campaign", async () => {
    const world = await launched(provider);
    const { context, shop, rows } = world;
    const [before, after] = [
      shop.buy([await world.win()], 10, context.now()),
      shop.buy([await world.win()], 20, context.now()),
    ];
    await world.post(before.messages);
    for (const lead of context.db.select().from(leads).all()) eraseLead(context, lead);
    await world.post([...before.messages, ...after.messages, ...shop.refund(before.order, 1, context.now())]);
    expect(rows("select award_id, source from orders")).toEqual(
      Array(2).fill({ award_id: null, source: "direct" }),
    );
    await world.post(shop.refund(shop.buy([], 5, context.now()).order, 5, context.now()));
    world.pass(3 * DAY);
    await cleanUp(context);
    await world.post(shop.refund(before.order, 2, context.now()));
    expect([world.earned()[0].revenue, rows("select * from refunds where amount = 500")]).toEqual([2700, []]);
    await deleteCampaign(...world.on);
    world.pass(3 * DAY);
    await cleanUp(context);
    expect(world.dump(["orders", "refunds", "shop_pools"])).toBe("[[],[],[]]");
  });
});
