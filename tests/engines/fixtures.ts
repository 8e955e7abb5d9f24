import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { test as base, expect } from "@playwright/test";
import { startHostSite } from "../support/host-site";
import { freePort, newFolder, playfair, removeFolder, startServer } from "../support/server";
import { PHONE, withBrowser } from "./engines";
import { startWatch } from "./watch";
import { until } from "./webdriver";

/** WebKit's screenshot is of what it last painted, and so can lack a picture that has just arrived. */
const PAINT_MS = 700;

/** Runs in the page. An animation without an end is not waited for. */
const isAtRest = () =>
  [...document.images].every((image) => image.complete || image.loading === "lazy") &&
  document
    .getAnimations()
    .every((each) => each.playState !== "running" || each.effect.getComputedTiming().endTime > 15_000);

const brokenPictures = () =>
  [...document.images]
    .filter((image) => image.complete && !image.naturalWidth)
    .map((image) => image.outerHTML);

export const test = base.extend({
  hasScripts: [true, { scope: "worker", option: true }],

  /** The built server with the sample campaigns, and somebody else's site. */
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const env = { DATA_DIR: newFolder() };
      const demo = playfair(["demo", "--visits", "0"], env);
      expect(await demo.exited, demo.output).toBe(0);
      const [PORT, host, faults] = [await freePort(), await startHostSite(), []];
      const ours = await startWatch(PORT, faults);
      const theirs = await startWatch(new URL(host.url).port, faults);
      const url = `http://127.0.0.1:${ours.port}`;
      const server = await startServer({ ...env, PORT: String(PORT), PUBLIC_URL: url });
      await use({
        url,
        directUrl: server.url,
        host: { ...host, url: `http://localhost:${theirs.port}` },
        takeFaults: () => [...faults.splice(0), ...server.errors()],
      });
      for (const each of [ours, theirs, host]) each.stop();
      await server.stop();
      removeFolder(env.DATA_DIR);
    },
    { scope: "worker" },
  ],

  engine: [
    async ({ hasScripts }, use, { project }) => {
      const home = newFolder();
      await withBrowser(project.name, { home, hasScripts }, use).finally(() => removeFolder(home));
    },
    { scope: "worker" },
  ],

  /** A script that throws, a breach of a page's policy or an error in the server's log fails the test. */
  async tab({ engine, site }, use, info) {
    let count = 0;
    async function save(name) {
      const title = info.title.replace(/\W+/g, "-").slice(0, 40);
      const file = `${info.project.name}-${title}-${++count}-${name}.png`;
      writeFileSync(join(info.project.outputDir, file), await engine.screenshot());
    }
    /** Checks the page's layout and pictures, and keeps a picture of it. */
    async function look(name) {
      await until("the page to come to rest", () => engine.run(isAtRest));
      await sleep(PAINT_MS);
      await save(name);
      const broken = await engine.run(brokenPictures);
      const overflow = await engine.run(() => Math.max(0, document.documentElement.scrollWidth - innerWidth));
      expect({ overflow, broken }, name).toEqual({ overflow: 0, broken: [] });
    }
    await engine.goTo("about:blank");
    expect(await engine.run(() => innerWidth)).toBe(PHONE.width);
    await use({ ...engine, look });
    if (info.status !== "passed") await save("failed");
    expect(site.takeFaults()).toEqual([]);
  },
});
