import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  follow,
  heading,
  PHONE,
  press,
  test,
  toast,
  visit,
  withScriptsOnAndOff,
} from "../support/browser";
import { addCampaign, addClient } from "../support/seed";
import { pageAt } from "../support/visitor";

withScriptsOnAndOff((hasScripts) => {
  test("a copy for another client, a request for changes, approval, launch, a pending change and a restore", async ({
    page,
    browser,
    site,
    owner,
    watch,
  }) => {
    const [bakery, florist] = ["Bakery", "Florist"].map((name) => addClient(site.context, owner, name));
    const original = addCampaign(site.context, owner, { clientId: bakery });
    await visit(page, `/campaigns/${original.id}/status`, hasScripts);
    await page.getByLabel("More").click();
    await follow(page, "Copy for another client");
    await page.getByLabel("Client", { exact: true }).selectOption(florist);
    await page
      .getByLabel("First day")
      .fill(new Date().toLocaleDateString("sv", { timeZone: original.timeZone }));
    await press(page, "Make the copy");
    await page.waitForURL(/leftovers$/);
    const { id, slug, imprint } = getCampaign(site.context, owner, page.url().split("/").at(-2), "view");
    expect(imprint.legalCompany).toBe("Florist");
    const live = () => pageAt(`${site.url}/c/${slug}`);
    await visit(page, `/campaigns/${id}/status`, hasScripts);
    await page.getByLabel("More").click();
    await follow(page, "Client sign-off");
    await page.getByLabel("Go live only with the client's approval").check();
    await press(page, "Save");
    await expect(toast(page, "Approval setting saved")).toBeVisible();
    await press(page, "Create a link for the client");
    const link = await page.getByLabel("Link for the client", { exact: true }).inputValue();

    const elsewhere = await browser.newContext({ viewport: PHONE, javaScriptEnabled: hasScripts });
    watch(elsewhere);
    const client = await elsewhere.newPage();
    async function answer(button, comment = "") {
      await client.goto(link);
      await client.getByLabel("Your name").fill("Eva Gast");
      await client.getByLabel("Comment").fill(comment);
      await press(client, button);
      await expect(client.getByRole("status")).toContainText("Eva Gast");
    }
    async function setButton(text, save) {
      await visit(page, `/builder/${id}/texts`, hasScripts);
      await page.getByRole("group", { name: "Start" }).getByLabel("Button").fill(text);
      await press(page, save);
      await expect(toast(page, /updated|pending/)).toBeVisible();
    }

    await answer("Ask for changes", "A warmer button, please.");
    await expectNoSidewaysScroll(client);
    if (hasScripts) await expectAccessible(client);
    await visit(page, `/campaigns/${id}/publishing`, hasScripts);
    await expect(page.getByText('Eva Gast asks for changes: "A warmer button')).toBeVisible();
    await expect(page.getByRole("button", { name: "Publish", exact: true })).toBeDisabled();
    await setButton("Have a go", "Save changes");
    await answer("Approve");
    await visit(page, `/campaigns/${id}/publishing`, hasScripts);
    await press(page, "Publish");
    await expect(toast(page, "Campaign published!")).toBeVisible();

    await setButton("Last chance", "Save as pending");
    await expect(page.frameLocator("iframe").getByRole("button", { name: "Last chance" })).toBeVisible();
    expect(await live()).toContain("Have a go");
    await client.reload();
    await expect(client.locator("ins")).toContainText("Last chance");
    await answer("Approve");
    await follow(page, "Review the change");
    await press(page, "Put it live now");
    await expect(toast(page, "The change is live")).toBeVisible();
    expect(await live()).toContain("Last chance");

    await page
      .getByRole("link", { name: /^Restore/ })
      .first()
      .click();
    await expect(page.getByRole("dialog").locator("ins")).toContainText("Have a go");
    await press(page, "Save as pending");
    await expect(heading(page, "Pending change")).toBeVisible();
    if (hasScripts) await expectAccessible(page);
    // The client has approved just this before.
    await press(page, "Put it live now");
    await expect(heading(page, "Pending change")).toHaveCount(0);
    expect(await live()).toContain("Have a go");
    await elsewhere.close();
  });
});
