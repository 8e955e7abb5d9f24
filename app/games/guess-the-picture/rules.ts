import { z } from "zod";
import type { GameRules } from "../contract";
import { GAME_NAMES } from "../names";
import { rotations } from "../rotations";
import { shuffled } from "../shuffled";
import { isTimeUp } from "../time-limit";
import { guessDefaults } from "./defaults";
import { STEPS } from "./limits";
import { answersOf, type GuessSettings, guessSettings, RIGHT } from "./settings";
import { canClear, type GuessState, isAnswered, pointsAt, scoreOf } from "./state";
import { guessStatistics } from "./statistics";
import { thumbnail } from "./thumbnail";
import { type GuessView, viewOf } from "./view";

/** Nobody sees a picture, finds its answer and moves on in less. */
const LEAST_MS_FOR_A_ROUND = 600;

/** A digit is the place of an answer. */
const move = z.object({ pick: z.string().regex(/^(\d|clearer|next)$/) });

export const guessRules: GameRules<GuessSettings, GuessState, z.infer<typeof move>, GuessView> = {
  name: GAME_NAMES["guess-the-picture"],
  summary: "Name it early to score more.",
  thumbnail,
  revealsOutcome: false,
  hasScore: true,
  settings: guessSettings,
  statistics: guessStatistics,
  defaults: guessDefaults,

  problem({ rounds, timeLimit }) {
    const least = rounds.length * 2;
    if (timeLimit === undefined || timeLimit >= least) return undefined;
    return `Nobody can play ${rounds.length} rounds in ${timeLimit} seconds. Allow at least ${least}, or no limit.`;
  },

  mapTexts: (settings, replace) => ({
    ...settings,
    rounds: settings.rounds.map((round, index) => {
      const own = (id: string, label: string, text: string): string =>
        replace({
          id: `${round.id}.${id}`,
          label: `Round ${index + 1}: ${label}`,
          text,
          decides: round.id,
          isRight: id === `answer.${RIGHT}`,
        });
      return {
        ...round,
        clue: own("clue", "clue", round.clue),
        rightAnswer: own(`answer.${RIGHT}`, "right answer", round.rightAnswer),
        wrongAnswers: round.wrongAnswers.map(({ id, text }, place) => ({
          id,
          text: own(`answer.${id}`, `wrong answer ${place + 1}`, text),
        })),
      };
    }),
  }),

  move,

  openings: (settings) => rotations(settings.rounds).map((rounds) => ({ ...settings, rounds })),

  start: ({ rounds }, { now, random }) => ({
    startedAt: now,
    orders: rounds.map((round) => shuffled(answersOf(round), random).map(({ id }) => id)),
    round: 0,
    step: 0,
    answers: [],
  }),

  play(settings, state, { pick }, { now }) {
    if (pick === "clearer") return canClear(settings, state) ? { ...state, step: state.step + 1 } : undefined;
    if (pick === "next") return isAnswered(state) ? { ...state, round: state.round + 1, step: 0 } : undefined;
    const questionId = settings.rounds[state.round]?.id;
    const answerId = state.orders[state.round]?.[Number(pick)];
    if (!questionId || !answerId || isAnswered(state)) return undefined;
    const points = answerId === RIGHT ? pointsAt(state.step) : 0;
    const answers = [...state.answers, { questionId, answerId, points }];
    return { ...state, answers, ...(answers.length === settings.rounds.length && { endedAt: now }) };
  },

  finish(settings, state, now) {
    if (state.endedAt === undefined) return isTimeUp(settings, state.startedAt, now) ? {} : undefined;
    const durationMs = state.endedAt - state.startedAt;
    const isImplausible = durationMs < state.answers.length * LEAST_MS_FOR_A_ROUND;
    return { score: scoreOf(state), durationMs, isImplausible };
  },

  view: viewOf,

  picture(settings, state) {
    const round = settings.rounds[state.round];
    const pixels = canClear(settings, state) ? STEPS[state.step]?.pixels : undefined;
    return round && { picture: round.picture, pixels };
  },

  givenAnswers: ({ rounds }, { answers }) =>
    answers.flatMap(({ questionId, answerId }) => {
      const round = rounds.find(({ id }) => id === questionId);
      return round
        ? { question: round.clue, answer: answersOf(round).find(({ id }) => id === answerId)?.text ?? "" }
        : [];
    }),

  sampleMove(settings, state, random) {
    if (isAnswered(state)) return { pick: "next" };
    if (canClear(settings, state) && random(2) === 0) return { pick: "clearer" };
    const order = state.orders[state.round] ?? [];
    return { pick: String(random(3) === 0 ? random(order.length) : order.indexOf(RIGHT)) };
  },
};
