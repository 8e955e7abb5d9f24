// The server is a process of its own here, and is killed in the middle of its dealings with shops and lists.
// All of them share each kill, since starting the server is what takes the time.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { publishCampaign } from "~/domain/builder/publish-campaign.server";
import { providersIn } from "~/domain/integrations/catalog";
import { saveOptions } from "~/domain/integrations/choose-options.server";
import { addIntegration } from "~/domain/integrations/connect.server";
import { newIntegrationSchema, optionsSchema } from "~/domain/integrations/integration-schema";
import { chooseShop } from "~/domain/integrations/shops/choose-shop.server";
import { liveStage } from "~/domain/plays/live-stage.server";
import { startServices } from "../fakes/services";
import { keysFor } from "../support/connect";
import { openDataFolder } from "../support/data-folder";
import { postAll } from "../support/post-all";
import { addCampaign, addOwner, prize } from "../support/seed";
import { freePort, startServer } from "../support/server";
import { discount, SHOPS } from "../support/shops";

const WINNERS = 12;
const LISTS = providersIn("email");
const PATIENTLY = { timeout: 60_000, interval: 20 };

/** A token is asked for at every start. */
const stepOf = ({ method, path, json }) => !path.includes("oauth") && `${method} ${json?.query ?? path}`;

async function setUp() {
  const services = await startServices();
  const { context, rows, dataDir, remove } = openDataFolder(services.env);
  const env = { ...services.env, DATA_DIR: dataDir, PORT: await freePort() };
  const owner = addOwner(context);
  const scene = {
    context,
    services,
    rows,
    server: null,
    async restart() {
      await scene.server?.kill();
      // Spares the wait for the dead process's leases, and for the next reading of orders.
      context.db.$client.exec(
        "update jobs set run_at = 0 where destination is not null and state = 'waiting'",
      );
      scene.server = await startServer(env);
    },
    async connected(provider, details) {
      const { id: campaignId, slug } = addCampaign(context, owner, details);
      const on = [context, owner, campaignId];
      const id = await addIntegration(
        ...on,
        provider,
        newIntegrationSchema.parse(keysFor(services, provider)),
      );
      async function enter(email) {
        const stage = liveStage(context, slug);
        await stage.enter(await stage.start(), { name: "Ana", email, terms: true, marketing: true });
      }
      const read = (query) => rows(query, campaignId);
      return { provider, fake: services[provider], on, id, enter, read };
    },
  };
  onTestFinished(async () => {
    await scene.server?.kill();
    services.stop();
    remove();
  });
  return scene;
}

async function addShop(scene, provider) {
  const shop = await scene.connected(provider, { publish: false, prizes: [discount({ quantity: WINNERS })] });
  const { on, id, fake, read } = shop;
  await chooseShop(...on, read("select id from prizes where campaign_id = ?")[0].id, id);
  const pool = () =>
    read("select code from codes where campaign_id = ? order by code").map(({ code }) => code);
  return {
    ...shop,
    pool,
    isDone: () => pool().length === WINNERS && fake.webhooks.length === 2,
    totals: () =>
      read(
        "select count(*) as orders, sum(amount - refunded) as revenue from orders where campaign_id = ?",
      )[0],
    redeemed: () => read("select 1 from awards where campaign_id = ? and status = 'redeemed'").length,
  };
}

async function addList(scene, provider) {
  const list = await scene.connected(provider, { prizes: [prize({ drawType: "draw" })] });
  await saveOptions(...list.on, list.id, optionsSchema.parse({ targetId: list.fake.asList.lists[0] }));
  await list.enter("ana@example.com");
  const waiting = "select 1 from jobs where campaign_id = ? and kind = 'delivery' and state = 'waiting'";
  return { ...list, isDone: () => list.read(waiting).length === 0 };
}

