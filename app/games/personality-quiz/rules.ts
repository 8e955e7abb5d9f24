import { z } from "zod";
import type { Picture } from "~/domain/basics/files/pictures";
import type { Language } from "~/domain/basics/languages/languages";
import type { GameRules, OwnText, SharedResult } from "../contract";
import { GAME_NAMES } from "../names";
import { rotations } from "../rotations";
import { isTimeUp, type TimeLeft, timeLeft } from "../time-limit";
import { quizDefaults } from "./defaults";
import { unreachableResults } from "./reach";
import { type QuizSettings, quizSettings, type Result, weightOf } from "./settings";
import { quizStatistics } from "./statistics";
import { thumbnail } from "./thumbnail";

type State = {
  startedAt: number;
  answers: { questionId: string; answerId: string }[];
  /** When the last question was answered. */
  endedAt?: number;
};

export type QuestionView = {
  number: number;
  of: number;
  text: string;
  answers: { id: string; text: string; picture?: Picture }[];
};

export type QuizView = {
  language: Language;
  /** The pictures of the results that are not the player's, or not yet. */
  pictures: Picture[];
  question?: QuestionView;
  time?: TimeLeft;
  result?: SharedResult;
  isTimeUp?: boolean;
};

const move = z.union([z.object({ answer: z.string() }), z.object({ back: z.literal("1") })]);

export const quizRules: GameRules<QuizSettings, State, z.infer<typeof move>, QuizView> = {
  name: GAME_NAMES["personality-quiz"],
  summary: "Answers lead to a result to share.",
  thumbnail,
  revealsOutcome: false,
  hasScore: false,
  settings: quizSettings,
  statistics: quizStatistics,
  defaults: quizDefaults,

  problem({ questions, results, timeLimit }) {
    const answers = questions.flatMap((question) => question.answers);
    if (!answers.some((answer) => results.some((result) => weightOf(answer, result) > 0))) {
      return "No answer gives points to a result, so the answers would decide nothing. Give some points.";
    }
    const least = questions.length * 2;
    if (timeLimit === undefined || timeLimit >= least) return undefined;
    return `Nobody can answer ${questions.length} questions in ${timeLimit} seconds. Allow at least ${least}, or no limit.`;
  },

  warnings: (settings) =>
    unreachableResults(settings).map(
      ({ title }) =>
        `Nobody who answers every question can get “${title}”. Give it more points, or move it up so that it wins ties.`,
    ),

  mapTexts,
  move,
  openings: (settings) => rotations(settings.questions).map((questions) => ({ ...settings, questions })),

  start: (_, { now }) => ({ startedAt: now, answers: [] }),

  play({ questions }, state, move, { now }) {
    if ("back" in move) {
      return state.answers.length > 0 ? { ...state, answers: state.answers.slice(0, -1) } : undefined;
    }
    const question = questions[state.answers.length];
    if (!question?.answers.some(({ id }) => id === move.answer)) return undefined;
    const answers = [...state.answers, { questionId: question.id, answerId: move.answer }];
    return { ...state, answers, ...(answers.length === questions.length && { endedAt: now }) };
  },

  finish(settings, state, now) {
    const { startedAt, endedAt } = state;
    if (endedAt === undefined && !isTimeUp(settings, startedAt, now)) return undefined;
    const result = resultOf(settings, state)?.id;
    return endedAt === undefined ? { result } : { result, durationMs: endedAt - startedAt };
  },

  view(settings, state, { language, now }) {
    const picturesBut = (own?: Result) =>
      settings.results.filter((result) => result !== own).map((result) => result.picture);
    if (!state) return { language, pictures: picturesBut() };
    const question = settings.questions[state.answers.length];
    if (!question || isTimeUp(settings, state.startedAt, now)) {
      const result = resultOf(settings, state);
      return {
        language,
        pictures: picturesBut(result),
        result: result && shared(result),
        isTimeUp: !!question,
      };
    }
    return {
      language,
      pictures: [],
      time: timeLeft(settings, state.startedAt, now),
      question: {
        number: state.answers.length + 1,
        of: settings.questions.length,
        text: question.text,
        answers: question.answers.map(({ id, text, picture }) => ({ id, text, picture })),
      },
    };
  },

  results: ({ results }) => results.map((result) => ({ id: result.id, name: shared(result).title })),

  sharedResult({ results }, id) {
    const result = results.find((each) => each.id === id);
    return result && shared(result);
  },

  givenAnswers: ({ questions }, { answers }) =>
    answers.map(({ questionId, answerId }) => {
      const question = questions.find(({ id }) => id === questionId);
      return {
        question: question?.text ?? "",
        answer: question?.answers.find(({ id }) => id === answerId)?.text ?? "",
      };
    }),

  sampleMove({ questions }, state, random) {
    const answers = questions[state.answers.length]?.answers ?? [];
    return { answer: answers[random(answers.length)]?.id ?? "" };
  },
};

/** The most points win, and of equals the first in the list. Without any answer there is no result. */
function resultOf({ questions, results }: QuizSettings, state: State): Result | undefined {
  const given = state.answers.flatMap(
    ({ questionId, answerId }) =>
      questions.find(({ id }) => id === questionId)?.answers.find(({ id }) => id === answerId) ?? [],
  );
  if (given.length === 0) return undefined;
  const totals = results.map((result) => given.reduce((sum, answer) => sum + weightOf(answer, result), 0));
  return results[totals.indexOf(Math.max(...totals))];
}

const shared = ({ title, text, picture, buttonLabel, buttonUrl }: Result): SharedResult => ({
  title,
  text,
  picture,
  button: buttonUrl ? { label: buttonLabel, url: buttonUrl } : undefined,
});

function mapTexts(settings: QuizSettings, replace: (text: OwnText) => string): QuizSettings {
  const own = (id: string, label: string, text: string, decides?: string): string =>
    replace({ id, label, text, decides });
  return {
    ...settings,
    questions: settings.questions.map((question, index) => {
      const [id, label] = [`question.${question.id}`, `Question ${index + 1}`];
      return {
        ...question,
        text: own(id, label, question.text, id),
        answers: question.answers.map((answer, place) => ({
          ...answer,
          text: own(`${id}.${answer.id}`, `${label}: answer ${place + 1}`, answer.text, id),
        })),
      };
    }),
    results: settings.results.map((result, index) => {
      const [id, label] = [`result.${result.id}`, `Result ${index + 1}`];
      return {
        ...result,
        title: own(`${id}.title`, `${label}: title`, result.title),
        text: own(`${id}.text`, `${label}: description`, result.text),
        buttonLabel: own(`${id}.button`, `${label}: button`, result.buttonLabel),
      };
    }),
  };
}
