import { expect, test } from "vitest";
import { changeKeys } from "~/domain/integrations/connect.server";
import { keysSchema } from "~/domain/integrations/integration-schema";
import { HOUR, MINUTE, SECOND } from "~/platform/clock";
import { SHOPIFY } from "../../../../../tests/fakes/shopify";
import { connectedWorld } from "../../../../../tests/support/integrations";
import { shopWorld } from "../../../../../tests/support/shops";

const launched = async () => (await shopWorld("shopify")).launch();

test("the secret goes only to a shop at Shopify, and the app needs both rights", async () => {
  const { add, services } = await connectedWorld();
  for (const shopDomain of ["acme.example", "acme.myshopify.com.example", "acme.example/a.myshopify.com", ""])
    await expect(add("shopify", { shopDomain })).rejects.toMatchObject({ field: "shopDomain" });
  expect(services.requests).toEqual([]);
  services.shopify.scopes = ["write_discounts"];
  await expect(add("shopify", { shopDomain: "https://Acme-Coffee.myshopify.com/admin" })).rejects.toThrow(
    "lacks read_orders.",
  );
});

test("a token is kept until it runs out, and an empty bucket is waited for", async () => {
  const world = await launched();
  const { fake } = world;
  expect(fake.tokens.size).toBe(1);
  fake.tokens.clear();
  fake.throttled = 1;
  world.edit({ quantity: 6 });
  await world.runAfter();
  await world.settle(40 * SECOND);
  expect(world.free()).toHaveLength(5);
  await world.settle(2 * SECOND);
  expect([world.free().length, fake.tokens.size]).toEqual([6, 1]);
});

test("a discount that was deleted in the shop takes its free codes with it, and is made anew", async () => {
  const world = await launched();
  world.fake.discounts.length = 0;
  world.edit({ quantity: 6 });
  await world.settle();
  expect(world.free().sort()).toEqual(world.fake.discounts[0].codes.sort());
  expect(world.free()).toHaveLength(6);
});

test("keys to another shop replace the pool's codes with that shop's", async () => {
  const world = await launched();
  Object.assign(world.fake, { discounts: [], keys: { ...SHOPIFY, shopDomain: "other.myshopify.com" } });
  await changeKeys(...world.on, world.id, keysSchema.parse(world.fake.keys));
  expect(world.free()).toEqual([]);
  await world.settle();
  expect(world.free().sort()).toEqual(world.fake.discounts[0].codes.sort());
  expect(world.column("select shop_url from prizes")).toEqual([
    "https://other.myshopify.com/discount/{code}",
  ]);
});

test("a job that never ends is given up, and its codes go to nobody", async () => {
  const world = await shopWorld("shopify");
  world.fake.pollsUntilDone = Number.POSITIVE_INFINITY;
  await world.launch();
  for (let poll = 0; poll < 24; poll++) await world.runAfter(25 * SECOND);
  expect([world.free().length, world.concerns()]).toMatchObject([
    1,
    [{ text: expect.stringContaining("confirmed none") }],
  ]);
});

test("a test order uses its code up and earns nothing, and ids keep all their digits", async () => {
  const world = await launched();
  const { shop, context } = world;
  const bought = [];
  for (const isTest of [true, false, false])
    bought.push(shop.buy([await world.win()], 10, context.now(), { isTest }));
  await world.post(bought.flatMap(({ messages }) => messages));
  await world.settle(HOUR);
  expect(world.column("select reference from orders")).toEqual(
    bought.slice(1).map(({ order }) => String(order.id)),
  );
  expect(world.column("select status from awards")).toEqual(Array(3).fill("redeemed"));
  expect(bought[1].messages[0].body).not.toContain("buyer@");
});

test("a refund in the buyer's currency comes off at what it is worth in the shop's", async () => {
  const world = await launched();
  const { order, messages } = world.shop.buy([await world.win()], 100, world.context.now());
  await world.post([
    ...messages,
    ...world.shop.refund(order, 20, world.context.now(), { currency: "JPY", rate: 160 }),
  ]);
  expect(world.earned()).toMatchObject([{ revenue: 10_000 }]);
  await world.settle(MINUTE);
  expect(world.earned()).toMatchObject([{ revenue: 8000 }]);
});
