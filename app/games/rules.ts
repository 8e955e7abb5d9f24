import type { GameRules } from "./contract";
import { guessRules } from "./guess-the-picture/rules";
import { memoryRules } from "./memory/rules";
import { quizRules } from "./personality-quiz/rules";
import { drawRules } from "./prize-draw/rules";
import { scratchRules } from "./scratch-card/rules";
import { puzzleRules } from "./sliding-puzzle/rules";
import { triviaRules } from "./trivia/rules";
import { wheelRules } from "./wheel/rules";

/** The ids are stored with campaigns, and never change. */
export const GAMES: Record<string, GameRules> = {
  "wheel-of-fortune": wheelRules,
  memory: memoryRules,
  "sliding-puzzle": puzzleRules,
  "guess-the-picture": guessRules,
  "personality-quiz": quizRules,
  "scratch-card": scratchRules,
  trivia: triviaRules,
  "prize-draw": drawRules,
};

export const asksToQualify = ({ gameId, gameSettings }: { gameId: string; gameSettings: unknown }): boolean =>
  rulesOf(gameId).asksToQualify?.(gameSettings) ?? false;

export function rulesOf(gameId: string): GameRules {
  const rules = GAMES[gameId];
  if (!rules) throw new Error(`No rules are registered for the game "${gameId}".`);
  return rules;
}
