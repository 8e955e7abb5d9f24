import { entryRulesSchema } from "~/domain/leads/entry-rules-schema";
import { updateEntryRules } from "~/domain/leads/update-entry-rules.server";
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from "../support/browser";
import { enterDetails, pressByKeyboard } from "../support/playing";
import { addCampaign, addOwner } from "../support/seed";

test.use({ viewport: PHONE, reducedMotion: "reduce" });

test("a player is remembered, and plays again from their own page by keyboard", async ({ page, site }) => {
  const owner = addOwner(site.context);
  const { id, slug } = addCampaign(site.context, owner);
  const rules = entryRulesSchema.parse({ limit: "returning", plays: 2, per: "campaign" });
  updateEntryRules(site.context, owner, id, rules);
  const press = (name, role = "button") => pressByKeyboard(page, page.getByRole(role, { name }));

  await page.goto(`/c/${slug}`);
  await press("Start");
  await page.getByLabel("Remember me on this device").check();
  await enterDetails(page, pressByKeyboard);
  await press(/Spin/);
  await expect(page.getByText("Come back with this personal link")).toBeVisible();

  await page.goto(`/c/${slug}`);
  await expect(page.getByText("1 play left")).toBeVisible();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  const { height } = await page.getByRole("button", { name: "Play again" }).boundingBox();
  await press(/^Play again$/);
  await expect(page.getByRole("button", { name: /Spin/ })).toBeVisible();
  await page.goto(`/c/${slug}`);
  const goOn = await page.getByRole("link", { name: "Go on with your game" }).boundingBox();
  expect(goOn.height).toBeCloseTo(height, 0);
  await press("Go on with your game", "link");
  await press(/Spin/);
  await press("Go to your page", "link");
  await expect(page.getByText("You have had all your plays")).toBeVisible();
  await expect(page.locator(".wins li")).toHaveCount(2);
  expect(site.rows("select count(*) as n from leads where campaign_id = ?", id)).toEqual([{ n: 1 }]);
});
