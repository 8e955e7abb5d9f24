// Each test does its harm to a server process of its own. They mostly wait, so they run side by side.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { test } from "vitest";
import { createApiKey } from "~/domain/companies/accounts/api-keys.server";
import { updateEntryRules } from "~/domain/leads/update-entry-rules.server";
import { AGENTS } from "../support/agents";
import { openDataFolder } from "../support/data-folder";
import { image } from "../support/files";
import { rulesForm } from "../support/mail-world";
import { addCampaign, addOwner, general, prize } from "../support/seed";
import { freePort, startServer } from "../support/server";
import { asFields } from "../support/site";
import { startSmtp } from "../support/smtp";
import { post, startPlay, wordsOf } from "../support/visitor";

const AS_BROWSER = { "user-agent": AGENTS.desktop };
const PATIENTLY = { timeout: 60_000, interval: 200 };

async function setUp({ onTestFinished }, details = {}, env = {}) {
  const folder = openDataFolder();
  const owner = addOwner(folder.context);
  const campaign = addCampaign(folder.context, owner, details);
  const scene = {
    ...folder,
    owner,
    campaign,
    count: (rows) => folder.rows(`select count(*) as n from ${rows}`)[0].n,
    async start() {
      scene.server = await startServer({ DATA_DIR: folder.dataDir, ENTRIES_PER_MINUTE: "1000000", ...env });
      scene.game = `${scene.server.url}/c/${campaign.slug}`;
    },
    /** Saves the General tab under a new name, as a browser without scripts does. */
    rename(name, logo = undefined) {
      const body = new FormData();
      for (const entry of Object.entries({ form: "general", ...asFields(general({ name })) }))
        body.set(...entry);
      if (logo) body.set("upload:image:logo", new Blob([logo]), "logo.png");
      const url = `${scene.server.url}/campaigns/${campaign.id}/general`;
      return fetch(url, { method: "POST", body, headers: { cookie: owner.cookie }, redirect: "manual" });
    },
  };
  await scene.start();
  onTestFinished(async () => {
    await scene.server.kill();
    folder.remove();
  });
  return scene;
}

async function unavailable(expect, request) {
  const reply = await request;
  expect([reply.status, reply.headers.get("retry-after")], reply.url).toEqual([503, "10"]);
  return reply.text();
}

test.concurrent("twenty kills under load lose no acknowledged lead, award or winner's mail", async (t) => {
  const { expect } = t;
  const smtp = await startSmtp();
  t.onTestFinished(smtp.stop);
  const prizes = [prize({ quantity: 60, otherOdds: "1 in 8" })];
  const scene = await setUp(t, { prizes }, { SMTP_URL: smtp.url });
  // All these guests share one network, and none of their wins is to wait for a check.
  updateEntryRules(scene.context, scene.owner, scene.campaign.id, rulesForm({ networks: "event" }));
  const [entered, shownCodes] = [[], []];
  let [guests, cutOff] = [0, 0];

  async function keepPlaying(game) {
    for (;;) {
      const email = `guest${guests++}@example.com`;
      const play = await startPlay(game);
      expect((await play.enter(email)).status).toBe(303);
      entered.push(email);
      await play.move();
      const [, token] = /\/win\/(\w+)/.exec(await play.html()) ?? [];
      if (token) shownCodes.push({ email, token });
    }
  }

  for (let kill = 0; kill < 20; kill++) {
    const enough = entered.length + 20;
    const crowd = Promise.allSettled(Array.from({ length: 8 }, () => keepPlaying(scene.game)));
    await expect.poll(() => entered.length, { ...PATIENTLY, interval: 5 }).toBeGreaterThan(enough);
    // Every fourth lives long enough to be killed while it sends mail.
    if (kill % 4 === 3) {
      const isBusy = () =>
        scene.count("jobs where kind = 'winner-mail' and state = 'waiting' and attempts > 0");
      for (let waited = 0, before = isBusy(); waited < 200 && isBusy() <= before; waited++) await sleep(3);
    }
    await scene.server.kill();
    for (const { reason } of await crowd) if (reason instanceof TypeError) cutOff++;
    await scene.start();
  }

  expect(cutOff).toBe(160);
  const stored = new Set(scene.rows("select email from leads").map(({ email }) => email));
  expect(entered.filter((email) => !stored.has(email))).toEqual([]);
  const winners = scene.rows("select email, token from awards join leads on leads.id = lead_id");
  expect(shownCodes.length).toBeGreaterThan(10);
  expect(winners).toEqual(expect.arrayContaining(shownCodes));
  expect(scene.rows("select awarded from prizes")).toEqual([{ awarded: winners.length }]);
  expect(winners.length).toBeLessThanOrEqual(60);
  expect(scene.rows("pragma integrity_check")).toEqual([{ integrity_check: "ok" }]);
  expect(scene.rows("pragma foreign_key_check")).toEqual([]);
  await expect.poll(() => winners.filter(({ email }) => smtp.to(email).length === 0), PATIENTLY).toEqual([]);
}, 240_000);

