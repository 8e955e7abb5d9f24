import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { importQuestions, previewQuestions } from "~/domain/builder/import-questions.server";
import { updateGameSettings } from "~/domain/builder/update-campaign.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { seededRandom } from "~/platform/random";
import { describeGameContract } from "../../../tests/support/game-contract";
import { asked, campaignToFill, file, hidden, workbookOf } from "../../../tests/support/lists";
import { prize } from "../../../tests/support/seed";
import { ANSWER_IDS, QUESTIONS } from "./limits";
import { triviaRules as rules } from "./rules";

/** `right` lists the ids of the right answers. */
const questionOf = (index, right = "a") => ({
  id: `q${index}`,
  text: `Question ${index} `.padEnd(200, "long question "),
  picture: index % 2 ? "art:fox" : "art:owl",
  pictureText: "",
  answers: ANSWER_IDS.map((id) => ({ id, text: id.padEnd(100, "?"), isRight: right.includes(id) })),
  explanation: "Because ".padEnd(300, "of this "),
});

const settingsOf = (count, rest = {}) => ({
  questions: Array.from({ length: count }, (_, index) => questionOf(index)),
  shufflesQuestions: false,
  shufflesAnswers: true,
  ...rest,
});

describeGameContract("trivia", {
  // In each open question other answers are right, and of a later one nothing stays the same.
  withOtherSecrets({ settings, state }) {
    for (const [index, { questionId }] of state.deal.entries()) {
      const question = settings.questions.find(({ id }) => id === questionId);
      question.picture = "art:owl";
      if (index < state.given.length) continue;
      const right = question.answers.map(({ isRight }) => isRight);
      for (const [place, answer] of question.answers.entries()) answer.isRight = right.at(place - 1);
      question.explanation = "Another";
      if (index > state.at) Object.assign(question, { text: "Another", picture: undefined });
    }
    return { settings, state };
  },
  largest: settingsOf(QUESTIONS.max, { timeLimit: 3600 }),
});

const start = (settings, seed = 1) => rules.start(settings, { now: 0, random: seededRandom(seed) });
const send = (settings, state, move, now = 0) => rules.play(settings, state, move, { now });
const next = (settings, state, now) => send(settings, state, { pick: "next" }, now);
const placeOf = (state, id) => state.deal[state.at].order.indexOf(id);
const pick = (settings, state, id, now) => send(settings, state, { pick: `${placeOf(state, id)}` }, now);
const errorsOf = (settings) => rules.settings.safeParse(settings).error.issues.map(({ message }) => message);

test("a question with several right answers scores only for all of them and no other", () => {
  const some = (minLength) => fc.subarray(ANSWER_IDS.slice(0, 4), { minLength });
  fc.assert(
    fc.property(some(2), some(1), fc.nat(), (right, ticked, seed) => {
      const settings = settingsOf(0, { questions: [questionOf(0, right)] });
      const state = start(settings, seed);
      const ticks = Object.fromEntries(ticked.map((id) => [`tick${placeOf(state, id)}`, "on"]));
      const after = send(settings, state, { pick: "ticked", ...ticks });
      expect(rules.finish(settings, after, 0).score).toBe(`${right}` === `${ticked}` ? 100 : 0);
      expect(rules.givenAnswers(settings, after)[0].answer.replaceAll("?", "")).toBe(ticked.join("; "));
    }),
    { seed: 1 },
  );
});

test("a question cannot be skipped or answered twice, and sending no tick does not use it up", () => {
  const settings = settingsOf(0, { questions: [questionOf(0), questionOf(1, "ab")] });
  const state = start(settings);
  expect(next(settings, state)).toBeUndefined();
  expect(send(settings, state, { pick: "ticked", tick0: "on", tick1: "on" })).toBeUndefined();
  const answered = pick(settings, state, "b");
  expect(pick(settings, answered, "a")).toBeUndefined();
  const empty = send(settings, next(settings, answered), { pick: "ticked" });
  expect([empty.given.length, rules.view(settings, empty, {}).question.wasEmpty]).toEqual([1, true]);
});

test("a few from the pool never repeat, and each question is as likely in each place", () => {
  const settings = settingsOf(4, { questionsPerPlay: 2 });
  const deals = Array.from({ length: 2400 }, (_, seed) => start(settings, seed).deal);
  const counts = {};
  for (const deal of deals) {
    const ids = deal.map(({ questionId }) => questionId).join();
    counts[ids] = (counts[ids] ?? 0) + 1;
  }
  expect(Object.keys(counts)).toHaveLength(12);
  for (const count of Object.values(counts)) expect(Math.abs(count - 200)).toBeLessThan(50);
});

