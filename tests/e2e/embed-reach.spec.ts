import { scriptSnippet } from "~/domain/campaigns/embed/snippets";
import { test as base, expect, heading, press } from "../support/browser";
import { startHostSite } from "../support/host-site";
import { addCampaign, addOwner, prize } from "../support/seed";

const AT_ONCE = { trigger: "delay", delay: "0" };

const test = base.extend({
  /** Puts a new campaign's tag on every page of a shop, as a tag manager would: by its address alone. */
  shop: async ({ site, page }, use) => {
    const host = await startHostSite();
    await page.emulateMedia({ reducedMotion: "reduce" });
    await use((trigger, terms = {}) => {
      const prizes = [prize({ handover: "online", shopUrl: "shop.example/?c={code}", ...terms })];
      const campaign = addCampaign(site.context, addOwner(site.context), { type: "pop_up", prizes });
      const [, src] = /src="([^"]+)"/.exec(scriptSnippet(site.url, campaign, trigger));
      host.show(`<script async src="${src}"></script>`, { isOnEveryPage: true });
      return { url: host.url, campaign };
    });
    host.stop();
  },
});

/** A window that opens does so after the loader's second question, so by the end of two more of ours. */
async function opensAt(page, url) {
  await Promise.all([page.waitForResponse(/embed\.json/), page.goto(url)]);
  await page.evaluate(async () => {
    for (const _ of [1, 2, 3, 4])
      await fetch(document.querySelector("script[src]").src, { cache: "no-store" });
  });
  return (await page.locator("iframe").count()) > 0;
}

test("it opens only on its paths and devices", async ({ page, shop }) => {
  const { url } = shop({ ...AT_ONCE, paths: "/ /shop/* /a.b !/shop/cart*", devices: "mouse" });
  const opened = [];
  for (const path of ["/", "/about", "/Shop/tea", "/shop/cart/", "/a.b/", "/axb"])
    if (await opensAt(page, url + path)) opened.push(path);
  expect(opened).toEqual(["/", "/Shop/tea", "/a.b/"]);
  expect(await opensAt(page, shop({ ...AT_ONCE, devices: "touch" }).url)).toBe(false);
});

async function winAndClose(page) {
  const game = page.frameLocator("iframe");
  await game.getByLabel("Name").fill("Ana Roth");
  await game.getByLabel("E-mail", { exact: true }).fill("ana@example.com");
  await game.getByLabel(/I accept/).check();
  await press(game, "Spin the wheel");
  await expect(heading(game, "You won!")).toBeVisible();
  await press(game, "Copy code");
  await expect(game.getByRole("button", { name: "Copied" })).toBeVisible();
  await page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
}

test("a tab reopens the game, and then carries the shop's own code to its checkout", async ({
  page,
  shop,
  site,
}) => {
  const { url, campaign } = shop({ ...AT_ONCE, paths: "!/checkout", tab: "on" });
  site.context.db.$client
    .prepare("update prizes set shop_url = ? where campaign_id = ?")
    .run(url, campaign.id);
  await page.goto(url);
  await press(page, "Close");
  // A dialog tells of its closing only with the next frame.
  await expect(page.getByRole("button", { name: "Open the game" })).toBeVisible();
  await page.goto(`${url}/tea`);
  await press(page, "Open the game");
  await winAndClose(page);
  const [{ code }] = site.rows("select code from awards where campaign_id = ?", campaign.id);
  const tab = page.getByRole("button", { name: `Your code: ${code}` });
  await expect(tab).toBeVisible();
  await page.goto(`${url}/checkout`);
  await expect(tab).toBeVisible();
  await press(page, "Close");
  await opensAt(page, url);
  await expect(page.getByRole("button", { name: /Your code|Open the game/ })).toHaveCount(0);
});

test("a site that is neither the shop nor an allowed one is not told the code", async ({ page, shop }) => {
  await page.goto(shop({ ...AT_ONCE, tab: "on" }).url);
  await winAndClose(page);
  await expect(page.getByRole("button", { name: "Open the game" })).toBeVisible();
});
