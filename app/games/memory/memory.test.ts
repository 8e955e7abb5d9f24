import fc from "fast-check";
import { expect, test } from "vitest";
import { ART } from "~/domain/basics/files/art";
import { makeMove, NOT_BEGUN, settle } from "~/domain/plays/engine";
import { seededRandom } from "~/platform/random";
import { describeGameContract } from "../../../tests/support/game-contract";
import { ART_NAMES } from "./art-names";
import { memoryRules as rules } from "./rules";
import { deal, turnCard } from "./table";

const settingsWith = (changes) => rules.settings.parse({ ...rules.defaults("en"), ...changes });
const upload = (n) => `image:${String(n).padStart(26, "0")}`;
const anyPairs = fc.integer({ min: 2, max: 12 });

describeGameContract("memory", {
  withOtherSecrets({ settings, state }) {
    const isHidden = (picture, place) => !state.found.includes(picture) && !state.turned.includes(place);
    const hidden = state.deck.filter(isHidden);
    hidden.push(hidden.shift());
    const deck = state.deck.map((picture, place) => (isHidden(picture, place) ? hidden.shift() : picture));
    return { settings, state: { ...state, deck } };
  },
  largest: settingsWith({ pairs: 12, timeLimit: 3600, ownColors: true, backImage: upload(1) }),
});

/** Turns the cards through the engine, one every `gapMs`. */
function play(changes, gapMs, choose = perfectly, seed = 1) {
  const content = {
    gameId: "memory",
    gameSettings: settingsWith(changes),
    prizes: [],
    leadForm: { position: "after" },
    entryRules: {},
  };
  const random = seededRandom(seed);
  let progress = settle({ content, progress: NOT_BEGUN }, { now: 0, random });
  for (const [i, card] of choose(progress.state.deck).entries()) {
    const fields = { card: `${card}`, turn: `${progress.turn}` };
    progress = makeMove({ content, progress }, fields, { now: (i + 1) * gapMs, random });
  }
  return progress;
}

const perfectly = (deck) => [...deck.keys()].sort((a, b) => deck[a] - deck[b]);

test("a deal holds each picture twice", () => {
  fc.assert(
    fc.property(anyPairs, fc.nat(), (pairs, seed) => {
      const sorted = deal(pairs, seededRandom(seed), 0).deck.sort((a, b) => a - b);
      expect(sorted).toEqual(Array.from({ length: pairs * 2 }, (_, i) => Math.floor(i / 2)));
    }),
    { seed: 1 },
  );
});

test("all six deals of two pairs are about equally likely", () => {
  const random = seededRandom(1);
  const counts = {};
  for (let i = 0; i < 6000; i++) {
    const deck = deal(2, random, 0).deck.join("");
    counts[deck] = (counts[deck] ?? 0) + 1;
  }
  expect(Object.keys(counts)).toHaveLength(6);
  for (const count of Object.values(counts)) expect(Math.abs(count - 1000)).toBeLessThan(100);
});

test("whatever is tapped, found pairs stay and at most two other cards show", () => {
  fc.assert(
    fc.property(anyPairs, fc.nat(), fc.array(fc.nat(), { size: "large" }), (pairs, seed, taps) => {
      const settings = settingsWith({ pairs });
      let table = deal(pairs, seededRandom(seed), 0);
      for (const tap of taps.slice(0, 80)) {
        const before = table;
        table = turnCard(table, tap % (pairs * 2), 1);
        const { cards } = rules.view(settings, table, { now: 1, language: "en" });
        expect(table.found.slice(0, before.found.length)).toEqual(before.found);
        expect(cards.filter((card) => card.isFound)).toHaveLength(table.found.length * 2);
        expect(cards.filter((card) => card.face && !card.isFound).length).toBeLessThanOrEqual(2);
        expect(table.solvedAt !== undefined).toBe(cards.every((card) => card.isFound));
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("a card is no pair with itself, and a card off the table is illegal", () => {
  expect(play({}, 1000, () => [0, 0]).state).toMatchObject({ found: [], turned: [0], moves: 0 });
  expect(play({}, 1000, () => [6])).toBeUndefined();
});

test("a pair scores 100, and a move that finds none costs 10", () => {
  expect(play({}, 1000)).toMatchObject({ score: 300, durationMs: 6000, isImplausible: false });
  const withAMiss = (deck) => [deck.indexOf(0), deck.indexOf(1), ...perfectly(deck)];
  expect(play({}, 1000, withAMiss)).toMatchObject({ score: 290, durationMs: 8000, state: { moves: 4 } });
});

test("only a game solved before the time limit scores, and without a limit any game does", () => {
  fc.assert(
    fc.property(anyPairs, fc.integer({ min: 40, max: 200 }), fc.nat(20_000), (pairs, timeLimit, gapMs) => {
      const timed = play({ pairs, timeLimit }, gapMs);
      expect(timed.finishedAt).not.toBeNull();
      expect(timed.score).toBe(pairs * 2 * gapMs < timeLimit * 1000 ? pairs * 100 : null);
      expect(play({ pairs, timeLimit: undefined }, gapMs * 100).score).toBe(pairs * 100);
    }),
    {
      seed: 1,
      examples: [
        [2, 40, 10_000],
        [2, 40, 9999],
      ],
    },
  );
});

test("cards turned faster than one in 150 ms are flagged", () => {
  expect(play({}, 149).isImplausible).toBe(true);
  expect(play({}, 150).isImplausible).toBe(false);
});

test("own pictures come first, and every picture has a name in the player's language", () => {
  const settings = settingsWith({
    ownPictures: [{ picture: upload(1), name: "Latte" }, {}, { picture: upload(2) }],
  });
  const table = { ...deal(3, seededRandom(1), 0), deck: [0, 1, 2, 0, 1, 2], found: [0, 1, 2] };
  const { cards } = rules.view(settings, table, { now: 0, language: "de" });
  expect(cards.slice(0, 3).map((card) => card.face.name)).toEqual(["Latte", "Bild 2", "Fuchs"]);
  for (const art of Object.keys(ART_NAMES)) expect(ART).toHaveProperty([art.slice("art:".length)]);
});

test.each([
  [{ pairs: 4, builtIn: ["art:fox", "art:owl", "art:fox"] }, "need 4 different pictures, and there are 2"],
  [{ pairs: 2, ownPictures: [{ picture: upload(1) }, { picture: upload(1) }] }, "and there is 1"],
  [{ pairs: 12, timeLimit: 35 }, "Allow at least 36"],
])("unplayable settings are refused with the reason: %j", (changes, reason) => {
  expect(rules.problem(settingsWith(changes), [])).toContain(reason);
});

test("a tight time limit and unused uploads get a warning", () => {
  const ownPictures = [1, 2, 3].map((n) => ({ picture: upload(n) }));
  expect(rules.warnings(settingsWith({ pairs: 2, timeLimit: 10, ownPictures }))).toEqual([
    expect.stringContaining("allow 14 seconds"),
    expect.stringContaining("first 2 of your 3"),
  ]);
});
