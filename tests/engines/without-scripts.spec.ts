import { expect } from "@playwright/test";
import { test } from "./fixtures";
import { playToResult } from "./moves";

test.use({ hasScripts: false });

test("wheel without scripts", async ({ tab, site }) => {
  await tab.goTo(`${site.url}/c/demo-wheel-of-fortune`);
  await tab.run(() => document.body.setAttribute("data-kept", ""));
  expect(await playToResult(tab, "wheel-of-fortune")).toMatch(/^(You won!|Not this time)/);
  expect(await tab.has("[data-kept]"), "each step loaded a page").toBe(false);
});
