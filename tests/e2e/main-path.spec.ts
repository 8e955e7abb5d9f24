import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import {
  expect,
  follow,
  heading,
  PHONE,
  press,
  test,
  toast,
  visit,
  withScriptsOnAndOff,
} from "../support/browser";
import { image } from "../support/files";

/** With the defaults, and with a review before publishing. It must stay under 25. */
const CLICKS_TO_GO_LIVE = 22;

/** A field that is filled counts as the click that reaches it. */
function countClicks() {
  window.clicks = 0;
  addEventListener("click", () => window.clicks++, true);
  addEventListener("input", ({ target }) => target.type === "radio" || window.clicks++, true);
}

/** How many controls each screen showed in 0.1.0, at 360 and at 1280 px. None may show more. */
const mostControls = (hasScripts) => ({
  Plan: [15, 19],
  Registration: [26, 30],
  "Empty dashboard": [6, 6],
  "Let's get started!": [22, 22],
  "What is your campaign type?": [19, 19],
  "Find your style": [36, 36],
  "Get your game on!": [22, 22],
  "Express your brand": [22, 22],
  "Reward your users": [21, 21],
  "New prize": [38, 38],
  "With a prize": [23, 23],
  "Social media & SEO": [22, 22],
  "Just some more legal info...": hasScripts ? [42, 42] : [30, 30],
  "Awesome job!": [17, 17],
  Dashboard: [10, 10],
  Publishing: hasScripts ? [31, 39] : [29, 37],
});

/** A field that is drawn by its label counts too. */
function countControls(root) {
  const isSeen = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && element.offsetWidth > 1;
  return [
    ...root.querySelectorAll("a[href], button, input, select, textarea, summary, [contenteditable=true]"),
  ]
    .filter((control) => !control.closest("[data-toast]") && control.checkVisibility())
    .filter((control) => [control, ...(control.labels ?? [])].some(isSeen)).length;
}

async function loadTextEditors(page) {
  for (const text of await page.locator("textarea.resize-none:visible").elementHandles()) {
    await text.evaluate((element) => element.scrollIntoView());
    await text.waitForElementState("hidden");
  }
}

