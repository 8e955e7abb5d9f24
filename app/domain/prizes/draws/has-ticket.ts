import { isOnOffer } from "~/domain/basics/offered-prize";
import { type PlayResult, qualifies } from "~/domain/prizes/awards/qualifies";
import type { Lead, Play, Prize } from "~db/schema";

/** A play's entry: when, in which round, with which number among its lead's, and how that lead stands. */
export type Entered = Pick<Lead, "confirmation" | "confirmedAt" | "erasedAt"> & {
  enteredAt: number;
  roundId: string | null;
  number: number;
};

type Terms = Pick<
  Prize,
  | "drawType"
  | "requirement"
  | "minScore"
  | "resultId"
  | "roundId"
  | "availableFrom"
  | "availableUntil"
  | "leastPlays"
>;

type Checked = Pick<Play, "verdict" | "isExtraTry">;

export const isRankable = ({ verdict, isExtraTry }: Checked): boolean =>
  verdict === "released" || (verdict === "none" && !isExtraTry);

/** Why the check for scripts keeps a play's ticket from winning. The draw lists it all the same. */
export function barredBy({ drawType }: Pick<Prize, "drawType">, play: Checked) {
  if (play.verdict === "disqualified") return "disqualified";
  return drawType === "scores" && !isRankable(play) ? "unranked" : undefined;
}

/** Whether a play takes part in a draw that closes at `dueAt`. A least number of plays is met by exactly one. */
export function hasTicket(prize: Terms, dueAt: number, entry: Entered, play: PlayResult): boolean {
  const isConfirmed = entry.confirmation !== "pending" && entry.confirmation !== "expired";
  const isInTime = Math.max(entry.confirmedAt ?? 0, entry.enteredAt) < dueAt;
  if (!isInTime || !isConfirmed || entry.erasedAt !== null) return false;
  if (prize.roundId !== null && prize.roundId !== entry.roundId) return false;
  if (!isOnOffer(prize, entry.enteredAt) || (prize.leastPlays ?? entry.number) !== entry.number) return false;
  // A draw that runs late sees the games as they stood on its date.
  const finishedAt = play.finishedAt !== null && play.finishedAt < dueAt ? play.finishedAt : null;
  if (prize.drawType === "scores" && (finishedAt === null || play.score === null || play.isImplausible))
    return false;
  return qualifies(prize, { ...play, finishedAt });
}
