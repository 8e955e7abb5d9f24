import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { expect, follow, heading, PHONE, press, test, toast, visit } from "../support/browser";
import { enterDetails, pressByKeyboard } from "../support/playing";
import { addCampaign } from "../support/seed";

test.use({ javaScriptEnabled: false, viewport: PHONE, contextOptions: { reducedMotion: "reduce" } });

test("without scripts, 50 questions are imported and edited, and two are played by keyboard", async ({
  page,
  site,
  owner,
}) => {
  const { id, slug } = addCampaign(site.context, owner, { gameId: "trivia" });
  const rows = Array.from(
    { length: 50 },
    (_, i) => `Which are even (${i})?,u,v,two,four,x,y,"C, D",They halve.`,
  );
  const buffer = Buffer.from(["Question,A,B,C,D,E,F,Right answer,Explanation", ...rows].join("\n"));
  await visit(page, `/campaigns/${id}/game-settings`, false);
  await follow(page, "Import questions");
  await page.locator("#sheet").setInputFiles({ name: "quiz.csv", mimeType: "text/csv", buffer });
  await press(page, "Show preview");
  await press(page, "Import 50 questions");

  const last = page.locator("fieldset[aria-label='Question 50']");
  await page.locator("[name=questionsPerPlay]").fill("2");
  await last.getByText("Answers, explanation and picture").click();
  await last.getByPlaceholder("Answer 1").fill("");
  await page.getByText("Save changes").click();
  await expect(toast(page, "Campaign successfully updated!")).toBeVisible();
  const { questions } = getCampaign(site.context, owner, id, "view").gameSettings;
  expect(questions.map(({ answers }) => answers.length)).toEqual([...Array(49).fill(6), 5]);

  const push = (name) => pressByKeyboard(page, page.getByRole("button", { name }));
  async function answer(...names) {
    for (const name of names) await page.getByRole("checkbox", { name }).press("Space");
    await push("Check my answers");
  }
  await page.goto(`/c/${slug}`);
  await push("Start");
  await answer("two", "four");
  await expect(page.getByText("They halve.")).toBeVisible();
  await push("Next question");
  await answer("two");
  await expect(page.locator(".summary")).toContainText(/100 points1 of 2 right.*two · four/);
  await enterDetails(page, pressByKeyboard);
  await expect(heading(page, "You won!")).toBeVisible();
});
