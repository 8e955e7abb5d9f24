// The server is a process of its own here, and is killed in the middle of its dealings with a shop.
import { setTimeout as sleep } from "node:timers/promises";
import { test } from "vitest";
import { publishCampaign } from "~/domain/builder/publish-campaign.server";
import { addIntegration } from "~/domain/integrations/connect.server";
import { newIntegrationSchema } from "~/domain/integrations/integration-schema";
import { chooseShop } from "~/domain/integrations/shops/choose-shop.server";
import { liveStage } from "~/domain/plays/live-stage.server";
import { startServices } from "../fakes/services";
import { keysFor } from "../support/connect";
import { openDataFolder } from "../support/data-folder";
import { postAll } from "../support/post-all";
import { addCampaign, addOwner } from "../support/seed";
import { freePort, startServer } from "../support/server";
import { discount, SHOPS } from "../support/shops";

const WINNERS = 12;
const PATIENTLY = { timeout: 60_000, interval: 50 };

/** A token is asked for at every start. */
const stepOf = ({ method, path, json }) => !path.includes("oauth") && `${method} ${json?.query ?? path}`;

test.concurrent.for(SHOPS)(
  "%s: a kill at each step makes no code twice, and counts each order and refund once",
  { timeout: 180_000 },
  async (provider, { expect, onTestFinished }) => {
    const services = await startServices();
    const { context, rows, dataDir, remove } = openDataFolder(services.env);
    const env = { ...services.env, DATA_DIR: dataDir, PORT: await freePort() };
    let server = null;
    onTestFinished(async () => {
      await server?.kill();
      services.stop();
      remove();
    });
    async function restart() {
      await server?.kill();
      // Spares the wait for the dead process's leases, and for the next reading of orders.
      context.db.$client.exec("update jobs set run_at = 0 where kind like 'shop-%' and state = 'waiting'");
      server = await startServer(env);
    }
    const owner = addOwner(context);
    const campaign = addCampaign(context, owner, {
      publish: false,
      prizes: [discount({ quantity: WINNERS })],
    });
    const on = [context, owner, campaign.id];
    const id = await addIntegration(...on, provider, newIntegrationSchema.parse(keysFor(services, provider)));
    await chooseShop(...on, rows("select id from prizes")[0].id, id);

    // The shop does what it is asked, and the server dies before it hears so: once for each kind of call.
    const [fake, died] = [services[provider], new Set()];
    const { answer, asShop: shop } = fake;
    let starting = restart();
    fake.answer = (request) => {
      const [reply, step] = [answer(request), stepOf(request)];
      if (!step || died.has(step)) return reply;
      died.add(step);
      starting = starting.then(restart);
      return { hangs: true };
    };
    const pool = () => rows("select code from codes order by code").map(({ code }) => code);
    await expect.poll(() => [pool().length, fake.webhooks.length], PATIENTLY).toEqual([WINNERS, 2]);
    await starting;
    fake.answer = answer;
    expect(died.size).toBeGreaterThanOrEqual(4);
    expect(
      shop
        .codes()
        .map(({ code }) => code)
        .sort(),
    ).toEqual(pool());

    publishCampaign(...on);
    const stage = liveStage(context, campaign.slug);
    const waiting = [];
    for (let i = 0; i < WINNERS; i++) {
      await stage.enter(await stage.start(), { name: "Ana", email: `ana${i}@example.com`, terms: true });
      const { order, messages } = shop.buy(
        [rows("select code from awards order by id").at(-1).code],
        50,
        Date.now(),
      );
      waiting.push(...messages, ...shop.refund(order, 7.5, Date.now()));
    }
    const totals = () => rows("select count(*) as orders, sum(amount - refunded) as revenue from orders")[0];
    const redeemed = () => rows("select 1 from awards where status = 'redeemed'").length;
    const expected = { orders: WINNERS, revenue: WINNERS * 4250 };

    // The shop sends again what got no answer. Its list is held back, so that only the webhooks count.
    const listed = fake.orders.splice(0);
    let cutOff = 0;
    for (let kill = 0; waiting.length > 0; kill++) {
      const enough = Math.max(0, waiting.length - 7);
      const sender = async () => {
        for (let message = waiting.pop(); message; message = waiting.pop()) {
          const [status] = await postAll(server.url, [message]).catch(() => []);
          if (status !== 200) return waiting.unshift(message) && cutOff++;
        }
      };
      const senders = Promise.all([sender(), sender(), sender()]);
      while (waiting.length > enough) await sleep(1);
      await sleep(kill % 3);
      await server.kill();
      await senders;
      expect(redeemed()).toBe(totals().orders);
      await restart();
      if (kill === 3) await postAll(server.url, waiting.splice(0));
    }
    expect(cutOff).toBeGreaterThan(0);
    expect([totals(), redeemed()]).toEqual([expected, WINNERS]);

    // Reading them all once more adds only a refund that was never posted.
    fake.orders.push(...listed);
    shop.refund(listed[0], 2.5, Date.now());
    await restart();
    await expect.poll(totals, PATIENTLY).toEqual({ ...expected, revenue: expected.revenue - 250 });
    expect(server.errors()).toEqual([]);
  },
);
