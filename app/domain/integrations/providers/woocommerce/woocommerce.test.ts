import { expect, test } from "vitest";
import { MINUTE } from "~/platform/clock";
import { connectedWorld } from "../../../../../tests/support/integrations";
import { shopWorld } from "../../../../../tests/support/shops";

test("keys travel only with TLS, and in the address only if the host drops their header", async () => {
  const { add, services } = await connectedWorld();
  for (const siteUrl of [
    "http://www.acme-coffee.example",
    "https://me@acme.example",
    "https://acme.example/../x",
    "shop",
  ])
    await expect(add("woocommerce", { siteUrl })).rejects.toMatchObject({ field: "siteUrl" });
  await expect(add("woocommerce", { siteUrl: "www.acme-coffee.example" })).rejects.toThrow(
    "no WooCommerce at this address",
  );
  await add("woocommerce");
  expect(services.requests.map(({ query }) => query.has("consumer_key"))).toEqual([false, false]);
  services.woocommerce.dropsAuthorization = true;
  await expect(add("woocommerce")).resolves.toBeTypeOf("string");
});

test("keys that may only read stop the integration, and say what they lack", async () => {
  const world = await shopWorld("woocommerce");
  world.fake.isReadOnly = true;
  await world.settle();
  expect(world.row(world.id)).toMatchObject({
    health: "stopped",
    lastError: { text: expect.stringContaining("Read/Write") },
  });
});

test("the unsigned ping gets its 200, and a cancelled order counts only once it is paid after all", async () => {
  const world = await (await shopWorld("woocommerce")).launch();
  const { fake, context, post } = world;
  expect(await post([{ url: fake.webhooks[0].delivery_url, body: "webhook_id=7" }])).toEqual([200]);
  const { order, messages } = world.shop.buy([await world.win()], 25, context.now(), { isPaid: false });
  const change = (status, minutes) => fake.change(order, { status }, context.now() + minutes * MINUTE);
  await post([...messages, ...change("failed", 1)]);
  expect([world.earned(), world.column("select status from awards")]).toEqual([[], ["released"]]);
  const paid = change("processing", 2);
  await post(paid);
  expect([world.earned()[0].revenue, world.column("select status from awards")]).toEqual([
    2500,
    ["redeemed"],
  ]);
  await post([...change("cancelled", 3), ...paid]);
  expect(world.earned()).toEqual([]);
});
