import { once } from "node:events";
import { createServer, request } from "node:http";
import {
  expect,
  expectAccessible,
  follow,
  press,
  test,
  toast,
  visit,
  withScriptsOnAndOff,
} from "../support/browser";
import { addCampaign, addOwner, setPassword } from "../support/seed";

withScriptsOnAndOff((hasScripts) => {
  test("a visitor is asked about a slip, and takes or declines the address", async ({ page, site }) => {
    const campaign = addCampaign(site.context, addOwner(site.context));
    const email = page.getByLabel("E-mail", { exact: true });
    for (const [name, answer] of [
      ["ida", () => press(page, "Yes, use this address")],
      ["jan", () => press(page, "No, keep gmail.con")],
      ["kim", () => email.press("Enter")],
    ]) {
      await page.goto(`/c/${campaign.slug}`);
      await press(page, "Start");
      await page.getByLabel("Name").fill(name);
      await email.fill(`${name}@gmail.con`);
      await page.getByLabel(/I accept/).check();
      await press(page, "Continue");
      await expect(page.getByRole("group", { name: `Did you mean ${name}@gmail.com?` })).toBeFocused();
      if (hasScripts && name === "ida") await expectAccessible(page);
      await answer();
      await expect(email).toHaveCount(0);
    }
    const stored = site.rows("select email from leads where campaign_id = ? order by id", campaign.id);
    expect(stored.map((lead) => lead.email)).toEqual(["ida@gmail.com", "jan@gmail.con", "kim@gmail.con"]);
  });

  test("an end at 00:00 is asked about once, in the wizard and on a prize", async ({ page, site, owner }) => {
    const day = new Date(Date.now() + 90 * 86_400_000).toISOString().slice(0, 10);
    await visit(page, "/wizard", hasScripts);
    await page.getByLabel("Campaign name").fill("Midnight");
    await page.getByLabel("End date").fill(`${day}T00:00`);
    await press(page, "Continue");
    await expect(page.getByText("Did you mean 23:59?")).toBeVisible();
    await page.getByLabel("Yes, end at 23:59").check();
    await press(page, "Continue");
    await expect(page).toHaveURL(/campaign$/);
    expect(site.rows("select steps from drafts order by rowid desc")[0].steps).toContain(`${day}T23:59`);

    const campaign = addCampaign(site.context, owner);
    const [{ id }] = site.rows("select id from prizes where campaign_id = ?", campaign.id);
    const openPrize = () => visit(page, `/campaigns/${campaign.id}/prizes/${id}`, hasScripts);
    const save = () => page.getByRole("dialog").getByRole("button", { name: /^Save/ }).click();
    await openPrize();
    await page.getByRole("dialog").locator("summary").last().click();
    await page.getByLabel("Valid until").fill(`${day}T00:00`);
    await save();
    await expect(page.getByLabel("No, keep 00:00")).toBeChecked();
    await save();
    await expect(toast(page, "Prize updated")).toBeVisible();
    await openPrize();
    await expect(page.getByLabel("Valid until")).toHaveValue(`${day}T00:00`);
    await save();
    await expect(page.getByRole("dialog")).toHaveCount(0);
  });
});

test.describe("behind a proxy that adds no-referrer", () => {
  test.use({ javaScriptEnabled: false });

  test("forms work on plain http, where browsers name no site", async ({ page, site }) => {
    const owner = addOwner(site.context);
    await setPassword(site.context, owner, "long enough");
    const campaign = addCampaign(site.context, owner);
    const proxy = createServer((incoming, outgoing) => {
      const headers = Object.fromEntries(
        Object.entries(incoming.headers).filter(([name]) => !name.startsWith("sec-")),
      );
      const passed = request(site.url + incoming.url, { method: incoming.method, headers }, (reply) =>
        reply.pipe(
          outgoing.writeHead(reply.statusCode, { ...reply.headers, "referrer-policy": "no-referrer" }),
        ),
      );
      incoming.pipe(passed);
    }).listen(0, "127.0.0.1");
    await once(proxy, "listening");
    try {
      const origin = `http://localhost:${proxy.address().port}`;
      await page.goto(`${origin}/login`);
      await page.getByLabel("E-mail").fill(owner.email);
      await page.getByLabel("Password").fill("long enough");
      await page.getByLabel("Password").press("Enter");
      await expect(page).toHaveURL(`${origin}/dashboard`);
      await page.goto(`${origin}/preview/${campaign.id}`);
      await press(page, "Start");
      await expect(page.getByLabel("Name")).toBeVisible();
    } finally {
      proxy.close().closeAllConnections();
    }
  });
});

