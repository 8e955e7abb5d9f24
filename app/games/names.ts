/** By id. They are in one table, which the list of changes has translated. */
export const GAME_NAMES = {
  "wheel-of-fortune": "Wheel of fortune",
  memory: "Memory",
  "sliding-puzzle": "Sliding Puzzle",
  "guess-the-picture": "Guess the picture",
  "personality-quiz": "Personality Quiz",
  "scratch-card": "Scratch card",
  trivia: "Trivia",
  "prize-draw": "Prize draw",
} as const;
