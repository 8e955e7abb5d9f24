import type { Context } from "~/domain/basics/context";
import { dayInWords } from "~/domain/basics/places/days";
import { asPercent, percentOf } from "~/domain/basics/text/percent";
import { dayNumber } from "~/domain/campaigns/calendar/doors";
import type { Calendar } from "~/domain/campaigns/calendar/rounds";
import type { Statistic } from "~/games/contract";
import { share } from "~/games/statistics";
import { ALL_TIME, cellsOf } from "./read-totals.server";

/** How many have opened a door, and how many of them had opened another before. */
export type Openings = { opened: number; cameBack: number };

/** Each door's game is counted apart. */
export const keyInRound = (roundId: string | null, key: string): string =>
  roundId ? `${roundId}/${key}` : key;

/** By round id, for the doors that anyone has opened. */
export function openingsByDoor({ db }: Context, campaignId: string, range = ALL_TIME): Map<string, Openings> {
  const doors = new Map<string, Openings>();
  for (const { dimension, value, count } of cellsOf(db, campaignId, range, [
    "first-plays",
    "further-plays",
  ])) {
    const { opened = 0, cameBack = 0 } = doors.get(value) ?? {};
    if (count > 0)
      doors.set(value, {
        opened: opened + count,
        cameBack: cameBack + (dimension === "further-plays" ? count : 0),
      });
  }
  return doors;
}

export function doorStatistics({ rounds }: Calendar, openings: Map<string, Openings>): Statistic[] {
  const doors = rounds.flatMap((round, i) => {
    const counts = openings.get(round.id);
    return counts ? { ...counts, label: `Door ${i + 1}, ${dayInWords(dayNumber(round), "d MMM")}` } : [];
  });
  if (doors.length === 0) return [];
  const sum = (name: keyof Openings): number => doors.reduce((total, door) => total + door[name], 0);
  const most = Math.max(...doors.map(({ opened }) => opened));
  const byDoor = doors.map(({ label, opened, cameBack }) => ({
    label,
    value: opened.toLocaleString("en"),
    note: `${asPercent(percentOf(cameBack, opened))} returning`,
    percent: percentOf(opened, most),
    count: opened,
  }));
  return [
    { topic: "doors", title: "Doors opened", rows: byDoor.toReversed() },
    {
      topic: "doors",
      title: "Who opened them",
      rows: [
        share("Newcomers", sum("opened") - sum("cameBack"), sum("opened")),
        share("Players who came back", sum("cameBack"), sum("opened")),
      ],
    },
  ];
}
