// The course of a play, the same for every game and every stage. Nothing here is stored.

import type { OfferedPrize } from "~/domain/basics/offered-prize";
import type { Content } from "~/domain/campaigns/content";
import { returningOf } from "~/domain/campaigns/returning";
import type { Occasion, Outcome } from "~/games/contract";
import { QUALIFYING } from "~/games/qualifying";
import { asksToQualify, rulesOf } from "~/games/rules";
import type { PlayInProgress, Progress } from "./stage";

export type Phase = "form" | "board" | "result";

export const NOT_BEGUN: Progress = {
  state: null,
  turn: 0,
  score: null,
  result: null,
  durationMs: null,
  isImplausible: false,
  finishedAt: null,
};

/**
 * Wherever the game's outcome decides a prize, it asks first: otherwise one could retry until a win.
 * So it does where players return, or one who has a link would lose the game that they had just played.
 */
export function mustAskFirst(content: Content): boolean {
  const { gameId, prizes } = content;
  if (returningOf(content)) return true;
  const { revealsOutcome, isJustForm } = rulesOf(gameId);
  return revealsOutcome || isJustForm || prizes.some(dependsOnPlay);
}

export const dependsOnPlay = ({
  drawType,
  requirement,
}: Pick<OfferedPrize, "drawType" | "requirement">): boolean =>
  drawType === "scores" || requirement === "score" || requirement === "result";

export const formComesFirst = (content: Content): boolean =>
  content.leadForm.position !== "after" || mustAskFirst(content);

export const mayOpenWithForm = ({ gameId, calendar }: Pick<Content, "gameId" | "calendar">): boolean =>
  !calendar && rulesOf(gameId).soleMove !== undefined;

/** The form is on the landing page, and its one post starts the play, enters it and makes its move. */
export const opensWithForm = (content: Pick<Content, "gameId" | "leadForm" | "calendar">): boolean =>
  content.leadForm.position === "start" && mayOpenWithForm(content);

/** The label that the button of such a form has unless the campaign words its own. */
export const soleMoveLabel = ({
  gameId,
  gameSettings,
  language,
}: Pick<Content, "gameId" | "gameSettings" | "language">) =>
  rulesOf(gameId).soleMove?.(gameSettings, language);

/** The fields of the move of a game that has but one. */
export const SOLE_MOVE = { turn: "0" };

export function phaseOf({ content, progress, hasEntered }: PlayInProgress): Phase {
  const isFinished = progress.finishedAt !== null;
  if (!hasEntered && (isFinished || formComesFirst(content))) return "form";
  return isFinished ? "result" : "board";
}

/** Deals the game once its board is reached, and ends it once its time is up. */
export function settle(play: PlayInProgress, occasion: Occasion): Progress {
  const { content, progress } = play;
  if (phaseOf(play) !== "board") return progress;
  const rules = rulesOf(content.gameId);
  const state = progress.state ?? rules.start(content.gameSettings, occasion);
  const finish = rules.finish(content.gameSettings, state, occasion.now);
  if (!finish && state === progress.state) return progress;
  if (!finish) return { ...progress, state, result: asksToQualify(content) ? QUALIFYING.open : null };
  return {
    ...progress,
    state,
    score: finish.score ?? null,
    result: finish.result ?? null,
    durationMs: finish.durationMs ?? null,
    isImplausible: finish.isImplausible ?? false,
    finishedAt: occasion.now,
  };
}

/** The progress after a move, or undefined if the move is illegal. */
export function makeMove(
  play: PlayInProgress,
  fields: Record<string, string>,
  occasion: Occasion,
): Progress | undefined {
  const current = { ...play, progress: settle(play, occasion) };
  const { content, progress } = current;
  const turn = /^\d+$/.test(fields.turn ?? "") ? Number(fields.turn) : Number.POSITIVE_INFINITY;
  if (turn > progress.turn || progress.state === null) return undefined;
  if (turn < progress.turn || progress.finishedAt !== null) return progress;

  const rules = rulesOf(content.gameId);
  const move = rules.move.safeParse(fields);
  const state = move.success
    ? rules.play(content.gameSettings, progress.state, move.data, occasion)
    : undefined;
  if (state === undefined) return undefined;
  return settle({ ...current, progress: { ...progress, state, turn: turn + 1 } }, occasion);
}

export function outcomeOf({ hasEntered, award, check }: PlayInProgress): Outcome | undefined {
  return hasEntered ? { prizeId: award?.prize.id ?? check?.unreservedPrizeId ?? undefined } : undefined;
}
