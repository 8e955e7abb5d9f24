import type { Picture } from "~/domain/basics/files/pictures";
import { localDay } from "~/domain/basics/places/time-zones";
import type { Content } from "~/domain/campaigns/content";

/** A dated part of a campaign, which visitors know as a door. A person plays each once. */
export type Round = {
  id: string;
  /** As yyyy-MM-dd, in the campaign's zone. */
  day: string;
  title: string;
  text: string;
  picture: Picture;
  gameId: string;
  gameSettings: unknown;
};

export type Calendar = { rounds: Round[]; keepsMissedOpen: boolean };

/** `late` is a round of an earlier day that can still be played. */
export type RoundState = "locked" | "today" | "late" | "missed";

type Dated = Pick<Content, "calendar" | "timeZone">;

export function stateOfRound({ calendar, timeZone }: Dated, { day }: Round, now: number): RoundState {
  const today = localDay(now, timeZone);
  if (day >= today) return day === today ? "today" : "locked";
  return calendar?.keepsMissedOpen ? "late" : "missed";
}

export const roundOf = ({ calendar }: Pick<Content, "calendar">, id: string | null): Round | undefined =>
  calendar?.rounds.find((round) => round.id === id);

/** Whether a play of this round may begin now. A campaign without rounds is played without one. */
export function isRoundOpen(content: Dated, id: string | null, now: number): boolean {
  if (!content.calendar) return id === null;
  const round = roundOf(content, id);
  return round !== undefined && ["today", "late"].includes(stateOfRound(content, round, now));
}

/** The campaign as a play of this round knows it: the round's game, and the prizes that are no other round's. */
export function inRound(content: Content, id: string | null): Content {
  if (id === null) return content;
  const { gameId, gameSettings } = roundOf(content, id) ?? content;
  const prizes = content.prizes.filter(({ roundId }) => roundId === null || roundId === id);
  return { ...content, gameId, gameSettings, prizes };
}
