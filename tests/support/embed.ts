import { scriptSnippet } from "~/domain/campaigns/embed/snippets";
import { test as base, expect, press } from "./browser";
import { startHostSite } from "./host-site";
import { addCampaign, addOwner } from "./seed";

export const CLICK = { trigger: "click", selector: "#play" };
export const WITH_START = { position: "before" };

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await startHostSite();
    await use(host);
    host.stop();
  },

  /** Opens the host page with a new campaign's tag in it. */
  embed: async ({ site, host, page }, use) => {
    const owner = addOwner(site.context);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.addInitScript(() => {
      window.heard = [];
      for (const name of ["open", "lead", "close"]) {
        addEventListener(`playfair:${name}`, ({ detail }) => window.heard.push([name, detail]));
      }
    });
    await use(async (trigger, { details, query = "", attributes = "", ...hostPage } = {}) => {
      const campaign = addCampaign(site.context, owner, { type: "pop_up", leadForm: WITH_START, ...details });
      host.show(
        scriptSnippet(site.url, campaign, trigger).replace("<script", `<script ${attributes}`),
        hostPage,
      );
      await armed(page, () => page.goto(`${host.url}/${query}`));
      return { campaign, owner };
    });
  },
});

/** Does something that makes the loader ask the server, and waits until it has acted on the answer. */
export async function armed(page, act) {
  const [reply] = await Promise.all([page.waitForResponse("**/embed.json"), act()]);
  await reply.finished();
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

export const dialog = (page) => page.getByRole("dialog");
export const game = (page) => page.frameLocator("iframe");
export const heard = (page) => page.evaluate(() => window.heard.map(([name]) => name));

export async function openByClick(page) {
  await press(page, "Play now");
  await expect(game(page).getByRole("button", { name: "Start" })).toBeVisible();
}

/** A wrong opening takes one round trip, so after two of our own it would have shown. */
export async function expectNothingShown(page) {
  await page.evaluate(async () => {
    for (const _ of [1, 2]) await fetch(document.querySelector("script[src]").src, { cache: "no-store" });
  });
  await expect(page.locator("iframe")).toHaveCount(0);
}
