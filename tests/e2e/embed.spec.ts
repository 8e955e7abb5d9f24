import { pauseCampaign } from "~/domain/builder/publish-campaign.server";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { iframeSnippet, scriptSnippet } from "~/domain/campaigns/embed/snippets";
import { updateAllowedSites } from "~/domain/campaigns/embed/update-allowed-sites.server";
import {
  test as base,
  expect,
  expectAccessible,
  follow,
  heading,
  press,
  toast,
  visit,
  withScriptsOnAndOff,
} from "../support/browser";
import { startHostSite } from "../support/host-site";
import { addCampaign, addOwner, prize } from "../support/seed";

const CLICK = { trigger: "click", selector: "#play" };
const WITH_START = { position: "before" };
const STORE = { id: "store", type: "hidden", label: "Store", parameter: "store", options: [] };
const DAY = 86_400_000;

const test = base.extend({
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
async function armed(page, act) {
  const [reply] = await Promise.all([page.waitForResponse("**/embed.json"), act()]);
  await reply.finished();
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

const dialog = (page) => page.getByRole("dialog");
const game = (page) => page.frameLocator("iframe");
const heard = (page) => page.evaluate(() => window.heard.map(([name]) => name));

async function openByClick(page) {
  await press(page, "Play now");
  await expect(game(page).getByRole("button", { name: "Start" })).toBeVisible();
}

/** A wrong opening takes one round trip, so after two of our own it would have shown. */
async function expectNothingShown(page) {
  await page.evaluate(async () => {
    for (const _ of [1, 2]) await fetch(document.querySelector("script[src]").src, { cache: "no-store" });
  });
  await expect(page.locator("iframe")).toHaveCount(0);
}

async function playToTheEnd(frame) {
  await frame.getByLabel("Name").fill("Ana Roth");
  await frame.getByLabel("E-mail", { exact: true }).fill("ana@example.com");
  await frame.getByLabel(/I accept/).check();
  await press(frame, "Continue");
  await press(frame, "Spin the wheel");
  await expect(heading(frame, "You won!")).toBeVisible();
}

test("with cookies and storage blocked it plays to the end, and the host hears no personal data", async ({
  page,
  embed,
  site,
  host,
}) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
    Object.defineProperty(document, "cookie", { get, set: get });
  });
  const { campaign } = await embed(
    { trigger: "delay", delay: "0" },
    {
      query: "?utm_source=news%26more&email=ana&utm_medium=mail",
      details: { prizes: [prize({ url: `${host.url.replace("localhost", "127.0.0.1")}/shop` })] },
    },
  );
  const [start] = await Promise.all([
    page.waitForRequest((request) => request.method() === "POST"),
    press(game(page), "Start"),
  ]);
  expect(start.url()).toBe(`${site.url}/c/${campaign.slug}?utm_source=news%26more&utm_medium=mail&lang=en`);

  await game(page).getByLabel("Name").fill("Ana");
  const [terms] = await Promise.all([page.waitForEvent("popup"), follow(game(page), "terms of use")]);
  await expect(heading(terms, "Terms of use")).toBeVisible();
  await terms.close();
  await expect(game(page).getByLabel("Name")).toHaveValue("Ana");
  expect(await heard(page)).toEqual(["open"]);

  await playToTheEnd(game(page));
  const detail = { campaign: campaign.slug };
  expect(await page.evaluate(() => window.heard)).toEqual([
    ["open", detail],
    ["lead", detail],
  ]);
  expect(await page.context().cookies()).toEqual([]);

  await follow(game(page), "Use your prize");
  await expect(heading(page, "Shop")).toBeVisible();
});

