import type { GameStatistics } from "../contract";
import { answerKey, share } from "../statistics";
import type { TriviaSettings } from "./settings";
import type { TriviaState } from "./state";

const verdictKey = (questionId: string, isRight: boolean): string =>
  `${isRight ? "right" : "wrong"}.${questionId}`;

export const triviaStatistics: GameStatistics<TriviaSettings, TriviaState> = {
  tally: ({ state }) =>
    state.given.flatMap(({ questionId, answerIds, isRight }) => [
      verdictKey(questionId, isRight),
      ...answerIds.map((answerId) => answerKey(questionId, answerId)),
    ]),

  // Each share is of those who answered that question, since not everyone is asked it.
  describe({ questions }, { countOf }) {
    const answered = questions
      .map((question, index) => {
        const right = countOf(verdictKey(question.id, true));
        const total = right + countOf(verdictKey(question.id, false));
        return { ...question, name: `${index + 1}. ${question.text}`, right, total };
      })
      .filter(({ total }) => total > 0);
    const hardestFirst = answered.toSorted((a, b) => a.right / a.total - b.right / b.total);
    return [
      {
        topic: "right-answers",
        title: "Right, hardest first",
        rows: hardestFirst.map(({ name, right, total }) => share(name, right, total)),
      },
      ...answered.map(({ id, name, answers, total }) => ({
        topic: "answers" as const,
        title: name,
        rows: answers.map((answer) =>
          share(answer.text, countOf(answerKey(id, answer.id)), total, answer.isRight),
        ),
      })),
    ];
  },
};
