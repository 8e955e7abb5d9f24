// Statistics that several games share.

import { isRanked } from "~/domain/basics/offered-prize";
import { formatDuration } from "~/domain/basics/text/duration";
import { asPercent, percentOf } from "~/domain/basics/text/percent";
import type { GameStatistics, Statistic } from "./contract";

export function share(label: string, count: number, of: number, isRight = false): Statistic["rows"][number] {
  const percent = percentOf(count, of);
  const row = { label, value: asPercent(percent), note: count.toLocaleString("en"), percent, count };
  return isRight ? { ...row, label: `${label} (right)`, isRight } : row;
}

/** Each choice with its share of them all. */
export function distribution(
  topic: Statistic["topic"],
  title: string,
  choices: { label: string; count: number; isRight?: boolean }[],
): Statistic {
  const total = choices.reduce((sum, { count }) => sum + count, 0);
  return {
    topic,
    title,
    rows: choices.map(({ label, count, isRight }) => share(label, count, total, isRight)),
  };
}

export const answerKey = (questionId: string, answerId: string): string => `answer.${questionId}.${answerId}`;

export const bestTimes: GameStatistics = {
  describe: (_, facts) => [
    {
      topic: "times",
      title: "Best times",
      rows: facts.bestTimes().map(({ name, durationMs }) => ({
        label: name,
        value: formatDuration(durationMs),
        seconds: durationMs / 1000,
      })),
    },
  ],
};

/** For a game of chance: what it showed in the end. */
export const outcomes = (title: string): GameStatistics => ({
  tally: ({ outcome }) => [outcome.prizeId ? `prize.${outcome.prizeId}` : "no-win"],
  describe: (_, { prizes, countOf }) => [
    distribution("outcomes", title, [
      ...prizes().flatMap((prize) => {
        const count = countOf(`prize.${prize.id}`);
        return count > 0 || (prize.removedAt === null && !isRanked(prize))
          ? { label: prize.name, count }
          : [];
      }),
      { label: "No win", count: countOf("no-win") },
    ]),
  ],
});
