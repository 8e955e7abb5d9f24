// Opens every page and dialog on a phone: full, empty, and with its form refused.
// `npm run review` leaves pictures of each at two widths in test-results/review. PAGES=regex picks some.

import { offerIn } from "~/domain/companies/accounts/two-factor/set-up.server";
import { startServices } from "../fakes/services";
import { startStripe } from "../fakes/stripe";
import { AUTHOR, CAMPAIGN, COMPANY, MEMBER, OPERATOR, PUBLIC } from "../http/routes-table";
import {
  test as base,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  press,
} from "../support/browser";
import { isRemixPage } from "../support/remix";
import { addCampaign, addOwner, setPassword } from "../support/seed";
import { appCode, PASSWORD, tokenIn } from "../support/two-factor";
import { setLaterScene } from "./later-scene";
import { addressOf, setScene } from "./scene";

const test = base.extend({
  serverEnv: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const [stripe, services] = await Promise.all([startStripe(), startServices()]);
      await use({ ...stripe.env, ...services.env });
      services.stop();
      stripe.stop();
    },
    { scope: "worker" },
  ],
  scene: [async ({ site }, use) => use(await setScene(site)), { scope: "worker" }],
});

test.use({ reducedMotion: "reduce" });

const DESKTOP = { width: 1280, height: 800 };
/** Files, and what only takes posts or sends the browser on. */
const NO_PAGE =
  /\.\w+$|\*|^\/(art|files|shops|stripe|try|shared|healthz|logout|domain-check)|\/(export|entry-codes|qr|download|invoices|callback|return|switch|archive|(?<!:doorId\/)copy)\b|emails\/preview|integrations\/google|^\/(register|account|(campaigns|builder|wizard)\/:\w+)?$/;
const PRIVATE = [MEMBER, OPERATOR, AUTHOR, Object.values(COMPANY), Object.values(CAMPAIGN)].flat(2);
const WHEN_EMPTY =
  /^\/(dashboard|campaigns|builder|audit-log|account\/(team|companies|api-keys|plan-billing))$|:campaignId\/(status|prizes|winners|integrations|publishing)$/;
const WITH_ERRORS =
  /(login|payment|book-a-demo|general|new|quiz\/game-settings|emails|wizard|import|api-keys|security|senders\/own)$/;

/** Each as `[name, path]`. Patterns that need an id which is not given are left out. */
function pagesOf(patterns, ids) {
  return patterns
    .filter((pattern) => !NO_PAGE.test(pattern))
    .map((pattern) => {
      const values = pattern.startsWith("/wizard") ? { ...ids, prizeId: ids.draftPrizeId } : { ...ids };
      if (pattern.includes("/doors")) values.campaignId = ids.calendarId;
      if (pattern.endsWith("game-settings/import")) values.campaignId = ids.triviaId;
      return [
        pattern.replace(/\/:campaignId|\/:draftId/, ""),
        pattern.replace(/:(\w+)/g, (_, name) => values[name]),
      ];
    })
    .filter(([, path]) => !path.includes("undefined"));
}

async function logIn(page, { cookie }, url) {
  const [name, value] = cookie.split("=");
  await page.context().addCookies([{ name, value, url }]);
}

const spilledButtons = (page) =>
  page
    .locator("td :is(a, button)")
    .evaluateAll((all) =>
      all
        .filter((each) => each.getBoundingClientRect().left < each.closest("td").getBoundingClientRect().left)
        .map((each) => each.textContent),
    );

async function inspect(page, name) {
  const picture = async (size) => {
    await page.setViewportSize(size);
    // A dialog scrolls by itself, so the window grows to hold it.
    const [height] = await page
      .locator("dialog[open]")
      .evaluateAll((all) => all.map((each) => each.scrollHeight));
    if (height) await page.setViewportSize({ ...size, height });
    const file = `${size.width}${name.replace(/\W+/g, "-")}.jpg`;
    await page.screenshot({
      path: `${test.info().project.outputDir}/${file}`,
      fullPage: !height,
      animations: "disabled",
    });
  };
  for (const check of [expectNoSidewaysScroll, expectAccessible]) {
    await check(page).catch((error) => expect.soft(error.message, name).toBe(""));
  }
  await picture(PHONE);
  await picture(DESKTOP);
  expect.soft(await spilledButtons(page), `${name}: buttons that leave their cell`).toEqual([]);
  await page.setViewportSize(PHONE);
}