test("a browser that hides the origin is let in if it says that the site was ours", async ({
  site,
  owner,
}) => {
  const headers = { origin: "null", "sec-fetch-site": "same-origin" };
  const body = new URLSearchParams({ email: owner.email, password: "wrong" });
  expect((await fetch(`${site.url}/login`, { method: "POST", headers, body })).status).toBe(400);
});

/** As Chrome does it: each text, now and later, gives way to two nested font elements. */
function translate() {
  const pass = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (
        !text.data.trim() ||
        text.parentElement.closest("font,script,style,textarea,option,svg,[translate=no]")
      )
        continue;
      const font = document.createElement("font");
      font.appendChild(document.createElement("font")).textContent = text.data;
      text.before(font);
      text.remove();
    }
  };
  pass();
  new MutationObserver(() => setTimeout(pass)).observe(document.body, { childList: true, subtree: true });
}

test("a translated dashboard saves, changes its words and moves between screens", async ({
  page,
  site,
  owner,
}) => {
  const campaign = addCampaign(site.context, owner);
  await page.context().grantPermissions(["clipboard-write"]);
  await visit(page, `/campaigns/${campaign.id}/general`);
  await page.evaluate(translate);
  await page.getByLabel("Campaign name").fill("");
  await press(page, "Save changes");
  await expect(page.getByText("This field is required.")).toBeVisible();
  await page.getByLabel("Campaign name").fill("Autumn wheel");
  await press(page, "Save changes");
  await expect(toast(page, "Campaign successfully updated!")).toBeVisible();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Autumn wheel");

  await follow(page, "Publishing");
  const copy = page.getByRole("figure", { name: "Script tag" }).getByRole("button");
  await expect(copy.locator("> font")).toHaveText("Copy");
  await copy.click();
  await expect(copy).toHaveText("Copied Script tag");

  const tabs = page.locator(`nav a[href^="/campaigns/${campaign.id}/"]`);
  for (const href of await tabs.evaluateAll((links) => links.map((link) => link.getAttribute("href")))) {
    await page.locator(`nav a[href="${href}"]`).first().click();
    await expect(page).toHaveURL(href);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Autumn wheel");
  }
});

test("a page that is translated before its scripts arrive still saves", async ({ browser, site }) => {
  const owner = addOwner(site.context);
  const campaign = addCampaign(site.context, owner);
  // React reports the text that it did not expect, so this browser's console is not watched.
  const context = await browser.newContext({ baseURL: site.url });
  const [name, value] = owner.cookie.split("=");
  await context.addCookies([{ name, value, url: site.url }]);
  const page = await context.newPage();
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/assets/*.js", (route) => held.then(() => route.continue()));
  await page.goto(`/campaigns/${campaign.id}/general`, { waitUntil: "commit" });
  await page.getByRole("button", { name: "Save changes" }).waitFor();
  await page.evaluate(translate);
  await page.getByLabel("Campaign name").fill("Typed early");
  await expect(page.locator("html[data-hydrated]")).toHaveCount(0);
  release();
  await page.locator("html[data-hydrated]").waitFor({ state: "attached" });
  await expect(page.getByLabel("Campaign name")).toHaveValue("Typed early");
  await press(page, "Save changes");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Typed early");
  await context.close();
});