/** Each service does what it is asked, and the server dies before it hears so: once for each kind of call. */
async function killAtEachStep(scene, parties) {
  const unanswered = new Set();
  const answers = parties.map((party) => {
    const { answer } = party.fake;
    party.diedAt = new Set();
    party.fake.answer = (request) => {
      const [reply, step] = [answer(request), stepOf(request)];
      if (!step || party.diedAt.has(step)) return reply;
      party.diedAt.add(step);
      unanswered.add(party);
      return { hangs: true };
    };
    return answer;
  });
  do {
    await scene.server?.kill();
    unanswered.clear();
    await scene.restart();
    const atWork = () => parties.filter((party) => !unanswered.has(party) && !party.isDone());
    await expect.poll(() => atWork().map(({ provider }) => provider), PATIENTLY).toEqual([]);
  } while (unanswered.size > 0);
  for (const [i, { fake }] of parties.entries()) fake.answer = answers[i];
}

/** A shop sends again what got no answer. Each kill comes while every shop has messages on their way. */
async function killWhilePosting(scene, shops) {
  for (let kill = 0; kill < 4; kill++) {
    const enough = shops.map(({ waiting }) => Math.max(0, waiting.length - 4));
    async function send(shop) {
      for (let message = shop.waiting.pop(); message; message = shop.waiting.pop()) {
        const [status] = await postAll(scene.server.url, [message]).catch(() => []);
        if (status !== 200) return shop.waiting.unshift(message) && shop.cutOff++;
      }
    }
    const senders = Promise.all([1, 2, 3].flatMap(() => shops.map(send)));
    while (shops.some(({ waiting }, i) => waiting.length > enough[i])) await sleep(1);
    await sleep(kill % 3);
    await scene.server.kill();
    await senders;
    for (const { provider, redeemed, totals } of shops) expect(redeemed(), provider).toBe(totals().orders);
    await scene.restart();
  }
  for (const { waiting } of shops) await postAll(scene.server.url, waiting);
}

test("a kill at each step loses no lead, makes no code twice, and counts each order and refund once", async () => {
  const scene = await setUp();
  const [shops, lists] = [[], []];
  for (const provider of SHOPS) shops.push(await addShop(scene, provider));
  for (const provider of LISTS) lists.push(await addList(scene, provider));
  expect([shops.length, lists.length]).toEqual([2, 4]);

  await killAtEachStep(scene, [...shops, ...lists]);
  for (const { provider, fake, diedAt } of lists) {
    const { count, contact } = fake.asList;
    expect(diedAt.size, provider).toBeGreaterThanOrEqual(2);
    expect([count(), contact("ana@example.com").status], provider).toEqual([1, "subscribed"]);
  }
  for (const shop of shops) {
    const { provider, fake, on, diedAt, pool, enter, read } = shop;
    expect(diedAt.size, provider).toBeGreaterThanOrEqual(4);
    expect(
      fake.asShop
        .codes()
        .map(({ code }) => code)
        .sort(),
      provider,
    ).toEqual(pool());

    publishCampaign(...on);
    Object.assign(shop, { waiting: [], cutOff: 0 });
    for (let i = 0; i < WINNERS; i++) {
      await enter(`ana${i}@example.com`);
      const { code } = read("select code from awards where campaign_id = ? order by id").at(-1);
      const { order, messages } = fake.asShop.buy([code], 50, Date.now());
      shop.waiting.push(...messages, ...fake.asShop.refund(order, 7.5, Date.now()));
    }
    // Its list is held back, so that only the webhooks count.
    shop.listed = fake.orders.splice(0);
  }

  await killWhilePosting(scene, shops);
  const expected = { orders: WINNERS, revenue: WINNERS * 4250 };
  for (const { provider, cutOff, totals, redeemed, fake, listed } of shops) {
    expect(cutOff, provider).toBeGreaterThan(0);
    expect([totals(), redeemed()], provider).toEqual([expected, WINNERS]);
    // Reading them all once more adds only a refund that was never posted.
    fake.orders.push(...listed);
    fake.asShop.refund(listed[0], 2.5, Date.now());
  }
  await scene.restart();
  for (const { totals } of shops)
    await expect.poll(totals, PATIENTLY).toEqual({ ...expected, revenue: expected.revenue - 250 });
  expect(scene.server.errors()).toEqual([]);
}, 180_000);
