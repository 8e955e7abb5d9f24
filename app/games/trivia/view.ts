import type { Language } from "~/domain/basics/languages/languages";
import type { Scene } from "../contract";
import type { TimeLeft } from "../time-limit";
import { countAsked, hasSeveralRight, rightAnswersOf, type TriviaSettings } from "./settings";
import { clockOf, hasRunOut, isComplete, questionOn, scoreOf, type TriviaState } from "./state";

export type Mark = "right" | "wrong";

export type QuestionView = {
  number: number;
  text: string;
  /** The picture's description, if there is a picture. */
  picture?: string;
  takesSeveral: boolean;
  wasEmpty?: boolean;
  answers: { text: string; isPicked?: boolean; isRight?: boolean }[];
  verdict?: { mark: Mark; solution: string[]; explanation: string };
};

export type TriviaView = {
  language: Language;
  /** One for each question of this play, and empty until it is answered. */
  marks: (Mark | undefined)[];
  score: number;
  question?: QuestionView;
  time?: TimeLeft;
  isTimeUp?: boolean;
  durationMs?: number;
};

const markOf = ({ isRight }: { isRight: boolean }): Mark => (isRight ? "right" : "wrong");

export function viewOf(settings: TriviaSettings, state: TriviaState | undefined, scene: Scene): TriviaView {
  const { language, now } = scene;
  const marks = Array.from({ length: countAsked(settings) }, (_, index) => {
    const given = state?.given[index];
    return given && markOf(given);
  });
  if (!state) return { language, marks, score: 0 };
  return {
    language,
    marks,
    score: scoreOf(state),
    question: questionView(settings, state),
    time: clockOf(settings, state, now),
    isTimeUp: hasRunOut(settings, state, now),
    durationMs: isComplete(state) ? state.spentMs : undefined,
  };
}

function questionView(settings: TriviaSettings, state: TriviaState): QuestionView | undefined {
  const question = questionOn(settings, state);
  if (!question) return undefined;
  const given = state.given[state.at];
  const order = state.deal[state.at]?.order ?? [];
  return {
    number: state.at + 1,
    text: question.text,
    picture: question.picture && question.pictureText,
    takesSeveral: hasSeveralRight(question),
    wasEmpty: state.wasEmpty,
    answers: order
      .flatMap((id) => question.answers.filter((answer) => answer.id === id))
      .map(({ id, text, isRight }) =>
        given ? { text, isRight, isPicked: given.answerIds.includes(id) } : { text },
      ),
    verdict: given && {
      mark: markOf(given),
      solution: rightAnswersOf(question).map(({ text }) => text),
      explanation: question.explanation,
    },
  };
}
