import { expect, test } from "vitest";
import { updateGameSettings } from "~/domain/builder/update-campaign.server";
import { liveStage } from "~/domain/plays/live-stage.server";
import { DRAW_DUE, newDraw } from "../../../tests/support/draws";
import { describeGameContract } from "../../../tests/support/game-contract";
import { addCampaign, prize } from "../../../tests/support/seed";
import { pageAt, post, wordsOf } from "../../../tests/support/visitor";
import { newWorld } from "../../../tests/support/world";
import { drawRules as rules } from "./rules";

const gameId = "prize-draw";
const asking = { ...rules.defaults("en"), asksQuestion: true };

describeGameContract(gameId, {
  played: asking,
  // Another of the same texts in the same places is right.
  withOtherSecrets({ settings, state }) {
    const [other] = settings.wrongAnswers;
    [settings.rightAnswer, other.text] = [other.text, settings.rightAnswer];
    state.order = state.order.map((id) => ({ right: other.id, [other.id]: "right" })[id] ?? id);
    return { settings, state };
  },
  largest: {
    asksQuestion: true,
    question: "Which? ".padEnd(200, "long question "),
    rightAnswer: "Right".padEnd(100, "!"),
    wrongAnswers: [1, 2, 3, 4, 5].map((i) => ({ id: `w${i}`, text: `${i}`.padEnd(100, "?") })),
  },
});

/** Sends the landing page's form, and gives this answer if there is one. Returns the words that follow. */
async function takePart(url, email, answer) {
  const entered = await post(url, { name: "Ana Roth", email, terms: "on" });
  const play = new URL(entered.headers.get("location"), url).href;
  if (answer) {
    const [, pick] = new RegExp(`value="(\\d)"[^>]*>${answer}`).exec(await pageAt(play));
    await post(`${play}/move`, { turn: "0", pick });
  }
  return wordsOf(await pageAt(play));
}

test("without a question, the landing page's one post leads to the ticket or the win", async () => {
  const { context, owner, serve } = newWorld();
  const urlWith = async (prizes) =>
    `${await serve()}/c/${addCampaign(context, owner, { gameId, prizes }).slug}`;
  const drawn = await urlWith([prize({ drawType: "draw" })]);
  expect(await pageAt(drawn)).toMatch(/name="email".*>Take part</);
  expect(await takePart(drawn, "a@example.com")).toMatch(/You are in the draw!.*Your ticket/);
  expect(await takePart(await urlWith([prize()]), "a@example.com")).toMatch(/You won!.*Your code/);
});

test("only the right answer holds a ticket, and whoever entered before the question keeps theirs", async () => {
  const world = await newDraw({ gameId, entrants: 1 });
  const { context, owner, campaign } = world;
  updateGameSettings(context, owner, campaign.id, asking);
  const url = `${await world.serve()}/c/${campaign.slug}`;
  expect(wordsOf(await pageAt(url))).toContain("Only the right answer can win a prize.");
  expect(wordsOf(await pageAt(`${url}/terms`))).toContain("Only with the right answer to the question");

  expect(await takePart(url, "right@example.com", "Four")).toMatch(/Right answer!.*Your ticket/);
  const wrong = await takePart(url, "wrong@example.com", "Five");
  expect(wrong).toContain("this entry cannot win a prize");
  expect(wrong).not.toMatch(/Four|Your ticket|in the draw/);
  expect(await takePart(url, "silent@example.com")).not.toContain("Your ticket");
  const stage = liveStage(context, campaign.slug);
  const late = await stage.start();
  await stage.enter(late, { name: "Late", email: "late@example.com", terms: true });
  // Taking the question away lets nobody in who was asked it.
  updateGameSettings(context, owner, campaign.id, rules.defaults("en"));
  world.setClock(DRAW_DUE);
  await stage.move(late, { turn: "0", ...rules.sampleMove(asking, (await stage.find(late)).progress.state) });

  await world.runAt();
  expect((await world.record()).tickets).toHaveLength(2);
  expect(world.rows("select email from leads join awards on lead_id = leads.id order by email")).toEqual([
    { email: "g1@example.com" },
    { email: "right@example.com" },
  ]);
});

test("an instant prize waits for the right answer", async () => {
  const { context, owner, serve, rows } = newWorld();
  const url = `${await serve()}/c/${addCampaign(context, owner, { gameId, gameSettings: asking }).slug}`;
  await takePart(url, "silent@example.com");
  await takePart(url, "wrong@example.com", "Three");
  expect(rows("select * from awards")).toEqual([]);
  expect(await takePart(url, "right@example.com", "Four")).toContain("You won!");
});

test("no prize can ask for a finish, since there is no game", () => {
  const { context, owner } = newWorld();
  expect(() => addCampaign(context, owner, { gameId, prizes: [prize({ requirement: "finish" })] })).toThrow(
    "no game to finish",
  );
});