test("between an entry and its result, a stray click closes nothing and no quiet begins", async ({
  page,
  embed,
}) => {
  const { campaign } = await embed({ trigger: "delay", delay: "0" });
  const isQuiet = () => page.evaluate((key) => key in localStorage, `playfair:${campaign.slug}`);
  await press(game(page), "Start");
  await game(page).getByLabel("Name").fill("Ana Roth");
  await game(page).getByLabel("E-mail", { exact: true }).fill("ana@example.com");
  await game(page)
    .getByLabel(/I accept/)
    .check();
  await press(game(page), "Continue");
  await expect.poll(() => heard(page)).toEqual(["open", "lead"]);
  await page.mouse.click(3, 3);
  await expect(dialog(page)).toBeVisible();
  expect(await isQuiet()).toBe(false);

  await press(game(page), "Spin the wheel");
  await expect(heading(game(page), "You won!")).toBeVisible();
  await expect.poll(isQuiet).toBe(true);
});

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

test("a change of language stays in the frame with the UTM tags, and other links leave it", async ({
  page,
  embed,
  site,
}) => {
  const { campaign, owner } = await embed(CLICK, { query: "?utm_source=news" });
  changeCampaign(site.context, owner, campaign.id, () => ({ languages: ["de"] }));
  await openByClick(page);
  await follow(game(page), "Deutsch");
  await expect(game(page).locator("html")).toHaveAttribute("lang", "de");
  expect(page.frame("playfair").url()).toBe(`${site.url}/c/${campaign.slug}?utm_source=news&lang=de`);
  await follow(game(page), "Impressum");
  await expect(page).toHaveURL(`${site.url}/c/${campaign.slug}/imprint?utm_source=news&lang=de`);
});

test("outside a frame, too, a change of language keeps the UTM tags", async ({ page, site }) => {
  const owner = addOwner(site.context);
  const { id, slug } = addCampaign(site.context, owner);
  changeCampaign(site.context, owner, id, () => ({ languages: ["de"] }));
  await page.goto(`/c/${slug}?utm_source=news&lang=en`);
  await follow(page, "Deutsch");
  await expect(page).toHaveURL(`/c/${slug}?utm_source=news&lang=de`);
});

withScriptsOnAndOff((hasScripts) => {
  test("the plain iframe plays to the end", async ({ page, site, host }) => {
    host.show(iframeSnippet(site.url, addCampaign(site.context, addOwner(site.context))));
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto(host.url);
    await page.locator("iframe").scrollIntoViewIfNeeded();
    await press(game(page), "Start");
    await playToTheEnd(game(page));
  });

  test("Publishing builds the snippet, keeps the allowed sites and tries a draft", async ({
    page,
    site,
    owner,
  }) => {
    const campaign = addCampaign(site.context, owner, {
      type: "slide_in",
      leadForm: WITH_START,
      publish: false,
    });
    await visit(page, `/campaigns/${campaign.id}/publishing`, hasScripts);
    const tag = page.getByRole("figure", { name: "Script tag" });
    await expect(tag).toContainText('data-type="slide-in" data-trigger="delay" data-delay="5"');
    const update = () => hasScripts || page.getByLabel("Percent of the page").press("Enter");

    await page.getByLabel("On scrolling").check();
    await page.getByLabel("Percent of the page").fill("120");
    await update();
    await expect(page.getByText("Enter a whole percentage from 1 to 100.")).toBeVisible();
    await page.getByLabel("Percent of the page").fill("30");
    await update();
    await expect(tag).toContainText('data-trigger="scroll" data-depth="30"');

    await page.getByText("Type, allowed sites, pages, devices and a tab").click();
    const sites = page.getByLabel("Allowed sites");
    await sites.fill("www.example.com/shop\nour shop");
    await press(page, "Save sites");
    await expect(page.getByText("“our” is not a site.")).toBeVisible();
    await expect(sites).toHaveValue("www.example.com/shop\nour shop");
    await sites.fill("www.example.com/shop");
    await press(page, "Save sites");
    await expect(toast(page, "Allowed sites saved.")).toBeVisible();
    await expect(sites).toHaveValue("https://www.example.com");
    await expect(tag).toContainText('data-depth="30"');
    if (!hasScripts) return;

    await expectAccessible(page);
    const href = await page.getByRole("link", { name: "Try it on a sample site" }).getAttribute("href");
    await armed(page, () => page.goto(href));
    await expectAccessible(page);
    await page.keyboard.press("End");
    await expect(game(page).getByRole("button", { name: "Start" })).toBeVisible();
  });
});

