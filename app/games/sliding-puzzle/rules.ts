import { z } from "zod";
import type { Picture } from "~/domain/basics/files/pictures";
import type { Language } from "~/domain/basics/languages/languages";
import type { GameRules } from "../contract";
import { GAME_NAMES } from "../names";
import { bestTimes } from "../statistics";
import { DEFAULT_TIME_LIMIT, isTimeUp, type TimeLeft, timeLeft } from "../time-limit";
import { levelOf, scoreFor, starsFor } from "./levels";
import { type PuzzleSettings, puzzleSettings } from "./settings";
import { shuffle } from "./shuffle";
import { nextPresses } from "./solve";
import { thumbnail } from "./thumbnail";
import { isSolved, MAX_PRESSES, type Order, slide, solvedOrder } from "./tiles";
import { startingText } from "./words";

type State = {
  order: Order;
  moves: number;
  /** One press can move several tiles. */
  presses: number;
  lastTile?: number;
  startedAt: number;
  solvedAt?: number;
};

export type PuzzleView = Pick<State, "order" | "moves" | "lastTile"> & {
  language: Language;
  title: string;
  phase: "rest" | "playing" | "solved" | "timeUp";
  picture?: Picture;
  brandColor: string;
  showNumbers: boolean;
  colors?: Pick<PuzzleSettings, `${"title" | "background" | "star" | "card" | "border" | "focus"}Color`>;
  time?: TimeLeft;
  result?: { stars: number; score: number; durationMs: number };
};

/** Nobody keeps up more than ten presses a second, from the first look to the last tile. */
const FASTEST_PRESS_MS = 100;

export const puzzleRules: GameRules<PuzzleSettings, State, { tiles: number[] }, PuzzleView> = {
  name: GAME_NAMES["sliding-puzzle"],
  summary: "Slide the tiles into a picture.",
  thumbnail,
  revealsOutcome: false,
  hasScore: true,
  settings: puzzleSettings,
  apiNames: {
    title: "gameTitle",
    picture: "gameImage",
    backgroundColor: "gameBackground",
    cardColor: "puzzleBackground",
    focusColor: "tileFocuse",
  },
  statistics: bestTimes,
  defaults: (language) =>
    puzzleSettings.parse({
      title: startingText("sliding-puzzle.title", language),
      size: 3,
      timeLimit: DEFAULT_TIME_LIMIT,
      showNumbers: true,
    }),

  plainDefaults: ({ visual }) => ({ picture: visual }),

  problem({ size, timeLimit = Number.POSITIVE_INFINITY }) {
    const { leastSeconds } = levelOf(size);
    if (timeLimit >= leastSeconds) return undefined;
    return `A ${size} × ${size} puzzle cannot be solved in ${timeLimit} seconds. Allow at least ${leastSeconds}, or turn the limit off.`;
  },

  warnings({ size, timeLimit = Number.POSITIVE_INFINITY }) {
    const { usualSeconds } = levelOf(size);
    if (timeLimit >= usualSeconds) return [];
    return [`Many players will run out of time. For ${size} × ${size} tiles, allow ${usualSeconds} seconds.`];
  },

  mapTexts: (settings, replace) => ({
    ...settings,
    title: replace({ id: "title", label: "Game title", text: settings.title }),
  }),

  /** The pressed tiles, in order: one from a plain form, or a run of them from the script. */
  move: z.object({
    tiles: z
      .string()
      .regex(/^\d\d?(,\d\d?)*$/)
      .transform((list) => list.split(",").map(Number))
      .refine((tiles) => tiles.length <= MAX_PRESSES),
  }),
  sampleMove: (_, { order }) => ({ tiles: nextPresses(order).join() }),
  start: ({ size }, { random, now }) => ({
    order: shuffle(size, random),
    moves: 0,
    presses: 0,
    startedAt: now,
  }),

  play(_, state, { tiles }, { now }) {
    let { order, moves } = state;
    for (const tile of tiles) {
      const slid = isSolved(order) ? undefined : slide(order, tile);
      if (!slid) return undefined;
      order = slid.order;
      moves += slid.moves;
    }
    const next = { ...state, order, moves, presses: state.presses + tiles.length, lastTile: tiles.at(-1) };
    return isSolved(order) ? { ...next, solvedAt: now } : next;
  },

  finish(settings, { moves, presses, startedAt, solvedAt }, now) {
    if (solvedAt === undefined) return isTimeUp(settings, startedAt, now) ? {} : undefined;
    const durationMs = solvedAt - startedAt;
    const isImplausible = durationMs < presses * FASTEST_PRESS_MS;
    return { score: scoreFor(settings.size, moves), durationMs, isImplausible };
  },

  view(settings, state, { language, brand, now }) {
    const { title, size, picture, showNumbers, ownColors, timeLimit: _, ...colors } = settings;
    const always = {
      language,
      title,
      showNumbers,
      picture: picture || undefined,
      brandColor: brand.primaryColor,
      colors: ownColors ? colors : undefined,
    };
    if (!state) {
      return { ...always, phase: "rest", order: showpiece(size), moves: 0, time: timeLeft(settings, 0, 0) };
    }
    const { order, moves, lastTile, startedAt, solvedAt } = state;
    const time = timeLeft(settings, startedAt, solvedAt ?? now);
    const inPlay = { ...always, order, moves, lastTile, time };
    if (solvedAt === undefined) return { ...inPlay, phase: time?.leftMs === 0 ? "timeUp" : "playing" };
    const result = {
      stars: starsFor(size, moves),
      score: scoreFor(size, moves),
      durationMs: solvedAt - startedAt,
    };
    return { ...inPlay, phase: "solved", result };
  },
};

/** One move from solved, so that the landing page shows both the picture and the game. */
function showpiece(size: number): Order {
  const order = solvedOrder(size);
  return slide(order, order.length - 1)?.order ?? order;
}
