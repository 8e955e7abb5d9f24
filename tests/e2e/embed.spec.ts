import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { iframeSnippet, scriptSnippet } from "~/domain/campaigns/embed/snippets";
import { expect, follow, heading, press, withScriptsOnAndOff } from "../support/browser";
import { armed, CLICK, dialog, game, heard, openByClick, test } from "../support/embed";
import { addCampaign, addOwner, prize } from "../support/seed";

const STORE = { id: "store", type: "hidden", label: "Store", parameter: "store", options: [] };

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

withScriptsOnAndOff(() => {
  test("the plain iframe plays to the end", async ({ page, site, host }) => {
    host.show(iframeSnippet(site.url, addCampaign(site.context, addOwner(site.context))));
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto(host.url);
    await page.locator("iframe").scrollIntoViewIfNeeded();
    await press(game(page), "Start");
    await playToTheEnd(game(page));
  });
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
