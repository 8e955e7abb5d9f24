import { listDrafts } from "~/domain/builder/wizard/drafts.server";
import { expect, follow, heading, press, test, toast, visit, withScriptsOnAndOff } from "../support/browser";
import { addCampaign, addDraft, setPassword } from "../support/seed";

const SAVED = "Campaign successfully updated!";
const saveFirst = (page) => page.getByRole("button", { name: "Save changes" }).first().click();

/** The questions that the page asks, each of which is answered with "stay". */
function questionsOf(page) {
  const asked = [];
  page.on("dialog", (dialog) => asked.push(dialog.type()) && dialog.dismiss());
  return asked;
}

withScriptsOnAndOff((hasScripts) => {
  test("a save keeps what was saved elsewhere, and a conflict keeps both texts", async ({
    page,
    context,
    site,
    owner,
  }) => {
    const { id } = addCampaign(site.context, owner);
    const other = await context.newPage();
    const saveElsewhere = async (path, label, text) => {
      await visit(other, path, hasScripts);
      await other.getByLabel(label).fill(text);
      await press(other, "Save changes");
      await expect(toast(other, SAVED)).toBeVisible();
      await page.bringToFront();
    };
    const general = `/campaigns/${id}/general`;
    const stored = () =>
      site.rows(
        `select brand ->> 'primaryColor' as color, social ->> 'seoTitle' as title from campaigns where id = '${id}'`,
      )[0];

    await visit(page, general, hasScripts);
    await saveElsewhere(`/builder/${id}/look`, /^Primary colour/, "#123456");
    await page.getByLabel("SEO title").fill("First");
    await press(page, "Save changes");
    await expect(toast(page, SAVED)).toBeVisible();
    expect(stored()).toEqual({ color: "#123456", title: "First" });

    await saveElsewhere(general, "SEO title", "Theirs");
    await page.getByLabel("SEO title").fill("Mine");
    await press(page, "Save changes");
    await expect(page.getByRole("blockquote")).toHaveText("Theirs");
    await expect(page.getByLabel("SEO title")).toHaveValue("Mine");
    if (hasScripts) await expect(page.getByLabel("SEO title")).toBeFocused();
    expect(stored().title).toBe("Theirs");
    await press(page, "Save changes");
    await expect.poll(stored).toEqual({ color: "#123456", title: "Mine" });
  });

  test("Publish and Pause save the trigger and the dates that were typed", async ({ page, site, owner }) => {
    const { id } = addCampaign(site.context, owner, { publish: false });
    const tag = page.getByRole("figure", { name: "Script tag" });
    await visit(page, `/campaigns/${id}/publishing`, hasScripts);
    await page.getByLabel("On a click").check();
    await page.getByLabel("Start date").fill("2099-01-01T10:00");
    await press(page, "Publish");
    await expect(page.getByText("The end must not be before the start.").last()).toBeVisible();
    await page.getByLabel("End date").fill("2099-02-01T10:00");
    await press(page, "Publish");
    await expect(heading(page, "Your campaign is scheduled")).toBeVisible();
    await expect(tag).toContainText('data-trigger="click"');

    await page.getByLabel("On exit intent").check();
    await press(page, "Pause");
    await expect(heading(page, "Your campaign is paused")).toBeVisible();
    await visit(page, `/campaigns/${id}/publishing`, hasScripts);
    await expect(tag).toContainText('data-trigger="exit"');
  });

  test("Back from the wizard's second step shows the first as it was sent, in the same draft", async ({
    page,
    site,
    owner,
  }) => {
    await visit(page, "/campaigns", hasScripts);
    await page.getByRole("link", { name: "New campaign" }).first().click();
    await page.getByLabel("Campaign name").fill("Spring");
    await press(page, "Continue");
    await expect(heading(page, "What is your campaign type?")).toBeVisible();
    await page.goBack();
    await expect(page.getByLabel("Campaign name")).toHaveValue("Spring");
    await page.getByLabel("Campaign name").fill("Summer");
    await press(page, "Continue");
    await expect(heading(page, "What is your campaign type?")).toBeVisible();
    expect(listDrafts(site.context, owner)).toMatchObject([{ name: "Summer" }]);
  });

  test("either Save of the account saves both parts, and no new password is passed over", async ({
    page,
    site,
    owner,
  }) => {
    await setPassword(site.context, owner, "the old password");
    const hash = () => site.rows(`select password_hash from users where id = '${owner.userId}'`);
    const before = hash();
    await visit(page, "/account/general", hasScripts);
    await page.getByLabel("City").fill("Bern");
    await page.getByLabel("New password").fill("the new password");
    await page.getByLabel("Current password").fill("wrong");
    await saveFirst(page);
    await expect(toast(page, "This is not your current password.")).toBeVisible();
    await page.getByLabel("Current password").fill("the old password");
    await saveFirst(page);
    if (!hasScripts) {
      await expect(page.getByText("This was not kept when the form came back.")).toBeVisible();
      await page.getByLabel("New password").fill("the new password");
      await page.getByLabel("Current password").fill("the old password");
      await saveFirst(page);
    }
    await expect(toast(page, "Account successfully updated!")).toBeVisible();
    expect(hash()).not.toEqual(before);
    expect(site.rows(`select city from companies where id = '${owner.companyId}'`)).toEqual([
      { city: "Bern" },
    ]);
  });

  test("a refused file does not block the next save", async ({ page, site, owner }) => {
    await visit(page, `/campaigns/${addCampaign(site.context, owner).id}/general`, hasScripts);
    const picker = page.getByLabel("Logo: upload");
    await picker.setInputFiles({
      name: "logo.png",
      mimeType: "image/png",
      buffer: Buffer.from("no picture"),
    });
    await press(page, "Save changes");
    await expect(picker).toHaveAttribute("aria-invalid", "true");
    await press(page, "Save changes");
    await expect(toast(page, SAVED)).toBeVisible();
  });

  test("a custom template is removed only after a question", async ({ page, site, owner }) => {
    await visit(page, `/builder/${addCampaign(site.context, owner).id}/look`, hasScripts);
    const list = page.getByRole("list", { name: "Custom templates" });
    await page.getByLabel("Name of the template").fill("House style");
    await press(page, "Save as a custom template");
    await press(page, "Remove House style");
    await expect(list).toBeVisible();
    await press(page, "Remove template");
    await expect(toast(page, "Template removed")).toBeVisible();
    await expect(list).toBeHidden();
  });
});

