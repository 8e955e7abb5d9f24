import { type TimeLeft, timeLeft } from "../time-limit";
import { POINTS } from "./limits";
import type { Question, TriviaSettings } from "./settings";

export type Given = { questionId: string; answerIds: string[]; isRight: boolean };

export type TriviaState = {
  /** This player's questions, each with its answers' ids in the order that they see. */
  deal: { questionId: string; order: string[] }[];
  /** The question on show. It stays there, solved, from its answer until the player moves on. */
  at: number;
  given: Given[];
  /** The clock runs only while a question is open, so reading an explanation costs nothing. */
  spentMs: number;
  askedAt: number;
  /** The open question was sent with no answer ticked. */
  wasEmpty?: boolean;
};

export const isAnswered = ({ given, at }: TriviaState): boolean => given.length > at;

export const isComplete = ({ given, deal }: TriviaState): boolean => given.length === deal.length;

export const scoreOf = ({ given }: TriviaState): number =>
  POINTS * given.filter(({ isRight }) => isRight).length;

export const questionOn = ({ questions }: TriviaSettings, { deal, at }: TriviaState): Question | undefined =>
  questions.find(({ id }) => id === deal[at]?.questionId);

export const spentBy = (state: TriviaState, now: number): number =>
  state.spentMs + (isAnswered(state) ? 0 : now - state.askedAt);

export const clockOf = (settings: TriviaSettings, state: TriviaState, now: number): TimeLeft | undefined =>
  timeLeft(settings, 0, spentBy(state, now));

export const hasRunOut = (settings: TriviaSettings, state: TriviaState, now: number): boolean =>
  clockOf(settings, state, now)?.leftMs === 0;