test.concurrent("mail waits while SMTP is down, and goes out once when it is back", async (t) => {
  const { expect } = t;
  const port = await freePort();
  const scene = await setUp(t, {}, { SMTP_URL: `smtp://127.0.0.1:${port}` });
  const play = await startPlay(scene.game);
  await play.enter("ana@example.com");
  await play.move();
  expect(await play.words()).toContain("Free coffee");
  const job = () => scene.rows("select * from jobs where kind = 'winner-mail'")[0];
  await expect.poll(() => job().last_error, PATIENTLY).toContain("could not be reached");

  const smtp = await startSmtp(port);
  t.onTestFinished(smtp.stop);
  await expect.poll(() => job().state, PATIENTLY).toBe("done");
  expect(smtp.to("ana@example.com")).toHaveLength(1);
}, 120_000);

// No file of the process may grow past its first byte, so every write fails and the real disk stays empty.
test.concurrent.skipIf(process.platform !== "linux")(
  "a full disk gives a 503 that keeps the input, no win, and recovery without a restart",
  async (t) => {
    const { expect } = t;
    const scene = await setUp(t, { language: "de" });
    const limit = (bytes) => execFileSync("prlimit", ["--pid", `${scene.server.pid}`, `--fsize=${bytes}:`]);
    const play = await startPlay(scene.game);
    const authorization = `Bearer ${createApiKey(scene.context, scene.owner, "Key")}`;
    limit(1);

    expect((await fetch(scene.game, { headers: AS_BROWSER })).status).toBe(200);
    expect(wordsOf(await unavailable(expect, post(scene.game)))).toContain("gerade nicht speichern");
    const form = await unavailable(expect, play.enter("ana@example.com"));
    expect(form).toContain('value="ana@example.com"');
    expect(form).toContain("gerade nicht speichern");
    expect(await play.html()).not.toContain("/win/");
    for (const logo of [undefined, await image().png().toBuffer()]) {
      const page = await unavailable(expect, scene.rename("Typed with care", logo));
      expect(page).toContain('value="Typed with care"');
      expect(wordsOf(page)).toContain("cannot save anything right now");
    }
    const copy = post(
      `${scene.server.url}/campaigns/${scene.campaign.id}/copy`,
      {},
      { cookie: scene.owner.cookie },
    );
    await unavailable(expect, copy);
    const api = (method, path) =>
      fetch(`${scene.server.url}/api${path}`, { method, headers: { authorization } });
    expect((await api("GET", "/dashboard")).status).toBe(200);
    const refusal = await unavailable(expect, api("POST", `/campaign/${scene.campaign.id}/copy`));
    expect(JSON.parse(refusal)).toMatchObject({
      message: "error",
      body: expect.stringContaining("cannot save"),
    });
    expect([scene.count("leads"), scene.count("awards"), scene.count("campaigns")]).toEqual([0, 0, 1]);
    expect(scene.server.errors()).toEqual([expect.stringContaining("The disk is full")]);

    limit("unlimited");
    expect((await play.enter("ana@example.com")).status).toBe(303);
    await play.move();
    expect(await play.html()).toContain("/win/");
    expect((await scene.rename("Typed with care")).status).toBe(303);
    expect(scene.rows("select awarded from prizes")).toEqual([{ awarded: 1 }]);
    await expect.poll(() => scene.count("visits"), PATIENTLY).toBe(1);
    expect(scene.rows("pragma integrity_check")).toEqual([{ integrity_check: "ok" }]);
  },
  120_000,
);

