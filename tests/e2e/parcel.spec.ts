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
import { addCampaign } from "../support/seed";
import { enterAndSpin } from "../support/visitor";

withScriptsOnAndOff((hasScripts) => {
  test("from a win to a posted parcel", async ({ page, context, site, owner }) => {
    const { id, slug } = addCampaign(site.context, owner);
    const [prize] = site.rows("select id from prizes where campaign_id = ?", id);
    await visit(page, `/campaigns/${id}/prizes/${prize.id}`, hasScripts);
    await page.getByText("By post", { exact: true }).click();
    await press(page, "Save prize");
    await expect(page.getByText("Sent by post.")).toBeVisible();

    const email = `parcel-${id}@example.com`;
    const result = await context.newPage();
    await result.goto((await enterAndSpin(`${site.url}/c/${slug}`, email)).url);
    const [winner] = await Promise.all([context.waitForEvent("page"), follow(result, "Enter your address")]);
    await winner.setViewportSize(PHONE);
    await winner.getByLabel("Street and number").fill("Seeweg 7");
    await winner.getByLabel("Town").fill("Zürich");
    await winner.getByLabel("Country").selectOption("Switzerland");
    await press(winner, "Save address");
    await expect(winner.getByLabel("Postcode")).toHaveAccessibleDescription("This field is required.");
    await expectNoSidewaysScroll(winner);
    if (hasScripts) await expectAccessible(winner);
    await winner.getByLabel("Postcode").fill("8001");
    await press(winner, "Save address");
    await expect(winner.locator("address")).toContainText("8001 Zürich");

    await visit(page, `/campaigns/${id}/winners`, hasScripts);
    await expect(heading(page, "1 parcel to send")).toBeVisible();
    await follow(page, "Send");
    await expect(page.getByRole("dialog")).toContainText("8001 Zürich");
    await page.getByLabel("Tracking link").fill("post.example/track/99");
    await press(page, "Mark as sent");
    await expect(toast(page, "Marked as sent")).toBeVisible();
    await expect(heading(page, "1 parcel to send")).toHaveCount(0);

    await expect
      .poll(() =>
        site.smtp
          .to(email)
          .map(({ text }) => text)
          .join(),
      )
      .toContain("https://post.example/track/99");
    await winner.reload();
    await expect(heading(winner, "Your prize has been sent")).toBeVisible();
    await expect(winner.getByRole("link", { name: "Track the parcel" })).toHaveAttribute(
      "href",
      /track\/99$/,
    );
  });
});
