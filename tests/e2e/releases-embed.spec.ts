// Released snippets are on other people's sites, so they are written out here as they were pasted.
import { test as base, expect, press } from "../support/browser";
import { startHostSite } from "../support/host-site";
import { addCampaign, addOwner } from "../support/seed";

const DAY = 86_400_000;

const test = base.extend({
  /** Opens a host page with this snippet, in which ORIGIN and SLUG are a new campaign's. */
  paste: async ({ site, page }, use) => {
    const host = await startHostSite();
    const { slug } = addCampaign(site.context, addOwner(site.context));
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.addInitScript(() => {
      window.heard = [];
      for (const type of ["playfair:open", "playfair:lead", "playfair:close"])
        document.addEventListener(type, ({ detail }) => window.heard.push(`${type} ${detail.campaign}`));
      // Notes how long the loader means to wait, so that no test has to.
      const { setTimeout } = window;
      window.setTimeout = (work, delay) => {
        window.waits = [...(window.waits ?? []), delay];
        return setTimeout(work, window === top ? 0 : delay);
      };
    });
    await use(async (snippet) => {
      host.show(snippet.replace("ORIGIN", site.url).replace("SLUG", slug));
      const asked = snippet.startsWith("<script") && page.waitForResponse(/embed\.json/);
      await page.goto(host.url);
      await (await asked)?.finished?.();
      await settle(page);
      return slug;
    });
    host.stop();
  },
});

const tag = (attributes) =>
  `<script async src="ORIGIN/embed.js" data-campaign="SLUG" ${attributes}></script>`;
const dialog = (page) => page.getByRole("dialog");
const waits = (page) => page.evaluate(() => window.waits);

/** An opening takes one round trip, so after two of our own it has happened if it will. */
const settle = (page) =>
  page.evaluate(async () => {
    for (const _ of [1, 2])
      await fetch("/", { cache: "no-store" }).then(() => new Promise(requestAnimationFrame));
    const script = document.querySelector("script[src]");
    for (const _ of script ? [1, 2] : []) await fetch(script.src, { cache: "no-store" });
  });

for (const [attributes, wait, size] of [
  ["", 5000, { width: 920, height: 680 }],
  ['data-type="pop-up" data-trigger="delay" data-delay="7"', 7000, { width: 920, height: 680 }],
  ['data-type="slide-in"', 5000, { width: 380, height: 600 }],
  ['data-type="fullscreen"', 5000, { width: 1280, height: 900 }],
]) {
  test(`a tag with ${attributes || "only its campaign"} opens in its time and size`, async ({
    page,
    paste,
  }) => {
    await page.setViewportSize({ width: 1280, height: 900 });
    await paste(tag(attributes));
    await expect.poll(() => dialog(page).boundingBox()).toMatchObject(size);
    expect(await waits(page)).toContain(wait);
  });
}

for (const [attribute, depth] of [
  ["", 0.5],
  ['data-depth="80"', 0.8],
]) {
  test(`a tag opens at a scroll depth of ${depth}`, async ({ page, paste }) => {
    const scroll = (share) =>
      page.evaluate((to) => scrollTo(0, to * (document.documentElement.scrollHeight - innerHeight)), share);
    await paste(tag(`data-trigger="scroll" ${attribute}`));
    await scroll(depth - 0.05);
    await settle(page);
    await expect(dialog(page)).toHaveCount(0);
    await scroll(depth + 0.05);
    await expect(dialog(page)).toBeVisible();
  });
}

test("a tag opens on exit intent", async ({ page, paste }) => {
  await paste(tag('data-trigger="exit"'));
  await page.mouse.move(200, 200);
  await expect(dialog(page)).toHaveCount(0);
  await page.mouse.move(200, -5);
  await expect(dialog(page)).toBeVisible();
});

for (const [attribute, days] of [
  ["", 7],
  ['data-quiet-days="2"', 2],
]) {
  test(`after a close a tag is quiet for ${days} days`, async ({ page, paste }) => {
    const slug = await paste(tag(attribute));
    await press(page, "Close");
    await expect.poll(() => page.evaluate((key) => localStorage[key], `playfair:${slug}`)).toBeTruthy();
    for (const [ago, count] of [
      [days - 0.1, 0],
      [days + 0.1, 1],
    ]) {
      await page.evaluate(
        ([key, at]) => localStorage.setItem(key, at),
        [`playfair:${slug}`, Date.now() - ago * DAY],
      );
      await paste(tag(attribute));
      await expect(dialog(page)).toHaveCount(count);
    }
  });
}

test("a tag opens on a click, and the host hears its three events", async ({ page, paste }) => {
  const slug = await paste(tag('data-trigger="click" data-selector="#play"'));
  await expect(dialog(page)).toHaveCount(0);
  await press(page, "Play now");
  const game = page.frameLocator("iframe");
  await press(game, "Start");
  await game.getByLabel("Name").fill("Ana Roth");
  await game.getByLabel("E-mail", { exact: true }).fill("ana@example.com");
  await game.getByLabel(/I accept/).check();
  await press(game, "Continue");
  const heard = () => page.evaluate(() => window.heard);
  await expect.poll(heard).toHaveLength(2);
  await press(page, "Close");
  await expect.poll(heard).toEqual(["open", "lead", "close"].map((name) => `playfair:${name} ${slug}`));
});

for (const [form, snippet] of Object.entries({
  attributes: (paths, devices) => tag(`data-paths="${paths}" data-devices="${devices}" data-tab="on"`),
  address: (paths, devices) =>
    `<script async src="ORIGIN/c/SLUG/embed/pop-up.delay.5.on.paths_3d_${paths.replace("/", "_2f_")}_23_devices_3d_${devices}_23_tab_3d_on.js"></script>`,
})) {
  test(`a tag of 0.2.0 takes its paths, devices and tab from its ${form}`, async ({ page, paste }) => {
    for (const elsewhere of [snippet("/shop", "mouse"), snippet("/", "touch")]) {
      await paste(elsewhere);
      await expect(dialog(page)).toHaveCount(0);
    }
    await paste(snippet("/", "mouse"));
    await press(page, "Close");
    await expect(page.getByRole("button", { name: "Open the game" })).toBeVisible();
  });
}

test("the plain iframe shows the game, and by its name sends links to the top", async ({ page, paste }) => {
  const slug = await paste(
    '<iframe src="ORIGIN/c/SLUG" name="playfair" title="Game" width="100%" height="760" frameborder="0" loading="lazy"></iframe>',
  );
  await page.locator("iframe").scrollIntoViewIfNeeded();
  await expect(page.frameLocator("iframe").getByRole("button", { name: "Start" })).toBeVisible();
  await page.frame("playfair").waitForLoadState();
  await page.frameLocator("iframe").getByRole("link", { name: "Terms of use" }).click();
  await expect(page).toHaveURL(new RegExp(`/c/${slug}/terms`));
});
