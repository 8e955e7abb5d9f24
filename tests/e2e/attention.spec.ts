import { offerLanguages } from "~/domain/builder/editor/translations.server";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { liveStage } from "~/domain/plays/live-stage.server";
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
import { addCampaign, prize } from "../support/seed";

async function enter({ context }, { slug }, entry) {
  const stage = liveStage(context, slug);
  await stage.enter(await stage.start(), { name: "Ana Roth", terms: true, marketing: false, ...entry });
}

withScriptsOnAndOff((hasScripts) => {
  test("a winner's failed mail leads from the dashboard to its cure", async ({ page, site, owner }) => {
    const campaign = addCampaign(site.context, owner);
    const address = `${campaign.id}@example.com`;
    await enter(site, campaign, { email: "ana@exmaple.com" });
    site.context.db.$client
      .prepare(
        "update jobs set state = 'failed', last_error = ? where campaign_id = ? and kind = 'winner-mail'",
      )
      .run("The mail server refused the address (550).", campaign.id);

    await visit(page, "/campaigns", hasScripts);
    await follow(page, "Needs attention");
    await expect(heading(page, "Your campaign is live, but needs attention")).toBeVisible();
    await visit(page, "/dashboard", hasScripts);
    await expect(heading(page, "Your live campaign needs attention")).toBeVisible();
    await follow(page, "Open the delivery log");
    await expect(page.getByLabel("State")).toHaveValue("failed");
    await expect(page.getByRole("row", { name: /ana@exmaple.com Ana Roth/ })).toBeVisible();
    if (hasScripts) await expectAccessible(page);
    await follow(page, "Address");
    await page.getByLabel("E-mail", { exact: true }).fill(address);
    await press(page, "Save address");
    await expect(toast(page, "Address corrected")).toBeVisible();
    expect((await site.smtp.waitFor(address)).subject).toBe("You won: Free coffee");
    await visit(page, "/dashboard", hasScripts);
    await expect(heading(page, "You have 1 campaign running great!")).toBeVisible();
  });

  test("pausing warns of what cannot be resumed, and of what is still to open", async ({
    page,
    site,
    owner,
  }) => {
    const soldOut = addCampaign(site.context, owner, { prizes: [prize({ quantity: 1 })] });
    await enter(site, soldOut, { email: "ana@example.com" });
    addCampaign(site.context, owner, {
      name: "Later",
      startDate: "2099-01-01T00:00",
      endDate: "2099-02-01T00:00",
    });

    await visit(page, "/campaigns", hasScripts);
    await expect(page.getByText("Starts on 01/01/2099")).toBeVisible();
    await expect(page.getByRole("link", { name: "Preview Spring wheel" })).toHaveAttribute(
      "href",
      `/preview/${soldOut.id}`,
    );
    await visit(page, "/dashboard/pause", hasScripts);
    await expect(page.getByRole("dialog")).toContainText(
      /cannot be resumed.*still open by themselves.*Later/s,
    );
    await visit(page, `/campaigns/${soldOut.id}/publishing`, hasScripts);
    await press(page, "Pause");
    await expect(page.getByRole("dialog")).toContainText(
      "You cannot resume it until this is settled: Every prize has been won.",
    );
    await press(page, "Pause anyway");
    await expect(heading(page, "Your campaign is paused")).toBeVisible();
  });

  test("an edited mail shows which languages lag behind, until a translation is confirmed", async ({
    page,
    site,
    owner,
  }) => {
    const campaign = addCampaign(site.context, owner);
    offerLanguages(site.context, owner, campaign.id, { de: true });
    await visit(page, `/campaigns/${campaign.id}/emails`, hasScripts);
    await page.getByLabel("Subject").fill("Lucky you");
    await press(page, "Save changes");
    await expect(page.getByText("In Deutsch, visitors see the old translation: Subject.")).toBeVisible();
    await follow(page, "Translate into Deutsch");
    await expect(page.getByLabel("Subject")).toHaveValue("Sie haben gewonnen: {{Prize name}}");
    await page.getByLabel("This translation is still right").check();
    await press(page, "Save changes");
    await expect(toast(page, "Translation saved")).toBeVisible();
    await expect(page.getByText("The original has changed.")).toHaveCount(0);
  });
});

test("with five own fields an address stays on one line, and the export follows the search", async ({
  page,
  site,
  owner,
}) => {
  const campaign = addCampaign(site.context, owner);
  const fields = ["Company", "Street", "Town", "Department", "Remarks"].map((label, i) => ({
    id: `f${i}`,
    type: "text",
    label,
    required: false,
    options: [],
  }));
  changeCampaign(site.context, owner, campaign.id, ({ leadForm }) => ({ leadForm: { ...leadForm, fields } }));
  const answers = Object.fromEntries(fields.map(({ id }) => [id, "Oberengstringen"]));
  const email = "annemarie.rothenberger@example.com";
  await enter(site, campaign, { email, answers });
  await enter(site, campaign, { name: "Ben Frei", email: "ben@example.com" });

  await visit(page, `/campaigns/${campaign.id}/status?q=roth`);
  const lines = await page.getByText(email).evaluate((cell) => {
    const range = new Range();
    range.selectNodeContents(cell);
    return range.getClientRects().length;
  });
  expect(lines).toBe(1);
  await expectNoSidewaysScroll(page);
  await page.locator("#leads summary").click();
  await expect(page.getByLabel("Only the 1 lead that the search and filter show")).toBeChecked();
  const download = page.waitForEvent("download");
  await press(page, "CSV for other programs");
  const csv = Buffer.concat(await (await (await download).createReadStream()).toArray()).toString();
  expect(csv.match(/[\w.]+@example.com/g)).toEqual([email]);
  await page.setViewportSize(PHONE);
  await expectNoSidewaysScroll(page);
});
