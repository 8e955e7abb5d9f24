import { isOnOffer, isRanked, type OfferedPrize } from "~/domain/basics/offered-prize";
import { returningOf } from "~/domain/campaigns/returning";
import { formComesFirst, outcomeOf, phaseOf } from "~/domain/plays/engine";
import { drawsThatAre } from "~/domain/plays/prospects.server";
import type { PlayInProgress, Prospects } from "~/domain/plays/stage";
import { hasPassed } from "~/domain/prizes/awards/award-state";
import type { BoardProps } from "~/games/contract";
import { rulesOf } from "~/games/rules";
import { type PageBasis, pathOf, playUrl } from "./page-basis";

/** A later look at a finished play shows its result at once. */
const REVEAL_WITHIN_MS = 15_000;

export function boardProps(
  basis: PageBasis,
  prospects?: Prospects,
  play?: PlayInProgress,
  now = 0,
): BoardProps<unknown> {
  const { gameId, gameSettings, language, brand, prizeRules, entryRules } = basis.content;
  const offered = play && !basis.isPreview ? withinDates(play, now) : basis.content.prizes;
  const prizes = prospects ? prizesOnBoard(offered, prospects) : offered;
  const limitsWins =
    Boolean(prizeRules.maxWinsPerPerson) &&
    (entryRules.limit !== "once" || Boolean(returningOf(basis.content)));
  const scene = { now, language, brand, prizes, limitsWins, outcome: play && outcomeOf(play) };
  const rules = rulesOf(gameId);
  const result = play?.progress.result;
  const finishedAt = play?.progress.finishedAt ?? Number.NEGATIVE_INFINITY;
  // A form that follows the game has shown the ending already.
  const wasRevealed = play?.hasEntered && !formComesFirst(basis.content);
  return {
    view: rules.view(gameSettings, play?.progress.state ?? undefined, scene),
    move:
      play && phaseOf(play) === "board"
        ? { action: `${playUrl(basis)}/move`, turn: play.progress.turn }
        : undefined,
    isRevealing: !wasRevealed && now - finishedAt < REVEAL_WITHIN_MS,
    pictureUrl: play && `${playUrl(basis)}/picture?turn=${play.progress.turn}`,
    shareUrl:
      result && rules.sharedResult?.(gameSettings, result)
        ? basis.publicUrl + pathOf(basis, `result/${basis.door ? `${basis.door.id}-` : ""}${result}`)
        : undefined,
  };
}

/** A prize that was outside its dates when the play was entered was not to be won. */
function withinDates({ content, lead, award }: PlayInProgress, now: number): OfferedPrize[] {
  const at = lead?.enteredAt ?? now;
  return content.prizes.map((prize) =>
    prize.id !== award?.prize.id &&
    (hasPassed(prize.claimBy ?? prize.validUntil, at) || !isOnOffer(prize, at))
      ? { ...prize, isAvailable: false }
      : prize,
  );
}

/** A board keeps its prizes throughout a play, but speaks of a draw only to those who are in it. */
function prizesOnBoard(prizes: OfferedPrize[], prospects: Prospects): OfferedPrize[] {
  const entered = new Set(drawsThatAre(prospects, "open", "won", "drawn").map(({ prize }) => prize.id));
  return prizes.map((prize) =>
    isRanked(prize)
      ? { ...prize, isAvailable: entered.has(prize.id) }
      : { ...prize, drawsLeftovers: entered.has(prize.id) },
  );
}
