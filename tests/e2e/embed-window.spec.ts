import { pauseCampaign } from "~/domain/builder/publish-campaign.server";
import { updateAllowedSites } from "~/domain/campaigns/embed/update-allowed-sites.server";
import { expect, expectAccessible, follow, press } from "../support/browser";
import { armed, CLICK, dialog, expectNothingShown, game, heard, openByClick, test } from "../support/embed";

const DAY = 86_400_000;

test("a host's styles and policy do not change the pop-up, nor the pop-up the host", async ({
  page,
  embed,
  site,
}) => {
  const hosts = [
    {},
    { head: "<style>* { all: revert !important }</style>" },
    {
      head: "<style>* { color: red !important; font-size: 9px !important } div, dialog, iframe { display: none !important }</style>",
    },
    { headers: { "content-security-policy": `default-src ${site.url}; img-src 'self'` } },
  ];
  const hostState = () =>
    page.evaluate(() => [
      ...[document.documentElement, document.body].map(
        (node) => node.cloneNode().outerHTML + getComputedStyle(node).overflow,
      ),
      document.documentElement.scrollHeight,
      document.adoptedStyleSheets.length,
    ]);
  const looks = [];
  for (const hostPage of hosts) {
    await embed(CLICK, hostPage);
    const before = await hostState();
    await openByClick(page);
    const close = page.getByRole("button", { name: "Close" });
    looks.push([
      await dialog(page).boundingBox(),
      await close.boundingBox(),
      await close.evaluate((node) => getComputedStyle(node).font + getComputedStyle(node).color),
    ]);
    await close.click();
    await expect.poll(hostState).toEqual(before);
  }
  expect(looks[0][0]).toEqual({ x: 180, y: 20, width: 920, height: 680 });
  expect(looks).toEqual(hosts.map(() => looks[0]));
});

test("closed by button, Escape or backdrop, the host scrolls again and the focus returns", async ({
  page,
  embed,
}) => {
  await embed(CLICK);
  await expectNothingShown(page);
  const ways = [
    () => press(page, "Close"),
    () => game(page).getByRole("button", { name: "Start" }).press("Escape"),
    () => page.getByRole("button", { name: "Close" }).press("Escape"),
    () => page.mouse.click(5, 300),
  ];
  for (const close of ways) {
    await openByClick(page);
    await expect(page.locator("body")).toHaveCSS("overflow", "hidden");
    await close();
    await expect(dialog(page)).toBeHidden();
    await expect(page.locator("#play")).toBeFocused();
    await expect(async () => {
      await page.mouse.move(5, 300);
      await page.mouse.wheel(0, 40);
      expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
    }).toPass({ intervals: [100], timeout: 10_000 });
    await page.evaluate(() => scrollTo(0, 0));
  }
  expect(await heard(page)).toEqual(ways.flatMap(() => ["open", "close"]));
});

test("the Tab key stays in the window, in both directions", async ({ page, embed }) => {
  await embed(CLICK);
  await openByClick(page);
  await expectAccessible(page);
  const close = page.getByRole("button", { name: "Close" });
  await game(page).getByRole("link", { name: "Imprint" }).press("Tab");
  await expect(close).toBeFocused();
  await page.keyboard.press("Shift+Tab");
  await expect(page.locator("iframe")).toBeFocused();
});

test("exit intent waits for the pointer to leave at the top, and a click on a link is not leaving", async ({
  page,
  embed,
}) => {
  await embed({ trigger: "exit" });
  await follow(page, "Offers");
  await page.mouse.move(200, -5);
  await expectNothingShown(page);

  await armed(page, () => page.reload());
  await page.mouse.move(200, 200);
  await page.mouse.move(-5, 200);
  await expectNothingShown(page);
  await page.mouse.move(200, 200);
  await page.mouse.move(200, -5);
  await expect(dialog(page)).toBeVisible();
});

test("a slide-in comes at its scroll depth, and after a close not again for a week", async ({
  page,
  embed,
}) => {
  const scroll = (share) =>
    page.evaluate((to) => scrollTo(0, to * (document.documentElement.scrollHeight - innerHeight)), share);
  await embed({ trigger: "scroll", depth: "50" }, { details: { type: "slide_in" } });
  await scroll(0.4);
  await expectNothingShown(page);
  await scroll(0.6);
  expect(await dialog(page).boundingBox()).toEqual({ x: 888, y: 108, width: 380, height: 600 });
  await press(page, "Close");
  await expect.poll(() => heard(page)).toEqual(["open", "close"]);

  await armed(page, () => page.reload());
  await scroll(0.9);
  await expectNothingShown(page);

  await page.clock.setFixedTime(Date.now() + 8 * DAY);
  await armed(page, () => page.reload());
  await scroll(1);
  await expect(dialog(page)).toBeVisible();
});

test("fullscreen fills the window once its delay is over", async ({ page, embed }) => {
  await page.clock.install();
  await embed({ trigger: "delay", delay: "60" }, { details: { type: "fullscreen" } });
  await expectNothingShown(page);
  await page.clock.runFor(60_000);
  expect(await dialog(page).boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
});

test("nothing shows for a draft, after a pause, or on a site that is not allowed", async ({
  page,
  embed,
  site,
  host,
}) => {
  await embed({ trigger: "delay", delay: "0" }, { details: { publish: false } });
  await expectNothingShown(page);

  const { campaign, owner } = await embed(CLICK);
  const allow = (...allowedSites) => updateAllowedSites(site.context, owner, campaign.id, { allowedSites });
  allow("https://www.example.com");
  await armed(page, () => press(page, "Play now"));
  await expectNothingShown(page);
  allow("https://www.example.com", host.url);
  await openByClick(page);

  await armed(page, () => page.reload());
  pauseCampaign(site.context, owner, campaign.id);
  await armed(page, () => press(page, "Play now"));
  await expectNothingShown(page);
});
