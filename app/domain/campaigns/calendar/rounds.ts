import type { Picture } from "~/domain/basics/files/pictures";
import type { OfferedPrize } from "~/domain/basics/offered-prize";
import { dayOf } from "~/domain/basics/places/days";
import { localDay } from "~/domain/basics/places/time-zones";
import type { Content } from "~/domain/campaigns/content";
import { isLimited } from "~/domain/campaigns/stock-share";

/** A dated part of a campaign, which visitors know as a door. A person plays each once. */
export type Round = {
  id: string;
  /** As yyyy-MM-dd, in the campaign's zone. */
  day: string;
  title: string;
  text: string;
  picture: Picture;
  linkLabel: string;
  linkUrl: string;
  gameId: string;
  gameSettings: unknown;
};

/** Its rounds are in the order of their days, and no two share one. */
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

const ofRounds = new WeakMap<Content, Map<string, Content>>();

/** The campaign as a play of this round knows it: the round's game, its own prizes, and then those of no round. */
export function inRound(content: Content, id: string | null): Content {
  if (id === null) return content;
  const known = ofRounds.get(content) ?? new Map<string, Content>();
  ofRounds.set(content, known);
  if (!known.has(id)) {
    const { gameId, gameSettings } = roundOf(content, id) ?? content;
    const prizes = [id, null].flatMap((round) => content.prizes.filter(({ roundId }) => roundId === round));
    known.set(id, { ...content, gameId, gameSettings, prizes });
  }
  return known.get(id) as Content;
}

/** Whether visitors may know of this round yet, or of a prize that belongs to it. */
export function isRevealed(content: Dated, id: string | null, now: number): boolean {
  const round = roundOf(content, id);
  return !round || stateOfRound(content, round, now) !== "locked";
}

const revealed = new WeakMap<Content, { day: number; content: Content }>();

/** What pages are drawn from, so that none can name a later round's prize. It is kept for a day. */
export function withoutLaterPrizes(content: Content, now: number): Content {
  if (!content.calendar) return content;
  const day = dayOf(now, content.timeZone);
  const known = revealed.get(content);
  if (known?.day === day) return known.content;
  const isShown = ({ roundId }: OfferedPrize): boolean => isRevealed(content, roundId, now);
  const shown = {
    ...content,
    prizes: content.prizes.filter(isShown),
    hidesLimitedPrizes: content.prizes.some((prize) => isLimited(prize) && !isShown(prize)),
  };
  revealed.set(content, { day, content: shown });
  return shown;
}
