import { expect, test } from "vitest";
import { ALL_TIME } from "~/domain/analytics/read-totals.server";
import { newTally } from "~/domain/analytics/tally.server";
import { answerKey } from "~/games/statistics";
import { addCampaign, prize } from "../../../../tests/support/seed";
import { newWorld } from "../../../../tests/support/world";
import { gameFigures } from "./game-figures.server";

test("a client's report ticks the right answer, and no other that reads like it", () => {
  const { context, owner } = newWorld();
  const campaign = addCampaign(context, owner, {
    gameId: "prize-draw",
    prizes: [prize({ drawType: "draw" })],
    gameSettings: {
      asksQuestion: true,
      question: "Which bottle is ours?",
      rightAnswer: "A (left)",
      wrongAnswers: [{ id: "b", text: "B (right)" }],
    },
  });
  const tally = newTally(campaign.id, campaign.timeZone);
  tally.addFinish(context.now(), [answerKey("question", "b")]);
  tally.save(context.db);

  const [answers] = gameFigures(context, campaign, ALL_TIME, "en");
  expect(answers.rows.map(({ label }) => label)).toEqual(["A (left) ✓", "B (right)"]);
});