/** Sends the page's main form with its texts emptied. */
async function provokeErrors(page) {
  const within = (await page.locator("dialog[open]").count()) ? "dialog" : "main";
  const form = page.locator(`${within} form[method=post]:has(input.control:enabled)`).first();
  if (!(await form.count())) return false;
  await form.evaluate((element) => {
    for (const input of element.querySelectorAll("input.control")) input.value = "";
    element.requestSubmit([...element.querySelectorAll("button[type=submit]")].at(-1));
  });
  await page.locator("[aria-invalid=true]").first().waitFor({ state: "attached", timeout: 5000 });
  return true;
}

async function sweep(page, state, pages) {
  await page.setViewportSize(PHONE);
  for (const [pattern, path] of pages) {
    const name = `/${state}${pattern}`;
    if (!new RegExp(process.env.PAGES ?? "").test(name)) continue;
    const response = await page.goto(path);
    expect.soft(response.status(), name).toBe(pattern === "/missing" ? 404 : 200);
    // The wizard's first page names its draft in the query.
    expect.soft(page.url().replace(/\?draft=\w+$/, ""), name).toBe(new URL(path, page.url()).href);
    if (await isRemixPage(page)) {
      await page.locator("html[data-hydrated]").waitFor({ state: "attached" });
    }
    await inspect(page, name);
    if (pattern === "/people") {
      await page.getByLabel("E-mail address").fill(addressOf("lead"));
      await press(page, "Find");
      await page.getByRole("table").waitFor();
      await inspect(page, `${name}/found`);
    }
    if (!WITH_ERRORS.test(pattern)) continue;
    const isRefused = await provokeErrors(page).catch((error) => expect.soft(error.message, name).toBe(""));
    if (isRefused) await inspect(page, `${name}/errors`);
  }
}

test("a full account", async ({ page, site, scene }) => {
  await logIn(page, scene.owner, site.url);
  await sweep(page, "full", [
    ...pagesOf(PRIVATE, scene.ids),
    ["/campaigns/integrations/list", `/campaigns/${scene.ids.campaignId}/integrations/new?provider=hubspot`],
    ["/campaigns/integrations/google", `/campaigns/${scene.ids.campaignId}/integrations/new?provider=google`],
    ...Object.entries(scene.games).map(([game, id]) => [
      `/${game}/game-settings`,
      `/campaigns/${id}/game-settings`,
    ]),
  ]);
});

test("a new account, and the pages that need none", async ({ page, site, scene }) => {
  await sweep(page, "public", [
    ...pagesOf(
      PUBLIC.filter((pattern) => !pattern.includes("draws/")),
      scene.ids,
    ),
    ...Object.entries(scene.links).map(([name, url]) => [`/${name}`, new URL(url, site.url).pathname]),
    ["/missing", "/missing"],
  ]);
  const owner = addOwner(site.context);
  await logIn(page, owner, site.url);
  const patterns = PRIVATE.filter((pattern) => WHEN_EMPTY.test(pattern));
  await sweep(page, "empty", pagesOf(patterns, {}));
  const campaignId = addCampaign(site.context, owner, { prizes: [], publish: false }).id;
  const tabs = patterns.filter((pattern) => pattern.includes(":campaignId"));
  await sweep(page, "empty", pagesOf(tabs, { campaignId }));
});

test("a campaign later in its life, and a login with two factors", async ({ page, site }) => {
  const { owner, pages } = await setLaterScene(site);
  await logIn(page, owner, site.url);
  await sweep(page, "later", pages);

  await setPassword(site.context, owner, PASSWORD);
  await page.goto("/account/security");
  await page.getByLabel("Current password").fill(PASSWORD);
  await press(page, "Set up two-factor login");
  await page.getByLabel("Six-digit code").waitFor();
  await inspect(page, "/later/security/offer");
  const { key } = offerIn(site.context, tokenIn(owner));
  await page.getByLabel("Six-digit code").fill(appCode(key, Date.now()));
  await press(page, "Turn on");
  await page.getByLabel("Six-digit code").waitFor({ state: "detached" });
  await inspect(page, "/later/security/on");

  await page.context().clearCookies();
  await page.goto("/login");
  await page.getByLabel("E-mail").fill(owner.email);
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await press(page, "Log in");
  await page.getByLabel("Code", { exact: true }).waitFor();
  await inspect(page, "/later/login/code");
});