const srcOf = (tag) => /src="([^"]+)"/.exec(tag)[1];

for (const [situation, paste] of Object.entries({
  "a tag manager keeps only its address": (tag) =>
    `<script>document.head.append(Object.assign(document.createElement("script"), { src: "${srcOf(tag)}" }))</script>`,
  async "a plug-in merges it into a file of the site's"(tag, host) {
    await host.copy(srcOf(tag), "/cache/all.js");
    return '<script src="/cache/all.js"></script>';
  },
  async "a plug-in serves the file of a tag from 0.1.0"(tag, host) {
    await host.copy(new URL("/embed.js", srcOf(tag)), "/embed.js");
    return tag.replace(srcOf(tag), "/embed.js");
  },
  "it is pasted twice": (tag) => tag + tag,
})) {
  test(`one window opens when ${situation}`, async ({ page, site, host, embed }) => {
    const { campaign } = await embed(CLICK, { details: { type: "slide_in" } });
    host.show(await paste(scriptSnippet(site.url, campaign, CLICK), host));
    await armed(page, () => page.goto(host.url));
    await openByClick(page);
    await expect(page.locator("dialog.slide-in")).toHaveCount(1);
    await press(page, "Close");
    await expect.poll(() => heard(page)).toEqual(["open", "close"]);
  });
}

test("a tag from 0.1.0 that has lost its campaign says so", async ({ page, site, host }) => {
  host.show(`<script src="${site.url}/embed.js"></script>`);
  const [message] = await Promise.all([page.waitForEvent("console"), page.goto(host.url)]);
  expect(message.text()).toContain("data-campaign");
});

test("the game follows the host page's language, if it is on offer", async ({ page, site, host, embed }) => {
  const { campaign, owner } = await embed(CLICK);
  changeCampaign(site.context, owner, campaign.id, () => ({ languages: ["fr"] }));
  for (const [lang, language, close] of [
    ["fr_CH", "fr", "Fermer"],
    ["pl", "en", "Close"],
    ["", "en", "Close"],
  ]) {
    host.show(scriptSnippet(site.url, campaign, CLICK), { lang });
    await armed(page, () => page.goto(host.url));
    await press(page, "Play now");
    await expect(game(page).locator("html")).toHaveAttribute("lang", language);
    await press(page, close);
  }
});

test("a new slide-in has the form on its first screen, and one press plays", async ({
  embed,
  page,
  site,
}) => {
  const { campaign } = await embed(CLICK, {
    details: {
      type: "slide_in",
      leadForm: { fields: [STORE, { ...STORE, id: "desk", label: "Desk", parameter: "desk" }] },
    },
    query: "?utm_source=news&store=12&secret=1",
    attributes: 'data-fields="desk=3&other=4"',
  });
  await press(page, "Play now");
  await expect(page.locator("iframe")).toHaveAttribute("src", /\?utm_source=news&store=12&desk=3&lang=\w*$/);
  const frame = game(page);
  await expect(frame.getByRole("button", { name: "Spin the wheel" })).toBeInViewport({ ratio: 1 });
  await frame.getByLabel("Name").fill("Ana Roth");
  await frame.getByLabel("E-mail", { exact: true }).fill("ana@gmial.com");
  await frame.getByRole("checkbox", { name: "I accept the" }).check();
  await press(frame, "Spin the wheel");
  await press(frame, "Yes, use this address");
  await expect(heading(frame, "You won!")).toBeVisible();
  await expect.poll(() => heard(page)).toEqual(["open", "lead"]);
  expect(
    await page.evaluate((slug) => localStorage.getItem(`playfair:${slug}`), campaign.slug),
  ).not.toBeNull();
  expect(site.rows(`select email, source, answers from leads where campaign_id = '${campaign.id}'`)).toEqual([
    { email: "ana@gmail.com", source: "news", answers: '{"store":"12","desk":"3"}' },
  ]);
});
