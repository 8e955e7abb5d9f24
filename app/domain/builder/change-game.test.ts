import { expect, test } from "vitest";
import { FORMATS } from "~/domain/campaigns/calendar/doors";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { currentPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import { formOf } from "~/domain/prizes/catalogue/prize-schema";
import { addCampaign, prize } from "../../../tests/support/seed";
import { newWorld } from "../../../tests/support/world";
import { changeGame, foreseeGameChange } from "./change-game.server";
import { checkSetup } from "./setup.server";

function draft(details) {
  const { context, owner } = newWorld();
  const on = [context, owner, addCampaign(context, owner, { publish: false, ...details }).id];
  const read = () => getCampaign(...on, "view");
  return {
    context,
    on,
    read,
    prizes: () => currentPrizes(context, on[2]).map((each) => formOf(each, read())),
  };
}

const ONE = { quantity: 1, unlimited: false };

test("what a change of game loses is said first, and prizes that asked for a score stay as draws", () => {
  const { on, read, prizes } = draft({
    gameId: "trivia",
    leadForm: { showsLeaderboard: true },
    prizes: [
      prize({ ...ONE, name: "Bike", drawType: "scores" }),
      prize({ ...ONE, name: "Mug", drawType: "draw", requirement: "score", minScore: 1 }),
    ],
  });
  const de = { "game.title": { from: "A", text: "B" }, name: { from: "C", text: "D" } };
  changeCampaign(...on, () => ({ translations: { de } }));
  const before = read();
  expect(foreseeGameChange(...on, "scratch-card")).toEqual([
    "The settings of Trivia are deleted, with their texts and pictures.",
    "So are their translations.",
    "The form comes before the game.",
    "The leaderboard goes: there is no score.",
    '"Bike" goes by a draw, and no longer to the best scores.',
    '"Mug" no longer asks for a score.',
  ]);
  expect(read()).toEqual(before);
  changeGame(...on, "scratch-card");
  expect([read().gameId, read().translations]).toEqual(["scratch-card", { de: { name: de.name } }]);
  expect(prizes()).toMatchObject([{ drawType: "draw" }, { requirement: "none" }]);
});

test("the prizes of doors keep their days, so that they do not compete", () => {
  const doors = ["door1", "door2"].map((roundId) => prize({ drawType: "everyone", roundId }));
  const { on, prizes } = draft({ gameId: "calendar", prizes: doors });
  changeGame(...on, "memory");
  expect(prizes()).toMatchObject([
    { roundId: "", availableFrom: "2027-01-15T00:00", availableUntil: "2027-01-15T23:59" },
    { roundId: "", availableFrom: "2027-01-16T00:00" },
  ]);
});

test("a draft can go through every game, and be published with each", () => {
  const { context, on, read } = draft({ gameId: "trivia", prizes: [prize({ requirement: "finish" })] });
  for (const format of Object.keys(FORMATS).reverse()) {
    changeGame(...on, format);
    expect(checkSetup(context, read()), format).toEqual({});
  }
});

test("where the best scores still win, the form stays before the game", () => {
  const { on, read, prizes } = draft({ gameId: "trivia", prizes: [prize({ ...ONE, drawType: "scores" })] });
  changeGame(...on, "memory");
  expect([read().leadForm.position, prizes()[0].drawType]).toEqual(["before", "scores"]);
});

test("a published campaign keeps its game", () => {
  expect(() => changeGame(...draft({ publish: true }).on, "memory")).toThrow("keeps its game");
});
