// The parts that every release's benchmark has, as costs against an earlier release.
import { randomBytes } from "node:crypto";
import { chromium } from "@playwright/test";
import sharp from "sharp";
import { ensureChromium, findChromium } from "../../../tooling/chromium.js";
import { busyServer } from "../bulk.js";
import { SLUG } from "../folders.js";
import { load, times } from "../load.js";
import { openReport, reportPages } from "../reports.js";
import { ROUNDS, timed } from "../results.js";
import { asMember, logIn } from "../servers.js";
import { secondsUntil } from "../slow-line.js";
import { untilFirst } from "../start.js";
import { ENTRIES, prepareEntries, VISITS, visit } from "../throughput.js";
import { Costs } from "./pairs.js";
import { inTurn, startOn, withBoth } from "./releases.js";

const BATCHES = 10;

async function inBatches(costs, name, servers, { warmUp, measured }, request, status) {
  const batch = (from, count) =>
    inTurn(servers, (server) =>
      load({ port: server.port, request: (i) => request(server, from + i), status, goesOn: times(count) }),
    );
  await batch(0, warmUp);
  for (let from = warmUp; from < warmUp + measured; from += measured / BATCHES) {
    const pair = await batch(from, measured / BATCHES);
    costs.add(
      name,
      "µs",
      pair.map(({ rate }) => 1e6 / rate),
    );
    if (request === visit)
      costs.add(
        `${name}, p99`,
        "ms",
        pair.map(({ p99 }) => p99),
      );
  }
}

async function throughput(costs) {
  for (const size of [100_000, 1_000_000]) {
    await withBoth(size, async (both) => {
      const among = `${size.toLocaleString("en")} visits`;
      const servers = await inTurn(both, startOn);
      await inBatches(costs, `Campaign page, ${among}`, servers, VISITS, visit, 200);
      for (const server of servers)
        server.forms = await prepareEntries(server, ENTRIES.warmUp + ENTRIES.measured);
      await inBatches(costs, `Entry, ${among}`, servers, ENTRIES, ({ forms }, i) => forms[i], 303);
      costs.add(
        "Peak memory under these loads",
        "MiB",
        await inTurn(servers, (server) => server.peakMemory()),
      );
      await inTurn(servers, (server) => server.stop());
    });
  }
}

/** Twelve megapixels in under 3 MB, which every release takes. */
const photo = () =>
  sharp(randomBytes(500 * 375 * 3), { raw: { width: 500, height: 375, channels: 3 } })
    .resize(4000, 3000)
    .jpeg({ quality: 70 })
    .toBuffer();

const bulk = (costs) =>
  withBoth(1_000_000, async (both) => {
    const picture = await photo();
    const servers = await inTurn(both, busyServer);
    for (const name of servers[0].names) {
      const pair = await inTurn(servers, async (server) => (await server.during(name)).busy);
      costs.add(
        "Visitors' p99 during bulk jobs",
        "ms",
        pair.map(({ p99 }) => p99),
      );
      costs.add(
        `The time of ${name}`,
        "s",
        pair.map(({ seconds }) => seconds),
      );
    }
    const peaks = await inTurn(servers, (server) => server.finishWith(picture));
    costs.add(
      "Peak memory with these and a photo upload",
      "MiB",
      peaks.map(({ memory }) => memory),
    );
    costs.add(
      "Peak memory of the server and a backup",
      "MiB",
      peaks.map(({ withBackup }) => withBackup.both),
    );
  });

/** Lends `work` both releases, running, each with its owner logged in. */
const withMembers = (size, work) =>
  withBoth(size, async (both) => {
    const sides = await inTurn(both, async (folder) => {
      const server = await startOn(folder);
      return { folder, server, cookie: await logIn(server) };
    });
    await work(sides);
    await inTurn(sides, ({ server }) => server.stop());
  });

const start = (costs) =>
  withBoth(100_000, async (both) => {
    for (const folder of both) {
      const server = await startOn(folder);
      folder.cookie = await logIn(server);
      await server.stop();
    }
    for (let i = 0; i < BATCHES; i++) {
      for (const [page, path] of Object.entries({ campaign: `/c/${SLUG}`, dashboard: "/dashboard" })) {
        const pair = await inTurn(both, (folder) => untilFirst(startOn(folder), path, folder.cookie));
        costs.add(`Start to first ${page} page`, "ms", pair);
      }
    }
  });

const reports = (costs) =>
  withMembers(1_000_000, async (sides) => {
    const { pages, leadPages } = reportPages(sides[0].folder);
    const open = (path) =>
      inTurn(sides, ({ server, cookie }) => timed(() => openReport(asMember(server, cookie), path)));
    for (let i = 0; i < 5; i++) for (const path of Object.values(pages)) await open(path);
    for (let i = 0; i < BATCHES; i++) {
      for (const [name, path] of Object.entries(pages)) costs.add(name, "ms", await open(path));
    }
    for (let i = 0; i < 2; i++) {
      const pairs = [];
      for (const path of leadPages) pairs.push(await open(path));
      const slowest = (side) => Math.max(...pairs.map((pair) => pair[side]));
      costs.add("Slowest page of leads", "ms", [0, 1].map(slowest));
    }
  });

const slowLine = (costs) =>
  withMembers(100_000, async (sides) => {
    ensureChromium();
    const browser = await chromium.launch({ executablePath: findChromium() });
    const until = (path, ...selectors) =>
      inTurn(sides, ({ server, cookie }) => secondsUntil(browser, server.url + path, cookie, selectors));
    for (let i = 0; i < 2; i++) {
      const game = await until(`/c/${SLUG}`, "form button");
      const dashboard = await until("/dashboard", "[data-figure]", "html[data-hydrated]");
      costs.add(
        "Slow line: a game can be started",
        "s",
        game.map(([seen]) => seen),
      );
      costs.add(
        "Slow line: the dashboard can be used",
        "s",
        dashboard.map(([seen]) => seen),
      );
      costs.add(
        "Slow line: its scripts have taken over",
        "s",
        dashboard.map(([, seen]) => seen),
      );
    }
    await browser.close();
  });

const inRounds = (round) => async () => {
  const costs = new Costs();
  for (let i = 0; i < ROUNDS; i++) await round(costs);
  costs.report();
};

export const AGAINST_EARLIER = {
  throughput: inRounds(throughput),
  bulk: inRounds(bulk),
  start: inRounds(start),
  reports: inRounds(reports),
  "slow-line": inRounds(slowLine),
};
