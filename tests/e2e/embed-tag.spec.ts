import { scriptSnippet } from "~/domain/campaigns/embed/snippets";
import { expect, expectAccessible, press, toast, visit, withScriptsOnAndOff } from "../support/browser";
import { armed, CLICK, game, heard, openByClick, test, WITH_START } from "../support/embed";
import { addCampaign } from "../support/seed";

withScriptsOnAndOff((hasScripts) => {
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
