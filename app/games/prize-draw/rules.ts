import { z } from "zod";
import type { Picture } from "~/domain/basics/files/pictures";
import type { Language } from "~/domain/basics/languages/languages";
import { defineStartingTexts } from "~/domain/basics/languages/starting-texts";
import type { GameRules, Scene } from "../contract";
import { GAME_NAMES } from "../names";
import { QUALIFYING } from "../qualifying";
import { shuffled } from "../shuffled";
import { answerKey, distribution } from "../statistics";
import { answersOf, type DrawSettings, drawSettings, RIGHT } from "./settings";
import { thumbnail } from "./thumbnail";
import { PRIZE_DRAW_WORDS } from "./words";

/** `order` has the answers' ids as this player sees them. */
type State = { order: string[]; answerId?: string };

export type DrawView = {
  language: Language;
  prize?: { name: string; description: string; image: Picture; isOnly: boolean };
  question?: { text: string; answers: string[] };
  verdict?: "right" | "wrong";
};

const text = defineStartingTexts({
  "starting.prize-draw.question.v1": "How many leaves does a lucky clover have?",
  "starting.prize-draw.right.v1": "Four",
  "starting.prize-draw.wrong1.v1": "Three",
  "starting.prize-draw.wrong2.v1": "Five",
});

const RESULTS = [
  { id: QUALIFYING.right, name: "Right answer" },
  { id: QUALIFYING.wrong, name: "Wrong answer" },
  { id: QUALIFYING.open, name: "Not answered" },
];

const move = z.object({ pick: z.string().regex(/^\d$/) });

const textOf = (settings: DrawSettings, answerId: string): string =>
  answersOf(settings).find(({ id }) => id === answerId)?.text ?? "";

const verdictOf = (answerId: string) => (answerId === RIGHT ? "right" : "wrong");

export const drawRules: GameRules<DrawSettings, State, z.infer<typeof move>, DrawView> = {
  name: GAME_NAMES["prize-draw"],
  summary: "No game, just a form.",
  thumbnail,
  revealsOutcome: false,
  isJustForm: true,
  doorName: "Message or prize",
  asksToQualify: ({ asksQuestion }) => asksQuestion,
  soleMove: ({ asksQuestion }, language) => PRIZE_DRAW_WORDS[language][asksQuestion ? "toQuestion" : "enter"],
  hasScore: false,
  settings: drawSettings,
  problem: () => undefined,

  defaults: (language) => ({
    asksQuestion: false,
    question: text("prize-draw.question", language),
    rightAnswer: text("prize-draw.right", language),
    wrongAnswers: (["wrong1", "wrong2"] as const).map((id) => ({
      id,
      text: text(`prize-draw.${id}`, language),
    })),
  }),

  mapTexts(settings, replace) {
    if (!settings.asksQuestion) return settings;
    const own = (id: string, label: string, text: string) =>
      replace({ id, label, text, decides: "question", isRight: id === `answer.${RIGHT}` });
    return {
      ...settings,
      question: own("question", "Question", settings.question),
      rightAnswer: own(`answer.${RIGHT}`, "Right answer", settings.rightAnswer),
      wrongAnswers: settings.wrongAnswers.map(({ id, text }, place) => ({
        id,
        text: own(`answer.${id}`, `Wrong answer ${place + 1}`, text),
      })),
    };
  },

  move,
  sampleMove: (_, { order }) => ({ pick: String(order.indexOf(RIGHT)) }),

  start: (settings, { random }) => ({
    order: settings.asksQuestion ? shuffled(answersOf(settings), random).map(({ id }) => id) : [],
  }),

  play(_, state, { pick }) {
    const answerId = state.order[Number(pick)];
    return answerId ? { ...state, answerId } : undefined;
  },

  finish({ asksQuestion }, { answerId }) {
    if (!asksQuestion) return {};
    return answerId ? { result: QUALIFYING[verdictOf(answerId)] } : undefined;
  },

  // The right answer is never shown, not even after a wrong one: it is the same for everyone.
  view: (settings, state, scene) => ({
    language: scene.language,
    prize: featuredPrize(scene, !settings.asksQuestion || state?.answerId !== undefined),
    question: state && { text: settings.question, answers: state.order.map((id) => textOf(settings, id)) },
    verdict: state?.answerId ? verdictOf(state.answerId) : undefined,
  }),

  results: ({ asksQuestion }) => (asksQuestion ? RESULTS : []),

  givenAnswers: (settings, { answerId }) =>
    answerId ? [{ question: settings.question, answer: textOf(settings, answerId) }] : [],

  statistics: {
    tally: ({ state: { answerId } }) => (answerId ? [answerKey("question", answerId)] : []),
    describe(settings, { countOf }) {
      const answers = answersOf(settings).map(({ id, text }) => ({
        label: text,
        isRight: id === RIGHT,
        count: countOf(answerKey("question", id)),
      }));
      return answers.some(({ count }) => count > 0)
        ? [distribution("answers", settings.question, answers)]
        : [];
    },
  },
};

/** What was won, or else the first prize that is still to be had. */
function featuredPrize({ prizes, outcome }: Scene, isTold: boolean): DrawView["prize"] {
  const won = isTold ? prizes.find(({ id }) => id === outcome?.prizeId) : undefined;
  const prize = won ?? prizes.find(({ isAvailable }) => isAvailable) ?? prizes[0];
  if (!prize) return undefined;
  const { name, description, image } = prize;
  return { name, description, image, isOnly: prizes.length === 1 };
}
