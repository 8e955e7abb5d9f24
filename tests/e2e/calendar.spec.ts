import { addPrizes } from "~/domain/prizes/catalogue/save-prize.server";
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
} from "../support/browser";
import { enterDetails, pressByKeyboard } from "../support/playing";
import { addCampaign, prize } from "../support/seed";

test.use({ viewport: PHONE, reducedMotion: "reduce" });

test("a marketer fills a door, and a visitor opens it by keyboard", async ({ page, site, owner }) => {
  const prizes = [prize({ drawType: "draw" })];
  const { id, slug } = addCampaign(site.context, owner, { gameId: "calendar", prizes });
  await visit(page, `/campaigns/${id}/doors/dates`, true);
  await page
    .getByLabel("First door")
    .fill(new Date().toLocaleDateString("sv", { timeZone: "Europe/Zurich" }));
  await page.getByLabel("Number of doors").fill("4");
  await press(page, "Set dates");
  await expect(heading(page, "4 doors")).toBeVisible();
  await page.getByLabel("Title of door 1").fill("Good morning");
  await press(page, "Save changes");
  await expect(toast(page, "Doors saved")).toBeVisible();
  await expectAccessible(page);
  await visit(page, `/campaigns/${id}/publishing`, true);
  await expect(page.getByText("Doors 2 to 4 are empty.")).toBeVisible();

  await page.goto(`/c/${slug}`);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await pressByKeyboard(page, page.getByRole("button", { name: /^Door 1, .*Today/ }));
  await expect(heading(page, "Good morning")).toBeVisible();
  await page.goBack();
  await pressByKeyboard(page, page.getByRole("button", { name: "Open door 1" }));
  await enterDetails(page, pressByKeyboard);
  await expect(heading(page, "You are in the draw!")).toBeVisible();
  await pressByKeyboard(page, page.getByRole("link", { name: "Back to the calendar" }));
  await expect(page.getByRole("link", { name: /^Door 1, .*Opened/ })).toBeVisible();
  await expect(page.getByText("Door 2 opens on")).toBeVisible();
  await expectAccessible(page);
});

test("prizes of one name are told apart by door, and one that becomes a draw follows its door", async ({
  page,
  site,
  owner,
}) => {
  const { id } = addCampaign(site.context, owner, { gameId: "calendar", prizes: [] });
  const mugs = ["door1", "door2"].map((roundId) => prize({ name: "Mug", roundId }));
  addPrizes(site.context, owner, id, mugs);
  await visit(page, `/campaigns/${id}/prizes`, true);
  await follow(page, "Remove Mug, door 1");
  await expect(page.getByText("Nobody will be able to win Mug, door 1 any more.")).toBeVisible();
  await follow(page, "Cancel");

  const drawTimeOfDoor2 = async (choice) => {
    await follow(page, "Edit Mug, door 2");
    await page.getByRole("radio", { name: /^Prize draw/ }).check();
    await expect(page.getByRole("radio", { name: choice })).toBeChecked();
  };
  await drawTimeOfDoor2("After the door’s day");
  await page.getByRole("radio", { name: "After the campaign ends" }).check();
  await press(page, "Save prize");
  await expect(toast(page, "Prize updated")).toBeVisible();
  await drawTimeOfDoor2("After the campaign ends");
});