test("only the picture of the question on show is served", () => {
  const settings = settingsOf(2);
  const answered = pick(settings, start(settings), "a");
  expect(rules.picture(settings, answered)).toEqual({ picture: "art:owl" });
  expect(rules.picture(settings, next(settings, answered))).toEqual({ picture: "art:fox" });
});

test("the clock stands still during an explanation, and running out leaves no score", () => {
  const settings = settingsOf(2, { timeLimit: 30 });
  const reading = pick(settings, start(settings), "a", 10_000);
  expect(rules.finish(settings, reading, 500_000)).toBeUndefined();
  const second = next(settings, reading, 500_000);
  expect(rules.finish(settings, second, 519_999)).toBeUndefined();
  expect(rules.finish(settings, second, 520_000)).toEqual({});
  const done = pick(settings, second, "b", 505_000);
  expect(rules.finish(settings, done, 1e9)).toEqual({ score: 100, durationMs: 15_000, isImplausible: false });
  const rushed = pick(settings, next(settings, pick(settings, start(settings), "a", 400), 400), "a", 999);
  expect(rules.finish(settings, rushed, 999).isImplausible).toBe(true);
});

test("statistics put the hardest question first, among those who were asked it", () => {
  const settings = settingsOf(3);
  const keys = [
    ["q0", "a"],
    ["q1", "a"],
    ["q1", "b"],
    ["q1", "b"],
    ["q1", "c"],
  ].flatMap(([questionId, id]) =>
    rules.statistics.tally({ state: { given: [{ questionId, answerIds: [id], isRight: id === "a" }] } }),
  );
  const [hardest, , second] = rules.statistics.describe(settings, {
    countOf: (key) => keys.filter((each) => each === key).length,
  });
  expect(hardest.rows.map(({ label, percent }) => `${label[0]} ${percent}`)).toEqual(["2 25", "1 100"]);
  expect(second.rows.map(({ percent }) => percent)).toEqual([25, 50, 25, 0, 0, 0]);
});

test("empty answers are dropped, and unplayable settings are refused with the reason", () => {
  const having = (...answers) => ({
    questions: [
      {
        id: "q",
        text: "Why?",
        answers: answers.map(([text, isRight], i) => ({ id: `a${i}`, text, isRight })),
      },
    ],
  });
  const [{ answers }] = rules.settings.parse(having(["Yes", true], [""], ["No"])).questions;
  expect(answers.map(({ id }) => id)).toEqual(["a0", "a2"]);
  expect(errorsOf(having(["Yes", true], [""]))).toEqual(["Give at least 2 answers."]);
  expect(errorsOf(having(["Yes"], ["No"]))).toEqual(["Mark at least one answer as right."]);
  expect(errorsOf(having(["Yes", true], ["yes"]))).toEqual([expect.stringContaining("already has")]);
  expect(errorsOf(settingsOf(51))).toEqual(["Use at most 50 questions."]);
  expect(rules.problem(settingsOf(12, { timeLimit: 10 }))).toContain("at least 24");
  expect(rules.warnings(settingsOf(3, { shufflesAnswers: false }))[0]).toContain("always right");
});

test("no change may put a prize's score out of reach", () => {
  const { edit } = campaignToFill({
    gameId: "trivia",
    prizes: [prize({ requirement: "score", minScore: 400 })],
  });
  expect(() => edit(updateGameSettings, settingsOf(3))).toThrow("nobody can score more than 300");
});

