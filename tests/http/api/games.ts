import { expect, test } from "vitest";
import { writeStatistics } from "~/api/shapes/report";
import { rulesOf } from "~/games/rules";
import { PDF } from "../../support/files";
import { addCampaign } from "../../support/seed";
import { enterAndSpin } from "../../support/visitor";
import { apiWorld, DRAFT, PNG, PRIZE } from "./api-world";

test("for every game, what a GET gives can be sent back and changes nothing", async () => {
  const { api, rows } = await apiWorld();
  const stored = () => ["campaigns", "prizes", "revisions"].map((table) => rows(`select * from ${table}`));
  const pdf = await api.post("/pdf", { pdf: `data:application/pdf;base64,${PDF.toString("base64")}` });
  const games = await api.get("/games");
  for (const game of games) {
    const policy = { source: "attachments", privacy_policy: pdf, terms_of_use: pdf.url };
    const { id } = await api.post("/campaign", { ...DRAFT, game_id: game.id, policy, prizes: [PRIZE] });
    const before = stored();
    const campaign = await api.get(`/dashboard/${id}/general`);
    expect(campaign.policy).toMatchObject({ privacy_policy: pdf.url, terms_of_use: pdf.url });
    expect(await api.put(`/campaign/${id}`, campaign)).toEqual(campaign);
    await api.put(`/campaign/${id}/update_game`, campaign.game_settings);
    await api.post(`/dashboard/${id}/emails`, await api.get(`/dashboard/${id}/emails`));
    const [prize] = await api.get(`/dashboard/${id}/prizes`);
    await api.put(`/prize/${prize.id}`, prize);
    expect(stored(), game.id).toEqual(before);
  }
  const second = await api.send("GET", "/dashboard/inactive_campaigns/1");
  expect([second.body.length, second.total]).toEqual([games.length - 5, games.length]);
  expect(await api.get("/dashboard/active_campaigns/0")).toEqual([]);
});

test("trivia's questions are imported and changed, and a prize draw is given its question", async () => {
  const { api, context, owner } = await apiWorld();
  const [trivia, draw] = ["trivia", "prize-draw"].map((gameId) => addCampaign(context, owner, { gameId }).id);
  const form = new FormData();
  form.set("file", new Blob(["Question,Right answer,Wrong answer\nOne?,x,y\nTwo?,x,y"]), "quiz.csv");
  expect(await api.post(`/dashboard/${trivia}/questions/import`, form)).toMatchObject({ imported: 2 });
  const { questions } = await api.put(`/campaign/${trivia}/update_game`, { time_limit: 60 });
  questions[1].picture = "art:fox";
  expect(await api.put(`/campaign/${trivia}/update_game`, { questions, questionsPerPlay: 1 })).toMatchObject({
    questions: [{ text: "One?", answers: [{ isRight: true }, { isRight: false }] }, { picture: "art:fox" }],
    questionsPerPlay: 1,
    time_limit: 60,
  });
  expect((await api.send("POST", `/dashboard/${draw}/questions/import`, form)).status).toBe(400);
  const asking = { asksQuestion: true, question: "How many legs has a dog?" };
  expect(await api.put(`/campaign/${draw}/update_game`, asking)).toMatchObject(asking);
});

test("a game's statistics come as counts", async () => {
  const { api, context, owner, here } = await apiWorld();
  const { id, slug } = addCampaign(context, owner);
  await enterAndSpin(here(`http://any/c/${slug}`), "ana@example.com");
  expect((await api.get(`/dashboard/${id}/status`)).game_analytics).toMatchObject([
    { name: "Free coffee", occurrences: 1, percentage: 100 },
    { name: "No win", occurrences: 0, percentage: 0 },
  ]);
});

test("the first entry of a quiz's statistics holds its lists", () => {
  const facts = { countOf: () => 3, bestTimes: () => [{ name: "Ana", durationMs: 12_500 }] };
  const [[guess], [quiz]] = ["guess-the-picture", "personality-quiz"]
    .map(rulesOf)
    .map((rules) => writeStatistics(rules.statistics.describe(rules.defaults("en"), facts)));
  expect(guess.best_times).toMatchObject([{ name: "Ana", value: 12.5 }]);
  expect(guess.correct_analytics[0].occurrences).toBe(3);
  expect(guess.answer_distribution).toHaveLength(guess.correct_analytics.length);
  const { results, questions } = rulesOf("personality-quiz").defaults("en");
  expect(quiz.personality_distribution).toMatchObject(
    results.map(({ title }) => ({ name: title, occurrences: 3 })),
  );
  expect(quiz.question_analytics).toMatchObject(questions.map(({ text }) => ({ question: text })));
});

test("a program fills a calendar, door by door", async () => {
  const { api } = await apiWorld();
  const made = await api.post("/campaign", { ...DRAFT, game_id: "calendar", time_zone: "UTC" });
  expect(made).toMatchObject({
    game: { id: "calendar", name: "Calendar" },
    start_date: "2027-12-01T00:00:00.000Z",
  });
  const at = `/campaign/${made.id}`;
  expect(await api.put(at, made)).toEqual(made);
  const { doors } = await api.put(`${at}/calendar`, {
    door_count: 4,
    every: "week",
    keeps_missed_open: true,
  });
  const [first, second, third] = doors.map(({ id }) => `${at}/doors/${id}`);
  await api.put(first, {
    title: "Hello",
    image: PNG,
    game_id: "scratch-card",
    game_settings: { foil: "silver" },
  });
  const prize = await api.post("/prize", {
    ...PRIZE,
    campaign_id: made.id,
    door_id: doors[0].id,
    draw_type: "draw",
  });
  expect(prize.draw_date).toBe("2027-12-01T23:59:00.000Z");
  expect(await api.put(`/prize/${prize.id}`, { door_id: doors[1].id })).toMatchObject({
    draw_date: "2027-12-08T23:59:00.000Z",
  });
  await api.post(`${first}/copy`, { to: "empty" });
  expect((await api.send("DELETE", second)).status).toBe(400);
  expect((await api.send("PUT", third, { date: "soon" })).status).toBe(400);
  await api.delete(third);
  expect(await api.get(`${at}/calendar`)).toMatchObject({
    keeps_missed_open: true,
    doors: [
      { number: 1, date: "2027-12-01", title: "Hello" },
      { number: 2, title: "", prize_ids: [prize.id], is_empty: false },
      { number: 3, date: "2027-12-22", title: "Hello", game_settings: { foil: "silver" } },
    ],
  });
});
