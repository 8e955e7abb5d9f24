import { z } from "zod";
import type { Picture } from "~/domain/basics/files/pictures";
import type { Language } from "~/domain/basics/languages/languages";
import { hasDrawDate, isRanked } from "~/domain/basics/offered-prize";
import type { GameRules, Scene } from "../contract";
import { GAME_NAMES } from "../names";
import { outcomes } from "../statistics";
import type { Foil } from "./foils";
import { type ScratchSettings, scratchSettings } from "./settings";
import { thumbnail } from "./thumbnail";
import { SCRATCH_WORDS } from "./words";

/** `blank` only decides which symbols a card without a win shows. */
type State = { blank: number; isScratched: boolean };

type Field = { symbols: Picture[]; caption: string; isWin: boolean };

export type ScratchView = {
  language: Language;
  title: string;
  foilLabel: string;
  buttonLabel: string;
  rule: string;
  foil: Foil;
  color?: string;
  /** What lies under the foil. It is sent only once the card is scratched. */
  field?: Field;
};

const SYMBOLS = ["lemon", "rainbow", "cactus", "butterfly", "watermelon", "sailboat", "sunflower"];

const LABELS = {
  title: "Title on the card",
  foilLabel: "Label on the foil",
  noWinLabel: "Label on a card without a win",
  buttonLabel: "Label on the button",
};

const buttonLabel = (settings: ScratchSettings, language: Language): string =>
  settings.buttonLabel || SCRATCH_WORDS[language].buttonLabel;

export const scratchRules: GameRules<ScratchSettings, State, object, ScratchView> = {
  name: GAME_NAMES["scratch-card"],
  summary: "Rub off the foil to find out.",
  thumbnail,
  revealsOutcome: true,
  soleMove: buttonLabel,
  hasScore: false,
  settings: scratchSettings,
  statistics: outcomes("Prizes uncovered"),
  defaults: () => scratchSettings.parse({}),
  plainDefaults: () => ({ foil: "brand" }),
  problem: () => undefined,

  mapTexts(settings, replace) {
    const ids = Object.keys(LABELS) as (keyof typeof LABELS)[];
    const texts = ids.map((id) => [id, replace({ id, label: LABELS[id], text: settings[id] })]);
    return { ...settings, ...Object.fromEntries(texts) };
  },

  move: z.object({}),
  sampleMove: () => ({}),
  start: (_, { random }) => ({ blank: random(SYMBOLS.length), isScratched: false }),
  play: (_, state) => ({ ...state, isScratched: true }),
  finish: (_, state) => (state.isScratched ? {} : undefined),

  view(settings, state, scene) {
    const words = SCRATCH_WORDS[scene.language];
    return {
      language: scene.language,
      title: settings.title || words.title,
      foilLabel: settings.foilLabel || words.foilLabel,
      buttonLabel: buttonLabel(settings, scene.language),
      rule: scene.prizes.some((prize) => !isRanked(prize)) ? words.rule : words.goodLuck,
      foil: settings.foil,
      color: settings.ownColors ? settings.cardColor : undefined,
      field: state?.isScratched && scene.outcome ? fieldOf(settings, state, scene) : undefined,
    };
  },
};

/** Without a win all three symbols differ: two of a kind would feign a near miss. */
function fieldOf(settings: ScratchSettings, { blank }: State, { prizes, outcome, language }: Scene): Field {
  const won = prizes.find((prize) => prize.id === outcome?.prizeId);
  if (won) return { symbols: [won.image, won.image, won.image], caption: won.name, isWin: true };
  const words = SCRATCH_WORDS[language];
  const hasDraw = prizes.some((prize) => hasDrawDate(prize) && prize.isAvailable);
  return {
    symbols: [0, 1, 2].map((i) => `art:${SYMBOLS[(blank + i) % SYMBOLS.length]}`),
    caption: settings.noWinLabel || (hasDraw ? words.inDraw : words.noWinLabel),
    isWin: false,
  };
}