describe("an import", () => {
  const open = () => {
    const world = campaignToFill({ gameId: "trivia" });
    return { ...world, stored: () => world.edit(getCampaign, "view").gameSettings.questions };
  };
  const inShort = (questions) =>
    questions.map(
      ({ text, answers }) =>
        `${text} ${answers
          .map((answer) => (answer.isRight ? `*${answer.text}` : answer.text))
          .sort()
          .join(" ")}`,
    );

  test("reads the usual layouts alike", async () => {
    const { edit } = open();
    for (const list of [
      "Question,Right answer 1,Right answer 2,Wrong answer 1,Wrong answer 2\nCapital?,Bern,,Zug,Chur\nLakes?,Biel,Thun,Rigi,",
      'Question,A,B,C,Answer\nCapital?,Zug,Bern,Chur,B\nLakes?,Biel,Rigi,Thun,"a, c"',
      "Right answer,Answer C,Answer B,Answer A,Question\nA,Zug,Chur,Bern,Capital?\nA+B,Rigi,Thun,Biel,Lakes?",
      "Question,Option 2,Option 1,Option 3,Solution\nCapital?,Zug,Bern,Chur,1\nLakes?,Biel,Rigi,Thun,2/3",
      "Frage;Antwort 1;Antwort 2;Antwort 3;Lösung\nCapital?;Zug;Bern;Chur;2\nLakes?;Biel;Rigi;Thun;1 und 3",
      "No.\tQuestion\tOption A\tOption B\tOption C\tCorrect\n1\tCapital?\tZug\tBern\tChur\tbern\n2\tLakes?\tBiel\tRigi\tThun\tBiel; Thun",
      "Question;Réponse A;Réponse B;Réponse C;Bonne réponse\nCapital?;Zug;Bern;Chur;Réponse B\nLakes?;Biel;Rigi;Thun;A et C",
      'Question - max 120 characters,Answer 1 - max 75 characters,Answer 2 - max 75 characters,Answer 3 - max 75 characters,Time limit (sec),Correct answer(s) - choose at least one\nCapital?,Zug,Bern,Chur,20,2\nLakes?,Biel,Rigi,Thun,20,"1,3"',
    ]) {
      const { review, questions } = await edit(previewQuestions, file(list));
      expect([asked(review), review.errors], list).toEqual([[], []]);
      expect(inShort(questions), list).toEqual(["Capital? *Bern Chur Zug", "Lakes? *Biel *Thun Rigi"]);
    }
  });

  test("asks where a number could be an answer or its place", async () => {
    const { edit } = open();
    const list = file("Question,Answer 1,Answer 2,Answer 3,Right answer\n1 + 2?,2,3,4,3");
    expect(asked((await edit(previewQuestions, list)).review)).toEqual(["right_answer"]);
    const read = async (right_answer) =>
      inShort((await edit(previewQuestions, list, { right_answer })).questions);
    expect([await read("text"), await read("place")]).toEqual([["1 + 2? *3 2 4"], ["1 + 2? *4 2 3"]]);
  });

  test.each([
    ["A", "B", "y", `"y" is an answer's text, but the column is read as letters or numbers.`],
    ["x", "y", "B", `"B" is a letter or a number, but the column is read as the answers' texts.`],
  ])("says so if one row names its right answer in another way: %s, %s, %s", async (one, two, odd, why) => {
    const list = file(`Question,A,B,Correct\nOne?,x,y,${one}\nTwo?,x,y,${two}\nThree?,x,y,${odd}`);
    expect((await open().edit(previewQuestions, list)).review.errors).toEqual([
      { row: 4, message: expect.stringContaining(why) },
    ]);
  });

  test("names each wrong row, and stores nothing", async () => {
    const { edit, stored, campaign } = open();
    const list = file(
      "Question,A,B,Correct\nOne?,x,y,A\nTwo?,x,y,C\nThree?,x,x,B\nFour?,#REF!,y,B\nFive?,x,y,",
    );
    expect((await edit(previewQuestions, list)).review.errors).toEqual([
      { row: 3, message: `The right answer "C" is none of this row's answers.` },
      { row: 4, message: expect.stringContaining("already has this answer") },
      { row: 5, message: `"#REF!" is a spreadsheet's error.` },
      { row: 6, message: "The right answer is missing." },
    ]);
    await expect(edit(importQuestions, list)).rejects.toThrow("Nothing was imported");
    expect(stored()).toEqual(campaign.gameSettings.questions);
  });

  test("takes a workbook's cells as they are shown, and asks about hidden rows", async () => {
    const share = (value) => ({ value, format: "0%" });
    const rows = [
      ["Question", "Answer", "Wrong", "Explanation"],
      ["Half?", share(0.5), share(0.2), "Of 100."],
    ];
    const book = file(workbookOf({ Quiz: [...rows, hidden(["Old?", "x", "y"])] }), "quiz.xlsx");
    const { review, questions } = await open().edit(previewQuestions, book);
    expect([asked(review), inShort(questions)]).toEqual([["hidden_rows"], ["Half? *50% 20%"]]);
    expect(questions[0].explanation).toBe("Of 100.");
  });

  test("replaces the samples, adds to own questions, and keeps what a replaced one had", async () => {
    const { edit, stored, campaign } = open();
    const listOf = (...rows) => file(["Question,Right answer,Wrong answer", ...rows].join("\n"));
    await edit(importQuestions, listOf("One?,x,y"));
    await edit(importQuestions, listOf("Two?,x,y"));
    expect(inShort(stored())).toEqual(["One? *x y", "Two? *x y"]);
    await expect(edit(importQuestions, listOf("two?,x,y"))).rejects.toThrow("there already");
    const many = listOf(...Array.from({ length: 49 }, (_, i) => `More ${i}?,x,y`));
    await expect(edit(importQuestions, many)).rejects.toThrow("51 questions");

    const two = { ...stored()[1], picture: "art:fox" };
    edit(updateGameSettings, { ...campaign.gameSettings, questions: [two] });
    await edit(importQuestions, listOf("Two?,z,x"), { present_questions: "replace" });
    const answers = [
      { id: "b", text: "z", isRight: true },
      { id: "a", text: "x", isRight: false },
    ];
    expect(stored()).toEqual([{ ...two, answers }]);
  });
});