test.concurrent("while another process holds the lock, pages are served and writes wait, then get a 503", async (t) => {
  const { expect } = t;
  const scene = await setUp(t);
  const [early, late] = [await startPlay(scene.game), await startPlay(scene.game)];
  await scene.rename("Before");
  const sqlite = scene.context.db.$client;
  sqlite.exec("update jobs set run_at = unixepoch() * 1000 + 2000 where kind = 'retention'");
  sqlite.exec("begin immediate");

  let isWaiting = true;
  const refused = Promise.all(
    [early.enter("ana@example.com"), scene.rename("Typed with care")].map((each) =>
      unavailable(expect, each),
    ),
  ).finally(() => {
    isWaiting = false;
  });
  let served = 0;
  for (; isWaiting; await sleep(50)) {
    expect((await fetch(scene.game, { headers: AS_BROWSER })).status).toBe(200);
    served++;
  }
  // A server that blocked on the lock would have answered only between its waits.
  expect(served).toBeGreaterThan(10);
  const [form, page] = await refused;
  expect(form).toContain('value="ana@example.com"');
  expect(page).toContain('value="Typed with care"');

  const waiting = late.enter("ben@example.com");
  await sleep(300);
  sqlite.exec("commit");
  expect((await waiting).status).toBe(303);
  expect((await early.enter("ana@example.com")).status).toBe(303);
  expect((await scene.rename("Typed with care")).status).toBe(303);
  expect(scene.count("leads")).toBe(2);
  await expect.poll(() => scene.count("visits"), PATIENTLY).toBe(served);
  expect(scene.server.errors()).toEqual([expect.stringContaining("Another process holds")]);
}, 120_000);

test.concurrent("SIGTERM finishes the entry that is arriving, and writes the visits that wait", async (t) => {
  const { expect } = t;
  const scene = await setUp(t);
  const { port, pathname } = new URL((await startPlay(scene.game)).url);
  const body = "name=Ana&email=ana%40example.com&terms=on";
  const socket = connect(Number(port), "127.0.0.1");
  const head = [
    `POST ${pathname} HTTP/1.1`,
    `host: 127.0.0.1:${port}`,
    "content-type: application/x-www-form-urlencoded",
    `content-length: ${body.length}`,
    "expect: 100-continue",
  ];
  socket.write(`${head.join("\r\n")}\r\n\r\n`);
  await once(socket, "data");

  const exited = scene.server.stop();
  await expect.poll(scene.server.output, PATIENTLY).toContain("Stopping");
  await expect(fetch(scene.game)).rejects.toThrow();
  socket.write(body);
  expect(String(await once(socket, "data"))).toContain("303 See Other");
  expect(await exited).toBe(0);
  expect(scene.count("awards")).toBe(1);

  await scene.start();
  await sleep(1500);
  await Promise.all(Array.from({ length: 20 }, () => fetch(scene.game, { headers: AS_BROWSER })));
  expect(await scene.server.stop()).toBe(0);
  expect(scene.count("visits")).toBe(20);
}, 120_000);

test.concurrent("a post that is sent again, at once or after a restart, has one effect", async (t) => {
  const { expect } = t;
  const scene = await setUp(t);
  const env = { DATA_DIR: scene.dataDir, PORT: new URL(scene.server.url).port };
  const send = async (path, fields) => {
    const reply = await post(scene.server.url + path, fields, { cookie: scene.owner.cookie });
    return `${reply.status} ${reply.headers.get("location")}`;
  };
  const copy = (key) => send(`/campaigns/${scene.campaign.id}/copy`, { once: key });
  const [first, second] = await Promise.all([copy("a"), copy("a")]);
  await scene.server.kill();
  scene.server = await startServer(env);
  expect([second, await copy("a")]).toEqual([first, first]);
  expect(scene.count("campaigns")).toBe(2);
  expect(await copy("b")).not.toBe(first);
  expect(scene.count("campaigns")).toBe(3);
}, 120_000);
