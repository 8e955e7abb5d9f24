// What one network may win and try before the team has checked it.
import type { Content } from "./content";
import { returningOf } from "./returning";

export const LIMIT_HOURS = 24;
export const MAX_NETWORK_LIMIT = 10_000;

/** Undefined where nothing is ranked, or all tries are. A returning player can use all their plays. */
export function rankedTriesOf(content: Content): number | undefined {
  const { entryRules, leadForm, prizes } = content;
  const isRanked = leadForm.showsLeaderboard || prizes.some(({ drawType }) => drawType === "scores");
  if (!entryRules.networkLimits || !isRanked) return undefined;
  return Math.max(entryRules.networkLimits.tries, returningOf(content)?.plays ?? 0);
}
