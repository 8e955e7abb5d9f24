import { z } from "zod";
import type { GameRules } from "../contract";
import { GAME_NAMES } from "../names";
import { rotations } from "../rotations";
import { shuffled } from "../shuffled";
import { triviaDefaults } from "./defaults";
import { POINTS } from "./limits";
import { countAsked, hasSeveralRight, type TriviaSettings, triviaSettings } from "./settings";
import { hasRunOut, isAnswered, isComplete, questionOn, scoreOf, spentBy, type TriviaState } from "./state";
import { triviaStatistics } from "./statistics";
import { thumbnail } from "./thumbnail";
import { type TriviaView, viewOf } from "./view";

/** Nobody reads a question and finds its answer in less. */
const LEAST_MS_FOR_A_QUESTION = 500;

/** `pick` is an answer's place. Where several are right it is `ticked`, and `tick0` to `tick5` say which. */
const move = z.looseObject({ pick: z.string().regex(/^(\d|ticked|next)$/) });

export const triviaRules: GameRules<TriviaSettings, TriviaState, z.infer<typeof move>, TriviaView> = {
  name: GAME_NAMES.trivia,
  summary: "Each right answer scores.",
  thumbnail,
  revealsOutcome: false,
  hasScore: true,
  bestScore: (settings) => POINTS * countAsked(settings),
  settings: triviaSettings,
  statistics: triviaStatistics,
  defaults: triviaDefaults,
  doorName: "Question",
  doorDefaults: (usual) => ({ ...usual, questions: usual.questions.slice(0, 1) }),

  problem(settings) {
    const [count, { timeLimit }] = [countAsked(settings), settings];
    if (timeLimit === undefined || timeLimit >= 2 * count) return undefined;
    return `Nobody can answer ${count} questions in ${timeLimit} seconds. Allow at least ${2 * count}, or no limit.`;
  },

  warnings({ questions, questionsPerPlay = 0, shufflesAnswers }) {
    const isGivenAway =
      !shufflesAnswers && questions.length > 2 && questions.every(({ answers }) => answers[0]?.isRight);
    return [
      isGivenAway && "The first answer is always right. Move some, or show the answers in random order.",
      questionsPerPlay > questions.length &&
        `A play is to have ${questionsPerPlay} questions, but the list has only ${questions.length}.`,
    ].filter((warning) => typeof warning === "string");
  },

  mapTexts: (settings, replace) => ({
    ...settings,
    questions: settings.questions.map((question, index) => {
      const own = (id: string, label: string, text: string, decides?: string, isRight?: boolean): string =>
        replace({
          id: `${question.id}.${id}`,
          label: `Question ${index + 1}${label}`,
          text,
          decides,
          isRight,
        });
      return {
        ...question,
        text: own("text", "", question.text, question.id),
        answers: question.answers.map((answer, place) => ({
          ...answer,
          text: own(`answer.${answer.id}`, `: answer ${place + 1}`, answer.text, question.id, answer.isRight),
        })),
        pictureText: own("picture", ": picture", question.pictureText),
        // An outdated one could contradict the verdict beside it.
        explanation: own("explanation", ": explanation", question.explanation, `${question.id}.explanation`),
      };
    }),
  }),

  openings: (settings) =>
    rotations(settings.questions).map((questions) => ({
      ...settings,
      questions,
      shufflesQuestions: false,
      questionsPerPlay: undefined,
    })),

  move,

  start(settings, { now, random }) {
    const { questions, shufflesQuestions, shufflesAnswers } = settings;
    const count = countAsked(settings);
    const pool = shufflesQuestions || count < questions.length ? shuffled(questions, random) : questions;
    const deal = pool.slice(0, count).map(({ id, answers }) => ({
      questionId: id,
      order: (shufflesAnswers ? shuffled(answers, random) : answers).map((answer) => answer.id),
    }));
    return { deal, at: 0, given: [], spentMs: 0, askedAt: now };
  },

  play(settings, state, { pick, ...ticks }, { now }) {
    if (pick === "next") return isAnswered(state) ? { ...state, at: state.at + 1, askedAt: now } : undefined;
    const question = questionOn(settings, state);
    if (!question || isAnswered(state) || hasSeveralRight(question) !== (pick === "ticked")) return undefined;
    const answerIds = (state.deal[state.at]?.order ?? []).filter((_, place) =>
      pick === "ticked" ? ticks[`tick${place}`] : pick === String(place),
    );
    if (answerIds.length === 0) return pick === "ticked" ? { ...state, wasEmpty: true } : undefined;
    const isRight = question.answers.every((answer) => answer.isRight === answerIds.includes(answer.id));
    const given = [...state.given, { questionId: question.id, answerIds, isRight }];
    return { ...state, given, spentMs: spentBy(state, now), wasEmpty: undefined };
  },

  finish(settings, state, now) {
    if (!isComplete(state)) return hasRunOut(settings, state, now) ? {} : undefined;
    const isImplausible = state.spentMs < state.given.length * LEAST_MS_FOR_A_QUESTION;
    return { score: scoreOf(state), durationMs: state.spentMs, isImplausible };
  },

  view: viewOf,

  picture(settings, state) {
    const picture = questionOn(settings, state)?.picture;
    return picture ? { picture } : undefined;
  },

  givenAnswers: ({ questions }, { given }) =>
    given.flatMap(({ questionId, answerIds }) =>
      questions
        .filter(({ id }) => id === questionId)
        .map(({ text, answers }) => ({
          question: text,
          answer: answers.flatMap((each) => (answerIds.includes(each.id) ? each.text : [])).join("; "),
        })),
    ),

  sampleMove(settings, state, random) {
    const question = questionOn(settings, state);
    if (!question || isAnswered(state)) return { pick: "next" };
    const order = state.deal[state.at]?.order ?? [];
    const right = question.answers.flatMap(({ id, isRight }) => (isRight ? order.indexOf(id) : []));
    const places = random(3) === 0 ? [random(order.length)] : right;
    if (!hasSeveralRight(question)) return { pick: String(places[0]) };
    return { pick: "ticked", ...Object.fromEntries(places.map((place) => [`tick${place}`, "on"])) };
  },
};
