// What a player is told when the check for scripts concerns their play.
import { isByScore } from "~/domain/basics/offered-prize";
import type { Content } from "~/domain/campaigns/content";
import { FAIR_PLAY_WORDS } from "~/domain/leads/fair-play-words";
import type { PlayInProgress } from "~/domain/plays/stage";
import { isRankable } from "~/domain/prizes/draws/has-ticket";
import { rulesOf } from "~/games/rules";
import type { PageBasis } from "./page-basis";

/** In place of "no win", for a play without an award. */
export function checkMessage({ content }: PageBasis, { check }: PlayInProgress) {
  const words = FAIR_PLAY_WORDS[content.language];
  if (check?.verdict === "disqualified")
    return { picture: undefined, title: words.disqualified, text: words.disqualifiedText };
  const won = content.prizes.find(({ id }) => id === check?.unreservedPrizeId);
  if (!won) return undefined;
  const prize = won.name;
  return check?.verdict === "released"
    ? { picture: undefined, title: words.gone, text: words.goneText({ prize }) }
    : { picture: won.image, title: words.unreserved, text: words.unreservedText({ prize }) };
}

type Props = { basis: PageBasis; play: PlayInProgress };

/** Why a win waits, or why the game is missing from the ranking. */
export function CheckNote({ basis, play }: Props) {
  const { check, award } = play;
  if (!check || check.verdict === "disqualified") return null;
  const words = FAIR_PLAY_WORDS[basis.content.language];
  const isHeld = award?.row?.status === "held" && award.row.needsApproval;
  const isUnreserved = check.unreservedPrizeId !== null && check.verdict === "none";
  return (
    <>
      {isHeld && <p className="quiet">{words.held}</p>}
      {isUnreserved && <p className="quiet">{`${words.held} ${words.keepPage}`}</p>}
      {!isRankable(check) && <p className="quiet">{words.extraTry}</p>}
    </>
  );
}

/** Under the score, which would otherwise seem to count. */
export function TooFastNote({ basis: { content } }: Pick<Props, "basis">) {
  if (!goesByScore(content)) return null;
  return <p style={MARKED}>{FAIR_PLAY_WORDS[content.language].tooFast}</p>;
}

// Inline, so that other pages carry no style for it.
const MARKED = {
  padding: "10px 14px",
  borderLeft: "4px solid var(--ink)",
  background: "var(--tint)",
  fontSize: ".95rem",
  textAlign: "left",
} as const;

/** Elsewhere a play loses nothing by being too fast. */
export const goesByScore = ({ gameId, leadForm, prizes }: Content): boolean =>
  rulesOf(gameId).hasScore &&
  (leadForm.showsLeaderboard || prizes.some((prize) => isByScore(prize) || prize.requirement !== "none"));

/** Before the form and beside the board, so that nobody plays for a rank that they cannot get. */
export function ExtraTryNote({ basis, play: { check } }: Props) {
  if (!check?.isExtraTry || check.verdict !== "none") return null;
  // Inline, so that other pages carry no style for it.
  return (
    <p className="card" style={{ marginBottom: "1rem" }}>
      {FAIR_PLAY_WORDS[basis.content.language].extraTry}
    </p>
  );
}
