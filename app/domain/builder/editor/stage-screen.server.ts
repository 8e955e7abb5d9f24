import type { Context } from "~/domain/basics/context";
import type { Language } from "~/domain/basics/languages/languages";
import type { OfferedPrize } from "~/domain/basics/offered-prize";
import { SAMPLE_PRIZES } from "~/domain/builder/showcase-stage.server";
import { inRound } from "~/domain/campaigns/calendar/rounds";
import type { Phase } from "~/domain/plays/engine";
import { playThrough } from "~/domain/plays/play-through";
import type { PreviewStage } from "~/domain/plays/preview-stage.server";
import { MINUTE } from "~/platform/clock";

export const STAGED_SCREENS = ["form", "game", "win", "no-win", "draw"] as const;
type StagedScreen = (typeof STAGED_SCREENS)[number];

const ENTRY = { name: "Sample Player", email: "player@example.com", terms: true, marketing: false } as const;
const MOVE_MS = 900;
const GOALS: Partial<Record<StagedScreen, Phase>> = { form: "form", game: "board" };

/** Plays a preview up to the screen that is asked for, and returns that play's token. */
export async function stageScreen(
  context: Context,
  { content, restaged }: PreviewStage,
  screen: StagedScreen,
  language: Language,
  roundId: string | null = null,
  prizeId?: string,
) {
  // An ending is played in the past, so that it shows at once and not after its animation.
  let now = context.now() - (screen === "game" ? 0 : 30 * MINUTE);
  const stage = restaged(() => now, {
    ...content,
    prizes: prizesFor(screen, inRound(content, roundId).prizes),
  });
  const token = await stage.start(language, undefined, roundId);
  const think = (): void => {
    now += MOVE_MS;
  };
  const wish = prizeId ?? (screen === "win" || screen === "game" ? "win" : "no-win");
  await playThrough(stage, token, { entry: ENTRY, random: context.random, think, wish }, GOALS[screen]);
  return token;
}

/** Each ending can be seen, even if the campaign's prizes cannot lead to it today. */
function prizesFor(screen: StagedScreen, prizes: OfferedPrize[]): OfferedPrize[] {
  const available = (...ways: OfferedPrize["drawType"][]) =>
    prizes.filter((prize) => prize.isAvailable && ways.includes(prize.drawType));
  const standIn = (drawType: OfferedPrize["drawType"]) =>
    (prizes.length > 0 ? prizes : SAMPLE_PRIZES)
      .slice(0, 1)
      .map((prize) => ({ ...prize, drawType, isAvailable: true }));
  if (screen === "no-win")
    return (
      available("odds", "moments").length > 0 || prizes.length === 0
        ? available("odds", "moments")
        : standIn("odds")
    ).map((prize) => ({ ...prize, drawsLeftovers: false }));
  if (screen === "win") return available("odds", "moments", "everyone").length > 0 ? prizes : standIn("odds");
  if (screen === "draw")
    return available("draw", "scores").length > 0
      ? available("odds", "moments", "draw", "scores")
      : standIn("draw");
  return prizes;
}
