import { z } from "zod";
import type { GameRules } from "../contract";
import { GAME_NAMES } from "../names";
import { bestTimes } from "../statistics";
import { DEFAULT_TIME_LIMIT, isTimeUp } from "../time-limit";
import { ART_NAMES } from "./art-names";
import { MAX_PAIRS } from "./limits";
import { type MemorySettings, memorySettings } from "./settings";
import { deal, scoreOf, type Table, turnCard } from "./table";
import { thumbnail } from "./thumbnail";
import { facesOf, type MemoryView, viewOf } from "./view";
import { startingText } from "./words";

/** Nobody sees a card, chooses the next and turns it faster than this, for a whole game. */
const FASTEST_CARD_MS = 150;
const SECONDS_A_PAIR = { least: 3, usual: 7 };

export const memoryRules: GameRules<MemorySettings, Table, { card: number }, MemoryView> = {
  name: GAME_NAMES.memory,
  summary: "Turn the cards and find the pairs.",
  thumbnail,
  revealsOutcome: false,
  hasScore: true,
  settings: memorySettings,
  apiNames: {
    title: "gameTitle",
    pairs: "numberOfCards",
    ownPictures: "front_images",
    backImage: "back_image",
    cardColor: "memoryCardColor",
  },
  statistics: bestTimes,
  defaults: (language) =>
    memorySettings.parse({
      title: startingText("memory.title", language),
      pairs: 3,
      timeLimit: DEFAULT_TIME_LIMIT,
      builtIn: Object.keys(ART_NAMES).slice(0, MAX_PAIRS),
    }),

  problem(settings) {
    const { pairs, timeLimit = Number.POSITIVE_INFINITY } = settings;
    const pictures = new Set(facesOf(settings, "en").map((face) => face.picture)).size;
    if (pictures < pairs) {
      return `${pairs} tiles need ${pairs} different pictures, and there ${pictures === 1 ? "is" : "are"} ${pictures}. Add pictures or use fewer tiles.`;
    }
    const least = pairs * SECONDS_A_PAIR.least;
    if (timeLimit >= least) return undefined;
    return `${pairs} pairs cannot be found in ${timeLimit} seconds. Allow at least ${least}, or use fewer tiles.`;
  },

  warnings({ pairs, ownPictures, timeLimit = Number.POSITIVE_INFINITY }) {
    const usual = pairs * SECONDS_A_PAIR.usual;
    return [
      timeLimit < usual && `Many players will run out of time. For ${pairs} pairs, allow ${usual} seconds.`,
      ownPictures.length > pairs &&
        `Only the first ${pairs} of your ${ownPictures.length} pictures are used. Raise the number of tiles to use them all.`,
    ].filter((warning) => warning !== false);
  },

  mapTexts: (settings, replace) => ({
    ...settings,
    title: replace({ id: "title", label: "Game title", text: settings.title }),
    ownPictures: settings.ownPictures.map(({ picture, name }, i) => ({
      picture,
      name: replace({ id: picture.replace(":", "_"), label: `Name of picture ${i + 1}`, text: name }),
    })),
  }),

  move: z.object({
    card: z
      .string()
      .regex(/^\d\d?$/)
      .transform(Number),
  }),
  start: ({ pairs }, { random, now }) => deal(pairs, random, now),
  play: (_, table, { card }, { now }) => turnCard(table, card, now),

  finish(settings, table, now) {
    if (table.solvedAt === undefined) return isTimeUp(settings, table.startedAt, now) ? {} : undefined;
    const durationMs = table.solvedAt - table.startedAt;
    return {
      score: scoreOf(table),
      durationMs,
      isImplausible: durationMs < table.moves * 2 * FASTEST_CARD_MS,
    };
  },

  view: viewOf,

  /** Remembers the partner two times in three. */
  sampleMove(_, { deck, found, turned }, random) {
    const first = turned.length === 1 ? turned[0] : undefined;
    const free = deck.flatMap((picture, place) =>
      found.includes(picture) || place === first ? [] : [place],
    );
    const partner = free.find((place) => first !== undefined && deck[place] === deck[first]);
    return { card: String(partner !== undefined && random(3) > 0 ? partner : free[random(free.length)]) };
  },
};
