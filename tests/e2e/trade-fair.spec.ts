import { expect, expectAccessible, follow, press, test, visit } from "../support/browser";
import { addCampaign } from "../support/seed";

test("a kiosk forgets a pause and a winner, and the big screen tells the win by itself", async ({
  page,
  site,
  owner,
}) => {
  const { id } = addCampaign(site.context, owner);
  await visit(page, `/campaigns/${id}/publishing`);
  await follow(page, "Kiosk and big screen");
  await press(page, "Create kiosk link");
  await press(page, "Create big-screen link");
  const pathOf = async (label) =>
    new URL(await page.getByLabel(label, { exact: true }).inputValue()).pathname;
  const [kiosk, wall] = [await pathOf("Link"), await pathOf("Latest wins")];
  const screen = await page.context().newPage();
  await screen.goto(wall);

  await page.clock.install();
  await page.goto(kiosk);
  await press(page, "Start");
  await page.getByLabel("Name").fill("Ana Roth");
  await page.clock.fastForward(80_000);
  await page.getByLabel("E-mail", { exact: true }).fill("ana@example.com");
  await page.clock.fastForward(80_000);
  await expect(page.getByLabel("Name")).toHaveValue("Ana Roth");
  await page.clock.fastForward(11_000);
  await expect(page).toHaveURL(kiosk);

  await press(page, "Start");
  await expect(page.getByLabel("Name")).toHaveValue("");
  await page.getByLabel("Name").fill("Ben Frei");
  await page.getByLabel("E-mail", { exact: true }).fill("ben@example.com");
  await page.locator("#terms").check();
  await page.locator(".card .button").click();
  await page.getByRole("button", { name: /Spin/ }).click();
  await expect(page.getByText("take your prize along")).toBeVisible({ timeout: 15_000 });
  await expectAccessible(page);
  const result = page.url();
  await press(page, "Next player");
  await expect(page).toHaveURL(kiosk);
  await page.goto(result);
  await expect(page).toHaveURL(kiosk);
  await expect(screen.locator("ol")).toContainText("Free coffee", { timeout: 20_000 });
});
