import { z } from "zod";
import type { Language } from "~/domain/basics/languages/languages";
import { isInstant } from "~/domain/basics/offered-prize";
import type { GameRules } from "../contract";
import { GAME_NAMES } from "../names";
import { outcomes } from "../statistics";
import { MAX_SLICES, type WheelSettings, wheelSettings } from "./settings";
import { type Slice, slicesOf } from "./slices";
import { thumbnail } from "./thumbnail";
import { WHEEL_WORDS } from "./words";

/** The two throws only decide where the wheel shows the outcome, never what the outcome is. */
type State = { which: number; where: number; hasSpun: boolean };

export type WheelView = {
  language: Language;
  name: string;
  spinLabel: string;
  slices: Slice[];
  colors?: [string, string];
  /** How far clockwise the wheel has turned, in degrees, once it is spun. At 0, slice 0 is on top. */
  stop?: number;
};

/** Divisible by every number of slices, so each matching slice is equally likely. */
const THROWS = 27_720;

const spinLabel = (settings: WheelSettings, language: Language): string =>
  settings.spinLabel || WHEEL_WORDS[language].spin;

export const wheelRules: GameRules<WheelSettings, State, object, WheelView> = {
  name: GAME_NAMES["wheel-of-fortune"],
  summary: "One spin, and the result on the spot.",
  thumbnail,
  revealsOutcome: true,
  soleMove: spinLabel,
  hasScore: false,
  settings: wheelSettings,
  statistics: outcomes("Slices won"),
  defaults: () => wheelSettings.parse({ hidesNoWin: true }),

  problem(settings, prizes) {
    const slices = prizes.filter(isInstant).length + (settings.noWinSlices ?? 1);
    if (slices <= MAX_SLICES) return undefined;
    return `The wheel would have ${slices} slices and holds ${MAX_SLICES}. Use fewer instant prizes or no-win slices.`;
  },

  mapTexts: (settings, replace) => ({
    ...settings,
    noWinLabel: replace({ id: "noWinLabel", label: "No-win slices", text: settings.noWinLabel }),
    spinLabel: replace({ id: "spinLabel", label: "Spin button", text: settings.spinLabel }),
  }),

  move: z.object({}),
  sampleMove: () => ({}),
  start: (_, { random }) => ({ which: random(THROWS), where: random(THROWS), hasSpun: false }),
  play: (_, state) => ({ ...state, hasSpun: true }),
  finish: (_, state) => (state.hasSpun ? {} : undefined),

  view(settings, state, scene) {
    const words = WHEEL_WORDS[scene.language];
    const outcome = state?.hasSpun ? scene.outcome : undefined;
    const slices = slicesOf(settings, { ...scene, outcome });
    return {
      language: scene.language,
      name: words.wheel,
      spinLabel: spinLabel(settings, scene.language),
      slices,
      colors: settings.ownColors ? [settings.firstColor, settings.secondColor] : undefined,
      stop: state && outcome && stopAngle(slices, outcome.prizeId, state),
    };
  },
};

/** Stops in the middle three fifths of a slice that shows the outcome, never on a border. */
function stopAngle(slices: Slice[], prizeId: string | undefined, { which, where }: State): number {
  const matching = slices.flatMap((slice, place) => (slice.prizeId === prizeId ? [place] : []));
  const place = matching[which % matching.length];
  if (place === undefined) throw new Error("The wheel has no slice for the outcome.");
  const turns = 1 - (place + (where / THROWS - 0.5) * 0.6) / slices.length;
  return Math.round(turns * 3600) / 10;
}
