import { isQualifying, QUALIFYING } from "~/games/qualifying";
import type { Play, Prize } from "~db/schema";

export type PlayResult = Pick<Play, "finishedAt" | "score" | "result" | "isImplausible">;

/** Whether a play has done what this prize asks. A game that ran out of time is not finished. */
export function qualifies(
  prize: Pick<Prize, "requirement" | "minScore" | "resultId">,
  play: PlayResult,
): boolean {
  if (isQualifying(play.result)) return play.result === QUALIFYING.right && play.finishedAt !== null;
  if (prize.requirement === "none") return true;
  if (play.finishedAt === null || play.isImplausible) return false;
  if (prize.requirement === "result") return play.result === prize.resultId;
  if (prize.requirement === "score") return play.score !== null && play.score >= (prize.minScore ?? 0);
  return play.score !== null || play.result !== null;
}
