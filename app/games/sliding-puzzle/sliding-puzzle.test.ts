import fc from "fast-check";
import { expect, test } from "vitest";
import { makeMove, NOT_BEGUN, settle } from "~/domain/plays/engine";
import { seededRandom } from "~/platform/random";
import { describeGameContract } from "../../../tests/support/game-contract";
import { scoreFor, starsFor } from "./levels";
import { puzzleRules as rules } from "./rules";
import { shuffle } from "./shuffle";
import { nextPresses } from "./solve";
import { isSolved, slide } from "./tiles";

const settingsWith = (changes) => rules.settings.parse({ ...rules.defaults("en"), ...changes });
const anySize = fc.integer({ min: 3, max: 5 });

describeGameContract("sliding-puzzle", {
  // Every tile lies open. Only the count that impossible speeds are judged by stays on the server.
  withOtherSecrets: ({ settings, state }) => ({ settings, state: { ...state, presses: state.presses + 1 } }),
  largest: settingsWith({ size: 5, timeLimit: 3600, ownColors: true }),
});

/** The parity rule, which owes nothing to how the game slides its tiles. */
function canBeSolved(order, size) {
  const tiles = order.filter(Boolean);
  let inversions = 0;
  for (let i = 0; i < tiles.length; i++) for (let j = 0; j < i; j++) if (tiles[j] > tiles[i]) inversions++;
  const rowsBelowGap = size - 1 - Math.floor(order.indexOf(0) / size);
  return (inversions + (size % 2 ? 0 : rowsBelowGap)) % 2 === 0;
}

function begin(changes, seed = 1) {
  const gameSettings = settingsWith(changes);
  const content = {
    gameId: "sliding-puzzle",
    gameSettings,
    prizes: [],
    leadForm: { position: "after" },
    entryRules: {},
  };
  const random = seededRandom(seed);
  const dealt = settle({ content, progress: NOT_BEGUN }, { now: 0, random });
  const post = (tiles, now, progress = dealt) =>
    makeMove({ content, progress }, { tiles: `${tiles}`, turn: `${progress.turn}` }, { now, random });
  return { dealt, post };
}

function solution(order) {
  const presses = nextPresses(order);
  if (presses.length === 0) return [];
  return [...presses, ...solution(presses.reduce((at, tile) => slide(at, tile).order, order))];
}

test("the parity rule knows puzzles that cannot be solved", () => {
  expect(canBeSolved([1, 2, 3, 4, 5, 6, 8, 7, 0], 3)).toBe(false);
  expect(canBeSolved([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15, 14, 0], 4)).toBe(false);
});

test.each([3, 4, 5])("of 10,000 shuffles of size %i, each can be solved and none starts solved", (size) => {
  // Far quicker than `seededRandom` for the million throws that this takes.
  let seed = size;
  const random = (below) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % below;
  };
  const places = [...Array(size * size).keys()];
  const orders = Array.from({ length: 10_000 }, () => shuffle(size, random));
  expect(orders.filter((order) => `${[...order].sort((a, b) => a - b)}` !== `${places}`)).toEqual([]);
  expect(orders.filter((order) => !canBeSolved(order, size))).toEqual([]);
  expect(orders.filter((order) => `${order}` === `${places.slice(1)},0`)).toEqual([]);
  expect(new Set(orders.map(String)).size).toBeGreaterThan(1000);
});

test("a tile takes those between it and the gap along, and each counts as a move", () => {
  const order = [1, 2, 3, 4, 5, 6, 7, 8, 0];
  expect(slide(order, 7)).toEqual({ order: [1, 2, 3, 4, 5, 6, 0, 7, 8], moves: 2 });
  expect(slide(order, 6)).toEqual({ order: [1, 2, 3, 4, 5, 0, 7, 8, 6], moves: 1 });
  for (const tile of [5, 0, 9, Number.NaN]) expect(slide(order, tile)).toBeUndefined();
  expect(slide([1, 2, 3, 0, 4, 5, 6, 7, 8], 3), "no tile jumps to the next row").toBeUndefined();
});

test("after any presses the puzzle can still be solved, and the sample player solves it", () => {
  fc.assert(
    fc.property(anySize, fc.nat(), fc.array(fc.nat(24), { minLength: 40 }), (size, seed, presses) => {
      const press = (order, tile) => slide(order, tile)?.order ?? order;
      const order = presses.reduce(press, shuffle(size, seededRandom(seed)));
      expect(canBeSolved(order, size)).toBe(true);
      expect(isSolved(solution(order).reduce(press, order))).toBe(true);
    }),
    { seed: 1, numRuns: 25 },
  );
});

test("presses sent as one run come to the same as presses sent one by one", () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const { dealt, post } = begin({}, seed);
      const presses = solution(dealt.state.order);
      const oneByOne = presses.reduce((progress, tile) => post(tile, 30_000, progress), dealt);
      expect(post(presses, 30_000)).toEqual({ ...oneByOne, turn: 1 });
      expect(oneByOne).toMatchObject({ score: 800 - 2 * presses.length, durationMs: 30_000 });
    }),
    { seed: 1, numRuns: 30 },
  );
});

test("a run is illegal as a whole if one press is, if it goes on after the end, or past 200 presses", () => {
  const { dealt, post } = begin({});
  const presses = solution(dealt.state.order);
  expect(post([presses[0], 9], 1000)).toBeUndefined();
  expect(post([...presses, 8], 1000)).toBeUndefined();
  expect(post(Array(200).fill(presses[0]), 1000).state.moves).toBe(200);
  expect(post(Array(201).fill(presses[0]), 1000)).toBeUndefined();
});

test("only a puzzle solved before the time limit scores, and without a limit any does", () => {
  const presses = solution(begin({}).dealt.state.order);
  fc.assert(
    fc.property(fc.integer({ min: 15, max: 300 }), fc.nat(300_000), (timeLimit, now) => {
      const timed = begin({ timeLimit }).post(presses, now);
      expect(timed.finishedAt).toBe(now);
      expect(timed.score !== null).toBe(now < timeLimit * 1000);
      expect(begin({ timeLimit: undefined }).post(presses, now * 100).score).toBeGreaterThan(0);
    }),
    {
      seed: 1,
      examples: [
        [15, 15_000],
        [15, 14_999],
      ],
    },
  );
});

test("more than ten presses a second are flagged", () => {
  const { dealt, post } = begin({});
  const presses = solution(dealt.state.order);
  expect(post(presses, presses.length * 100 - 1).isImplausible).toBe(true);
  expect(post(presses, presses.length * 100).isImplausible).toBe(false);
});

test("fewer moves earn more stars, and any solved puzzle earns a star and a point", () => {
  expect([40, 41, 80, 81, 9999].map((moves) => starsFor(3, moves))).toEqual([3, 2, 2, 1, 1]);
  expect(scoreFor(3, 9999)).toBe(1);
});

test("too little time is refused with the reason, and little time gets a warning", () => {
  expect(rules.problem(settingsWith({ size: 5, timeLimit: 89 }), [])).toContain("at least 90");
  expect(rules.problem(settingsWith({ size: 5, timeLimit: 90 }), [])).toBeUndefined();
  expect(rules.warnings(settingsWith({ size: 5 }))).toEqual([expect.stringContaining("allow 480 seconds")]);
});
