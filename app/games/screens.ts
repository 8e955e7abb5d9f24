import type { GameScreens } from "./contract";

/** Each is a script of its own, so that a game costs nothing on the pages of other games. */
const SCREENS: Record<string, () => Promise<GameScreens>> = {
  "wheel-of-fortune": () => import("./wheel/settings-form"),
  memory: () => import("./memory/settings-form"),
  "sliding-puzzle": () => import("./sliding-puzzle/settings-form"),
  "guess-the-picture": () => import("./guess-the-picture/settings-form"),
  "personality-quiz": () => import("./personality-quiz/settings-form"),
  "scratch-card": () => import("./scratch-card/settings-form"),
  trivia: () => import("./trivia/settings-form"),
  "prize-draw": () => import("./prize-draw/settings-form"),
};

const loaded = new Map<string, GameScreens>();

export async function loadScreens(gameId: string): Promise<void> {
  const load = SCREENS[gameId];
  if (!load) throw new Error(`No screens are registered for the game "${gameId}".`);
  loaded.set(gameId, await load());
}

/** Drawing cannot wait, so `loadScreens` must have finished. */
export function screensOf(gameId: string): GameScreens {
  const screens = loaded.get(gameId);
  if (!screens) throw new Error(`The screens of the game "${gameId}" are not loaded.`);
  return screens;
}
