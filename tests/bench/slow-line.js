// Chromium with an empty cache, at 400 kbit/s and 400 ms.
import { chromium } from "@playwright/test";
import { ensureChromium, findChromium } from "../../tooling/chromium.js";
import { SLUG, withCopy } from "./folders.js";
import { medians, report } from "./results.js";
import { logIn, startPlayfair } from "./servers.js";

const LINE = { offline: false, latency: 400, downloadThroughput: 50_000, uploadThroughput: 50_000 };

/** Runs in the page, and notes the first frame in which each selector has a match that is laid out. */
function watch(selectors) {
  window.seenAt = {};
  const look = () => {
    for (const selector of selectors) {
      if (document.querySelector(selector)?.offsetHeight) window.seenAt[selector] ??= performance.now();
    }
    requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
}

export async function secondsUntil(browser, url, cookie, selectors) {
  const context = await browser.newContext({ viewport: { width: 360, height: 740 } });
  const [name, value] = cookie.split("=");
  await context.addCookies([{ name, value, url: new URL(url).origin }]);
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", LINE);
  await page.addInitScript(watch, selectors);
  await page.goto(url, { waitUntil: "commit" });
  await page.waitForFunction((count) => Object.keys(window.seenAt ?? {}).length === count, selectors.length);
  const seenAt = await page.evaluate(() => window.seenAt);
  await context.close();
  return selectors.map((selector) => seenAt[selector] / 1000);
}

export const slowLine = () =>
  withCopy(100_000, async ({ dataDir }) => {
    ensureChromium();
    const server = await startPlayfair(dataDir);
    const cookie = await logIn(server);
    const browser = await chromium.launch({ executablePath: findChromium() });
    const m = await medians(async () => {
      const [game] = await secondsUntil(browser, `${server.url}/c/${SLUG}`, cookie, ["form button"]);
      const [branded] = await secondsUntil(browser, `${server.url}/c/demo-brand`, cookie, ["form button"]);
      const [dashboard, hydrated] = await secondsUntil(browser, `${server.url}/dashboard`, cookie, [
        "[data-figure]",
        "html[data-hydrated]",
      ]);
      return { game, branded, dashboard, hydrated };
    });
    await browser.close();
    await server.stop();
    report("Slow line: a game can be started", m.game, "s", { most: 1 });
    report("Slow line: one with a kit and all sections", m.branded, "s", { most: 1 });
    report("Slow line: the dashboard can be used", m.dashboard, "s");
    report("Slow line: its scripts have taken over", m.hydrated, "s");
  });