test("no form asks after mere looking, and each asks after typing", async ({ page, site, owner }) => {
  const { id } = addCampaign(site.context, owner);
  const draft = addDraft(site.context, owner).id;
  const asked = questionsOf(page);
  const tabs = ["general", "game-settings", "prizes", "winners", "emails", "entries", "publishing"];
  for (const path of [
    ...tabs.map((tab) => `/campaigns/${id}/${tab}`),
    ...[`/builder/${id}/texts`, "/account/general", "/wizard", `/wizard/${draft}/social`],
  ]) {
    await visit(page, path);
    for (const rich of await page.locator("textarea.resize-none:visible").elementHandles()) {
      await rich.scrollIntoViewIfNeeded().catch(() => {});
      await rich.waitForElementState("hidden");
    }
    await follow(page, "Dashboard");
    await expect(page, path).toHaveURL(/dashboard/);
    // The address changes before the page does.
    await expect(page.locator("form[id] input[type=text]:visible")).toHaveCount(0);

    await page.goBack();
    await expect(page).toHaveURL(new RegExp(path));
    const field = page.locator("form[id] input[type=text]:visible").first();
    const drawn = await field.inputValue();
    await field.fill("7");
    await follow(page, "Dashboard");
    await expect.poll(() => asked.splice(0), path).toEqual(["confirm"]);
    await field.fill(drawn);
    await follow(page, "Dashboard");
    await expect(page, path).toHaveURL(/dashboard/);
  }
  expect(asked).toEqual([]);
});

test("the wizard asks before a reload or Back drops a step", async ({ page, site, owner }) => {
  await visit(page, `/wizard/${addDraft(site.context, owner).id}/start`);
  const asked = questionsOf(page);
  await press(page, "Continue");
  await page.getByRole("radio", { checked: false }).first().check();
  await page.evaluate(() => history.back());
  await expect.poll(() => asked).toEqual(["confirm"]);
  await expect(page).toHaveURL(/campaign$/);
  await page.evaluate(() => location.reload());
  await expect.poll(() => asked).toEqual(["confirm", "beforeunload"]);
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("the header's links keep the wizard's step, and Enter still continues", async ({
    page,
    site,
    owner,
  }) => {
    const drafts = () => site.rows("select id from drafts where membership_id = ?", owner.membershipId);
    await page.goto("/wizard");
    await page.getByLabel("user menu").click();
    await press(page, "Campaigns");
    await expect(page).toHaveURL(/campaigns$/);
    expect(drafts()).toEqual([]);

    await page.goto("/wizard");
    await page.getByLabel("Campaign name").fill("Half done");
    await page.getByLabel("End date").fill("");
    await press(page, "Dashboard");
    await expect(page).toHaveURL(/dashboard$/);
    await page.goto(`/wizard/${drafts()[0].id}`);
    await expect(page.getByLabel("Campaign name")).toHaveValue("Half done");

    const social = `/wizard/${addDraft(site.context, owner).id}/social`;
    await page.goto(social);
    await page.getByLabel("Instagram").fill("not a link");
    await page.getByLabel("user menu").click();
    await press(page, "Find");
    await expect(page).toHaveURL(/search$/);
    await page.goto(social);
    await expect(page.getByLabel("Instagram")).toHaveValue("not a link");
    await page.getByLabel("Instagram").fill("");
    await page.getByLabel("Instagram").press("Enter");
    await expect(page).toHaveURL(/legal$/);
  });
});

test("a dialog asks at Escape but not at Cancel, and a toast shows above it", async ({
  page,
  site,
  owner,
}) => {
  await visit(page, `/campaigns/${addCampaign(site.context, owner).id}/prizes/new`);
  const asked = questionsOf(page);
  await page.getByLabel("Prize name").fill("Tea");
  await page.keyboard.press("Escape");
  await expect.poll(() => asked).toEqual(["confirm"]);
  await follow(page, "Cancel");
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(asked).toHaveLength(1);

  await page.getByRole("link", { name: /^Import/ }).click();
  await press(page, "Show preview");
  await toast(page, "Choose a file first.").getByLabel("Dismiss").click();
  await expect(toast(page, "Choose a file first.")).toBeHidden();
});

test("the link tool links to the winner's page", async ({ page, site, owner }) => {
  const { id } = addCampaign(site.context, owner);
  await visit(page, `/campaigns/${id}/emails`);
  await page.locator("textarea[name=body]").evaluate((body) => body.scrollIntoView());
  await page.locator("[data-edits=body]").fill("Claim");
  await page.keyboard.press("ControlOrMeta+a");
  page.once("dialog", (dialog) => dialog.accept("{{Link}}"));
  await page.locator("[data-edits=body]").locator("..").getByRole("button", { name: "Link" }).click();
  await expect(page.locator("textarea[name=body]")).toHaveValue("[Claim]({{Link}})");
});
