import type { GameBoard } from "./contract";
import { guessBoard } from "./guess-the-picture/board";
import { memoryBoard } from "./memory/board";
import { quizBoard } from "./personality-quiz/board";
import { drawBoard } from "./prize-draw/board";
import { scratchBoard } from "./scratch-card/board";
import { puzzleBoard } from "./sliding-puzzle/board";
import { triviaBoard } from "./trivia/board";
import { wheelBoard } from "./wheel/board";

const BOARDS: Record<string, GameBoard> = {
  "wheel-of-fortune": wheelBoard,
  memory: memoryBoard,
  "sliding-puzzle": puzzleBoard,
  "guess-the-picture": guessBoard,
  "personality-quiz": quizBoard,
  "scratch-card": scratchBoard,
  trivia: triviaBoard,
  "prize-draw": drawBoard,
};

export function boardOf(gameId: string): GameBoard {
  const board = BOARDS[gameId];
  if (!board) throw new Error(`No board is registered for the game "${gameId}".`);
  return board;
}
