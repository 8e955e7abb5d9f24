import { openReportLink } from "~/domain/analytics/report-link.server";
import { publishCampaign } from "~/domain/builder/publish-campaign.server";
import { scriptSnippet } from "~/domain/campaigns/embed/snippets";
import { saveOptions } from "~/domain/integrations/choose-options.server";
import { addIntegration } from "~/domain/integrations/connect.server";
import { newIntegrationSchema, optionsSchema } from "~/domain/integrations/integration-schema";
import { startServices } from "../fakes/services";
import { SHOPIFY } from "../fakes/shopify";
import { AGENTS } from "../support/agents";
import {
  test as base,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  follow,
  PHONE,
  press,
  visit,
} from "../support/browser";
import { keysFor } from "../support/connect";
import { openDataFolder } from "../support/data-folder";
import { startHostSite } from "../support/host-site";
import { postAll } from "../support/post-all";
import { addCampaign, prize } from "../support/seed";
import { startServer } from "../support/server";

const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const [services, host] = [await startServices(), await startHostSite()];
      const folder = openDataFolder(services.env);
      const server = await startServer({ DATA_DIR: folder.dataDir, ...services.env });
      await use({ ...folder, ...server, services, host });
      await server.stop();
      for (const each of [services, host]) each.stop();
      folder.remove();
    },
    { scope: "worker" },
  ],
});

test.use({ reducedMotion: "reduce", userAgent: AGENTS.desktop });

test("a shop's pop-up gives a code of that shop, adds the winner to the list, and shows the order on the report", async ({
  page,
  site,
  owner,
}) => {
  const { context, services, host, rows } = site;
  const shop = services.shopify.asShop;
  const campaign = addCampaign(context, owner, {
    type: "pop_up",
    publish: false,
    prizes: [prize({ name: "10% off", codeSource: "pool", amount: 10 })],
    leadForm: { position: "start" },
  });
  const on = [context, owner, campaign.id];
  const list = await addIntegration(
    ...on,
    "mailchimp",
    newIntegrationSchema.parse(keysFor(services, "mailchimp")),
  );
  await saveOptions(...on, list, optionsSchema.parse({ targetId: "a1" }));

  await page.setViewportSize(PHONE);
  await visit(page, `/campaigns/${campaign.id}/prizes`);
  const openCodes = () => page.getByRole("link", { name: /codes for 10% off/i }).click();
  await openCodes();
  await follow(page, "connect a shop");
  await page
    .getByRole("dialog")
    .getByRole("link", { name: /^Shopify/ })
    .click();
  await page.getByLabel("Shop", { exact: true }).fill(SHOPIFY.shopDomain);
  await page.getByLabel("Client ID").fill(SHOPIFY.appClientId);
  await page.getByLabel("Client secret").fill(SHOPIFY.appSecret);
  await press(page, "Finish");
  await follow(page, "Open the prizes");
  await openCodes();
  await press(page, "Take codes from here (Shopify)");
  await expect(page.getByRole("dialog")).toContainText("5 codes", { timeout: 20_000 });
  await expectAccessible(page);
  publishCampaign(...on);

  host.show(scriptSnippet(site.url, campaign, { trigger: "click", selector: "#play" }));
  await page.goto(host.url);
  const game = page.frameLocator("iframe");
  await expect(async () => {
    if (!(await page.locator("iframe").count())) await press(page, "Play now");
    await expect(game.getByLabel("Name")).toBeVisible({ timeout: 2000 });
  }).toPass();
  await game.getByLabel("Name").fill("Ana Roth");
  await game.locator("[name=email]").fill("ana@example.com");
  for (const box of ["terms", "marketing"]) await game.locator(`[name=${box}]`).check();
  await game.locator("form:has([name=email]) button").last().click();
  await expect
    .poll(() => services.mailchimp.contacts())
    .toMatchObject([{ audience: "a1", fields: { FNAME: "Ana" } }]);
  const [{ code }] = rows("select code from awards");
  await expect(game.getByText(code, { exact: true })).toBeVisible({ timeout: 15_000 });
  expect(shop.codes()).toContainEqual({ code, value: "10%", endsAt: null, uses: 1 });

  const { order, messages } = shop.buy([code], 89.9, Date.now());
  expect(await postAll(site.url, [...messages, ...shop.refund(order, 10, Date.now()), ...messages])).toEqual([
    200, 200, 200,
  ]);
  const revenue = page.getByRole("region", { name: "Revenue" });
  for (const path of ["/dashboard", `/campaigns/${on[2]}/status`]) {
    await visit(page, path);
    await expect(revenue.locator("[data-figure]")).toHaveText(["€79.90", "1", "€79.90"]);
  }
  openReportLink(...on);
  await page.context().clearCookies();
  await visit(page, `/report/${rows("select report_token from campaigns")[0].report_token}`);
  await expect(revenue.locator("[data-figure]")).toHaveText(["€79.90", "1", "€79.90"]);
  await expect(revenue.getByRole("row", { name: /^Embed/ })).toContainText("€79.90");
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});