withScriptsOnAndOff((hasScripts) => {
  test("from registration to a winner's mail and the exported lead", async ({
    page,
    browser,
    site,
    watch,
  }) => {
    const mode = hasScripts ? "on" : "off";
    const winner = `Zoe.Mueller+${mode}@example.com`;
    const expectUncrowded = async (screen, root = page.locator("body")) => {
      if (hasScripts) await loadTextEditors(page);
      for (const [i, width] of [PHONE.width, 1280].entries()) {
        await page.setViewportSize({ width, height: 720 });
        const most = mostControls(hasScripts)[screen][i];
        expect.soft(await root.evaluate(countControls), `${screen} at ${width} px`).toBeLessThanOrEqual(most);
      }
    };
    const goOnTo = async (title) => {
      await press(page, "Continue");
      await expect(heading(page, title)).toBeVisible();
      await expectUncrowded(title);
    };

    await test.step("a marketer registers", async () => {
      await visit(page, "/", hasScripts);
      await follow(page, "Get started");
      await expect(page.getByRole("radio", { name: "Basic" })).toBeChecked();
      await expectUncrowded("Plan");
      await press(page, "Enter details");
      await page.getByLabel("First name").fill("Mia");
      await expectUncrowded("Registration");
      await page.getByLabel("Last name").fill("Keller");
      await page.getByLabel("E-mail", { exact: true }).fill(`mia-${mode}@example.com`);
      await page.getByLabel("Password").fill("correct horse battery");
      await page.getByLabel("Company").fill("Café Löwen");
      await page.getByLabel("Contact e-mail").fill("hello@example.com");
      await press(page, "Register");
      await expect(heading(page, "You have no campaigns running!")).toBeVisible();
      await expectUncrowded("Empty dashboard");
    });

    await test.step("goes through the wizard", async () => {
      if (hasScripts) await page.evaluate(countClicks);
      await follow(page, "New campaign");
      await expect(page.getByLabel("Time zone")).toHaveValue("Europe/London");
      await expectUncrowded("Let's get started!");
      await page.getByLabel("Campaign name").fill(`Spring wheel ${mode}`);
      await goOnTo("What is your campaign type?");
      await page.getByRole("radio", { name: "Fullscreen" }).check();
      await goOnTo("Find your style");
      await page.getByRole("radio", { name: "Spotlight" }).check();
      await goOnTo("Get your game on!");
      await page.getByRole("radio", { name: "Wheel of fortune" }).check();
      await goOnTo("Express your brand");
      const logo = { name: "logo.png", mimeType: "image/png", buffer: await image().png().toBuffer() };
      await page.getByLabel("Logo: upload a file").setInputFiles(logo);
      await goOnTo("Reward your users");

      await press(page, "New prize");
      const dialog = page.getByRole("dialog", { name: "New prize" });
      await dialog.getByLabel("Prize name").fill("Free coffee");
      await dialog.getByLabel("Description").fill("Any size, any roast.");
      await dialog.getByLabel("Number of prizes").fill("3");
      await expect(dialog.getByRole("radio", { name: "1/10 (10%)" })).toBeChecked();
      await expectUncrowded("New prize", dialog);
      await dialog.getByRole("radio", { name: "Other" }).check();
      await dialog.getByLabel("Your own chance").fill("1");
      await press(dialog, "Save prize");
      await expect(dialog).toBeHidden();
      await expectUncrowded("With a prize");

      await goOnTo("Social media & SEO");
      await page.getByLabel("Instagram").fill("@loewen");
      await goOnTo("Just some more legal info...");
      await goOnTo("Awesome job!");
      await expect(
        page.getByText("a chance of 1 in 1 (100%) to win it on the spot, until all 3 are won"),
      ).toBeVisible();
      await press(page, "Continue");
      await expect(toast(page, "Campaign successfully created!")).toBeVisible();
      await expect(page).toHaveURL("/dashboard");
      await expect(page.getByRole("link", { name: "Review it first" })).toBeVisible();
      await expectUncrowded("Dashboard");
    });

    const link = await test.step("and publishes", async () => {
      await follow(page, "Review it first");
      await expect(page.getByRole("img", { name: "Done", exact: true })).toHaveCount(4);
      await expectUncrowded("Publishing");
      await press(page, "Publish");
      await expect(heading(page, "Your campaign is live")).toBeVisible();
      await expectUncrowded("Publishing");
      // Three of them leave the defaults: "Other", its chance, and Instagram.
      if (hasScripts) expect((await page.evaluate(() => window.clicks)) - 3).toBe(CLICKS_TO_GO_LIVE);
      return page.getByLabel("Link", { exact: true }).inputValue();
    });

    const code = await test.step("a visitor enters, spins and wins on a phone", async () => {
      const phone = await browser.newContext({
        viewport: PHONE,
        isMobile: true,
        javaScriptEnabled: hasScripts,
      });
      watch(phone);
      const origins = new Set();
      phone.on("request", (request) => origins.add(new URL(request.url()).origin));
      const game = await phone.newPage();
      await game.goto(link);
      await expect(game.getByRole("img", { name: "Café Löwen" })).toBeVisible();
      await expect(game.getByRole("link", { name: "Instagram" })).toHaveAttribute(
        "href",
        "https://www.instagram.com/loewen",
      );
      await press(game, "Start");
      await game.getByLabel("Name", { exact: true }).fill("Zoë Müller");
      await game.getByLabel("E-mail", { exact: true }).fill(winner);
      await game.getByLabel("I accept the").check();
      await press(game, "Continue");
      await press(game, "Spin the wheel");
      await expect(heading(game, "You won!")).toBeVisible();
      const shown = await game.locator("code").textContent();
      expect(await phone.cookies()).toEqual([]);
      expect([...origins]).toEqual([site.url]);
      await phone.close();
      return shown;
    });

    await test.step("the winner's mail arrives", async () => {
      await expect.poll(() => site.smtp.to(winner), { timeout: 30_000 }).toHaveLength(1);
      const [mail] = site.smtp.to(winner);
      expect(mail.subject).toBe("You won: Free coffee");
      expect(mail.from).toEqual({ name: "Café Löwen", address: "games@example.com" });
      expect(mail.text).toContain("Congratulations, Zoë Müller!");
      expect(mail.html).toContain(code);
      expect(mail.attachments.map((picture) => picture.contentId).sort()).toEqual([
        "<logo>",
        "<prize>",
        "<qr>",
      ]);
      const [winnerPage] = mail.text.match(/http\S+\/win\/\w+/);
      expect(await (await fetch(winnerPage)).text()).toContain(code);
    });

    await test.step("the marketer sees the winner and exports the leads", async () => {
      await follow(page, "Status");
      await expect(heading(page, "Your campaign is live and doing fine!")).toBeVisible();
      const row = page.getByRole("row").filter({ hasText: "Zoë Müller" });
      for (const text of [winner, "Free coffee", code]) await expect(row).toContainText(text);

      const downloading = page.waitForEvent("download");
      await page.getByText("Export", { exact: true }).click();
      await press(page, "CSV with commas");
      const rows = parse(readFileSync(await (await downloading).path()), { bom: true, columns: true });
      expect(rows).toMatchObject([
        { Name: "Zoë Müller", Email: winner, "Marketing consent": "No", Prize: "Free coffee", Code: code },
      ]);
    });
  });
});
