// The half of the shop contract that makes codes. Every shop passes it.
import { describe, expect, test } from "vitest";
import { toLocalTime } from "~/domain/basics/places/time-zones";
import { listHistory } from "~/domain/builder/changes/history.server";
import { copyCampaign } from "~/domain/builder/copy-campaign.server";
import { publishCampaign } from "~/domain/builder/publish-campaign.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { currentContent } from "~/domain/campaigns/revisions.server";
import { changeKeys } from "~/domain/integrations/connect.server";
import { describeConnection, getIntegration } from "~/domain/integrations/connections.server";
import { keysSchema } from "~/domain/integrations/integration-schema";
import {
  pauseIntegration,
  resumeIntegration,
  testIntegration,
} from "~/domain/integrations/manage-integration.server";
import { revokeAward } from "~/domain/prizes/awards/manage-awards.server";
import { listPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import { stockLeft } from "~/domain/prizes/catalogue/stock-left.server";
import { DAY, HOUR, MINUTE, SECOND } from "~/platform/clock";
import { connectedWorld } from "../../../../tests/support/integrations";
import { addCampaign } from "../../../../tests/support/seed";
import { discount, SHOPS, shopWorld } from "../../../../tests/support/shops";
import { pageAt } from "../../../../tests/support/visitor";
import { chooseShop } from "./choose-shop.server";

const launched = async (...details) => (await shopWorld(...details)).launch();
const isOffered = ({ context, on }) =>
  currentContent(context, getCampaign(...on, "view")).prizes[0].isAvailable;
const down = (times) => Array(times).fill({ status: 503 });

describe.each(SHOPS)("%s", (provider) => {
  test("nothing is stored unless the shop accepts the keys, and checking them changes nothing there", async () => {
    const { services, add, impatiently, rows, on } = await connectedWorld();
    for (const status of [401, 404, 429, 500, 302]) {
      services.answerNext({ status });
      await expect(add(provider)).rejects.toThrow(String(status));
    }
    services.answerNext({ status: 200, body: "<h1>Welcome</h1>" }, { hangs: true });
    await expect(add(provider)).rejects.toThrow("could not be read");
    await impatiently(() => expect(add(provider)).rejects.toThrow("did not answer"));
    expect(rows("select * from connections")).toEqual([]);
    expect(await testIntegration(...on, await add(provider))).toContain("sells in EUR");
    expect([services[provider].asShop.codes(), services[provider].webhooks]).toEqual([[], []]);
  });

  test("a prize gets single-use codes of its value and end, and an entry asks the shop nothing", async () => {
    const world = await shopWorld(provider, [
      discount({ valueType: "EUR", amount: 7.5, validUntil: "2099-06-30T23:59" }),
    ]);
    const { on, shop, services, rows } = world;
    await world.attach();
    expect(() => publishCampaign(...on)).toThrow("until its shop has made codes");
    await world.launch();
    const endsAt = Date.parse("2099-06-30T22:00:00Z");
    expect(shop.codes()).toEqual(
      world.free().map(() => ({ code: expect.any(String), value: 7.5, endsAt, uses: 1 })),
    );
    expect(world.free().sort()).toEqual(
      shop
        .codes()
        .map(({ code }) => code)
        .sort(),
    );
    expect(world.free()).toHaveLength(5);
    expect(rows("select handover, shop_url from prizes")).toEqual([
      { handover: "online", shop_url: expect.stringMatching(/^https:.*acme-coffee/) },
    ]);

    const asked = services.requests.length;
    expect(shop.codes()).toContainEqual(expect.objectContaining({ code: await world.win() }));
    expect(services.requests).toHaveLength(asked);
    revokeAward(...on, world.column("select id from awards")[0], "fraud");
    await world.settle();
    expect(world.free()).toHaveLength(5);
  });

  test("an unlimited prize is filled ahead, again when half is gone, and shows no limit", async () => {
    const world = await launched(provider, [discount({ unlimited: true })]);
    expect(world.free()).toHaveLength(500);
    world.context.db.$client.exec("update codes set is_used = 1 where id > 251");
    await world.win();
    await world.settle();
    expect(world.free()).toHaveLength(250);
    await world.win();
    expect(stockLeft(world.context, [{ id: world.prizeId }])).toEqual({});
    await world.settle();
    expect(world.free()).toHaveLength(500);
  });

  test("only codes that the shop confirms are handed out, and one that confirms none is not hammered", async () => {
    const world = await shopWorld(provider, [discount({ quantity: 40 })]);
    let seen = 0;
    world.shop.refuses = () => ++seen % 9 === 0;
    await world.launch();
    expect(world.free().sort()).toEqual(
      world.shop
        .codes()
        .map(({ code }) => code)
        .sort(),
    );
    expect([world.free().length, seen > 40]).toEqual([40, true]);

    world.shop.refuses = () => true;
    world.edit({ quantity: 50 });
    const asked = world.services.requests.length;
    await world.settle();
    expect(world.services.requests.length - asked).toBeLessThan(5);
    expect(world.concerns()).toMatchObject([
      { level: "stopped", text: expect.stringContaining("has 40 codes left") },
    ]);
  });

  test("a hang, a 5xx and a 429 are waited out, the last for as long as it asks", async () => {
    const world = await launched(provider);
    const { services, runAfter } = world;
    world.edit({ quantity: 8 });
    services.answerNext(
      { hangs: true },
      { status: 503 },
      { status: 429, headers: { "retry-after": "1800" } },
    );
    await world.impatiently(runAfter);
    expect(world.concerns()).toMatchObject([
      { text: expect.stringContaining("did not answer"), isMailed: false },
    ]);
    await runAfter(6 * SECOND);
    await runAfter(3 * MINUTE);
    await world.settle(29 * MINUTE);
    expect(world.concerns()).toMatchObject([{ text: expect.stringContaining("(429)"), isMailed: true }]);
    await world.settle(MINUTE);
    expect([world.free().length, world.concerns()]).toEqual([8, []]);
  });

  test("a pool that runs empty is not sold out: it warns, and the prize returns with the shop", async () => {
    const world = await launched(provider, [discount({ quantity: 1 })]);
    world.edit({ quantity: 3 });
    world.services.answerNext(...down(1));
    await world.runAfter();
    await world.win();
    expect(isOffered(world)).toBe(false);
    expect(listPrizes(...world.on, 1).rows).toMatchObject([{ isSoldOut: false }]);
    expect(world.column("select kind from jobs")).not.toContain("sold-out-mail");
    expect(world.concerns()).toMatchObject([
      { level: "stopped", isMailed: true, text: expect.stringMatching(/cannot be won until.*503/) },
    ]);
    await world.settle(6 * SECOND);
    expect([isOffered(world), world.concerns()]).toEqual([true, []]);
    await world.win();
    await world.win();
    expect(listPrizes(...world.on, 1).rows).toMatchObject([{ isSoldOut: true }]);
  });

  test("a draw waits for the shop's codes, and passes nobody over", async () => {
    const drawDate = toLocalTime(Date.now() + 30 * MINUTE, "Europe/Zurich");
    const world = await launched(
      provider,
      [discount({ quantity: 2, drawType: "draw", drawTime: "date", drawDate })],
      { gameId: "prize-draw" },
    );
    pauseIntegration(...world.on, world.id);
    world.edit({ amount: 20 });
    for (let entries = 0; entries < 2; entries++) await world.win();
    await world.settle(2 * HOUR);
    expect(world.concerns()).toContainEqual(
      expect.objectContaining({ text: expect.stringContaining("is paused") }),
    );
    expect(world.column("select count(*) from awards")).toEqual([0]);
    resumeIntegration(...world.on, world.id);
    await world.settle();
    expect(world.column("select draw_rank from awards order by 1")).toEqual([1, 2]);
  });

  test("a new value replaces the free codes at once, and a new end reaches the winners' too", async () => {
    const world = await launched(provider, [discount({ quantity: 60 })]);
    const worthOf = (code) => world.shop.codes().find((each) => each.code === code).value;
    const won = await world.win();
    world.edit({ amount: 25 });
    expect(world.free()).toEqual([]);
    const url = `${await world.serve()}/c/${getCampaign(...world.on, "view").slug}`;
    expect(await pageAt(url)).toContain("No prize is on offer just now.");
    expect(await pageAt(`${url}/terms`)).toContain("Not on offer just now");
    expect(listHistory(...world.on, 1).rows[0].notes).toEqual([`"10% off" waits for its shop's codes.`]);
    await world.settle();
    expect(await pageAt(url)).not.toContain("just now");
    expect([worthOf(won), ...new Set(world.free().map(worthOf))]).toEqual(["10%", "25%"]);
    for (const [validUntil, endsAt] of [
      ["2099-01-31T11:59", Date.parse("2099-01-31T11:00Z")],
      [undefined, null],
    ]) {
      world.edit({ validUntil });
      await world.settle();
      expect(world.shop.codes().map((each) => each.endsAt)).toEqual(Array(119).fill(endsAt));
    }
    world.edit({ codeSource: "generated" });
    expect([world.free(), world.rows("select * from shop_pools")]).toEqual([[], []]);
  });

  test("codes that were being made when the value changed go to nobody", async () => {
    const world = await shopWorld(provider);
    world.shop.refuses = () => {
      world.shop.refuses = () => false;
      world.edit({ amount: 30 });
    };
    await world.launch();
    const values = world.shop.codes().filter(({ code }) => world.free().includes(code));
    expect(values.map(({ value }) => value)).toEqual(Array(5).fill("30%"));
  });

  test("a prize needs a value, in the shop's currency, and a shop of its own campaign", async () => {
    const world = await shopWorld(provider, [discount({ amount: undefined })]);
    const { context, owner, on } = world;
    await expect(world.attach()).rejects.toThrow("has no value");
    world.edit({ amount: 5, valueType: "CHF" });
    await expect(world.attach()).rejects.toThrow(/is in CHF, and \w+ sells in EUR/);
    world.edit({ valueType: "EUR" });
    const elsewhere = await world.add(provider, {}, owner, addCampaign(context, owner).id);
    await expect(chooseShop(...on, world.prizeId, elsewhere)).rejects.toThrow("this campaign's shops");
    await world.launch();
    world.edit({ valueType: "USD" });
    await world.settle();
    expect([world.free(), world.concerns()]).toMatchObject([
      [],
      [{ text: expect.stringContaining("is in USD") }],
    ]);
    expect(() => publishCampaign(context, owner, copyCampaign(...on))).toThrow("codes for");
  });

  test("keys that are turned down stop the integration, and new ones fill the pool and sign the orders", async () => {
    const world = await launched(provider);
    const keys = world.shop.revokeKeys();
    world.edit({ quantity: 7 });
    await world.settle();
    const asked = world.services.requests.length;
    await world.settle(DAY);
    expect([world.row(world.id).health, world.services.requests.length]).toEqual(["stopped", asked]);
    const { plainKeys } = describeConnection(getIntegration(...world.on, world.id, "view").connection);
    await changeKeys(...world.on, world.id, keysSchema.parse({ ...plainKeys, ...keys }));
    await world.settle();
    expect([world.free().length, world.concerns()]).toEqual([7, []]);
    await world.post(world.shop.buy([await world.win()], 20, world.context.now()).messages);
    expect(world.earned()).toMatchObject([{ revenue: 2000 }]);
  });
});
