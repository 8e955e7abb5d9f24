import { AGENTS } from "../support/agents";
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  follow,
  heading,
  PHONE,
  press,
  test,
  visit,
  withScriptsOnAndOff,
} from "../support/browser";
import { enterDetails } from "../support/playing";
import { addCampaign } from "../support/seed";

withScriptsOnAndOff((hasScripts) => {
  test("known visits show as the same numbers on the three screens", async ({
    page,
    browser,
    site,
    owner,
    watch,
  }) => {
    const campaign = addCampaign(site.context, owner);
    const arrive = async (userAgent, query = "") => {
      const context = await browser.newContext({
        userAgent,
        javaScriptEnabled: hasScripts,
        reducedMotion: "reduce",
      });
      watch(context);
      const visitor = await context.newPage();
      await visitor.goto(`${site.url}/c/${campaign.slug}${query}`);
      return visitor;
    };
    const winner = await arrive(AGENTS.mobile, "?src=qr");
    await press(winner, "Start");
    await enterDetails(winner, (_, target) => target.click());
    await press(winner, "Spin the wheel");
    await expect(winner.locator(".code")).toBeAttached();
    const doubter = await arrive(AGENTS.desktop, "?utm_source=newsletter");
    await doubter.reload();
    await press(doubter, "Start");
    await doubter.getByLabel("Name", { exact: true }).waitFor();
    const others = [await arrive(AGENTS.tablet), await arrive("Googlebot/2.1")];
    for (const visitor of [winner, doubter, ...others]) await visitor.context().close();
    await expect
      .poll(() => site.rows(`select * from visits where campaign_id = '${campaign.id}'`))
      .toHaveLength(4);

    const tile = (name) => page.getByRole("region", { name, exact: true });
    const expectRow = (table) =>
      expect(page.getByRole("table", { name: table }).getByRole("row").nth(1)).toContainText(
        /Wheel of fortune\s*3\s*4 visits\s*50\.0%\s*1 lead/,
      );
    const expectTiles = async () => {
      await expect(page.locator("[data-figure]")).toHaveText([
        "3",
        /0:\d\d/,
        "3",
        "66.7%",
        "3",
        "1",
        "50.0%",
      ]);
      await expect(tile("Devices")).toContainText(/Mobile\s*1\s*33\.3%\s*Desktop\s*1\s*33\.3%\s*Tablet\s*1/);
      await expect(tile("Visitors").getByRole("img", { name: "Visitors over time" })).toBeVisible();
    };

    await visit(page, "/dashboard", hasScripts);
    await expectTiles();
    await expectRow("Latest campaigns");
    await follow(page, "Campaigns");
    await expectRow("Live campaigns");
    await follow(page, "Stats Spring wheel");
    await expect(heading(page, "Devices (Hours)")).toBeVisible();
    await expectTiles();
    await expect(tile("Funnel").getByRole("listitem")).toHaveText(
      ["Visits 4", "Starts 2", "Finishes 1", "Leads 1", "Consents 0", "Wins 1", "Redeemed 0"].map(
        (step) => new RegExp(`^${step} `),
      ),
    );
    await expect(tile("Sources").getByRole("row")).toHaveText([
      /Source/,
      "QR code11",
      "Direct10",
      "newsletter10",
    ]);
    await expect(tile("Wheel of fortune")).toContainText("Free coffee 1 100.0%");

    const chart = page.locator("#detail");
    await chart.getByLabel("Metric").selectOption("Visitors");
    if (hasScripts) await expect(heading(page, "Visitors (Hours)")).toBeVisible();
    await chart.getByLabel("View Mode").selectOption("Last 7 days");
    if (!hasScripts) await chart.getByRole("button", { name: "Apply" }).click();
    await expect(heading(page, "Visitors (Days)")).toBeVisible();
    await chart.getByText("Show as a table").click();
    await expect(chart.getByRole("row")).toHaveText([
      /Days/,
      ...Array(5).fill(/\d{4}00$/),
      /\d{6}$/,
      /\d{4}34$/,
    ]);

    await page.setViewportSize(PHONE);
    await expectNoSidewaysScroll(page);
    if (!hasScripts) return;
    const picture = chart.getByRole("img");
    await picture.hover({ position: { x: (await picture.boundingBox()).width - 5, y: 100 } });
    await expect(chart.locator("[data-tooltip]")).toContainText(/Visitors\s*3\s*Visits\s*4/);
    await expectAccessible(page);
  });
});
