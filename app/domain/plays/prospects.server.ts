// What a play has won and can still win. Every page and mail that speaks of either asks here.
import { hasDrawDate, isOnOffer, isRanked, type OfferedPrize } from "~/domain/basics/offered-prize";
import { inRound } from "~/domain/campaigns/calendar/rounds";
import type { Content } from "~/domain/campaigns/content";
import { closesAt } from "~/domain/campaigns/status";
import { mayAgree } from "~/domain/leads/winner-listing.server";
import { isInTimeForPrize, waitsForFinish } from "~/domain/prizes/awards/award-instantly.server";
import { hasPassed } from "~/domain/prizes/awards/award-state";
import { type PlayResult, qualifies } from "~/domain/prizes/awards/qualifies";
import { barredBy, type Entered, hasTicket } from "~/domain/prizes/draws/has-ticket";
import { MINUTE } from "~/platform/clock";
import { NOT_BEGUN } from "./engine";
import type { DrawStanding, PlayInProgress, Prospects, Standing } from "./stage";

const forNewcomers = new WeakMap<Content, { minute: number; prospects: Prospects }>();

/**
 * A play keeps the odds that it started with, but stock, dates and draws are `today`'s.
 * Without a play, it answers for one that would start now. Dates are whole minutes, so that answer holds for one.
 */
export function prospectsOf(today: Content, now: number, play?: PlayInProgress): Prospects {
  if (play) return workOut(inRound(today, play.roundId ?? null), now, play);
  const minute = Math.floor(now / MINUTE);
  const known = forNewcomers.get(today);
  if (known?.minute === minute) return known.prospects;
  const newcomer = { content: today, progress: NOT_BEGUN, hasEntered: false };
  const prospects = { ...workOut(today, now, newcomer), later: laterPrizes(today, now) };
  forNewcomers.set(today, { minute, prospects });
  return prospects;
}

function workOut(today: Content, now: number, play: PlayInProgress): Prospects {
  // Until the game has told what the entry won, nothing here may give it away.
  const isTold = play.hasEntered && play.progress.finishedAt !== null;
  const wins = [...(isTold && play.award ? [play.award] : []), ...(play.drawnAwards ?? [])];
  const { lead } = play;
  const listable = wins.filter(
    ({ row }) => lead && row && mayAgree({ campaign: today, lead, award: row }, now),
  );
  const draws = today.prizes
    .filter((prize) => hasDrawDate(prize) && !(isTold && prize.id === play.award?.prize.id))
    .flatMap((prize) => {
      const date = prize.drawAt ?? today.endsAt;
      const standing = standingIn(prize, closesAt({ endsAt: date }), play, now);
      return standing ? [{ prize, date, standing }] : [];
    })
    .sort((a, b) => a.date - b.date);

  const ids = new Set([
    ...(isTold ? [] : onTheSpot(today, play, now)).map(({ id }) => id),
    ...draws.flatMap(({ prize, standing }) =>
      ["open", "short", "held"].includes(standing) ? [prize.id] : [],
    ),
  ]);
  const winnable = today.prizes.filter(({ id }) => ids.has(id));
  if (winnable.length > 0 || today.prizes.length === 0) return { wins, listable, winnable, draws };
  // Its page says why.
  if (play.check && today.prizes.some((prize) => play.check && barredBy(prize, play.check)))
    return { wins, listable, winnable, draws };
  return { wins, listable, winnable, draws, obstacle: obstacleTo(today, now, play) };
}

function obstacleTo(today: Content, now: number, { progress, hasEntered, roundId }: PlayInProgress) {
  const newcomer = { content: today, progress: NOT_BEGUN, hasEntered: false, roundId };
  const hasBegun = hasEntered || progress !== NOT_BEGUN;
  if (hasBegun && workOut(today, now, newcomer).winnable.length > 0) return "result";
  return laterPrizes(today, now).length > 0 ? "later" : "gone";
}

const laterPrizes = ({ prizes }: Content, now: number): OfferedPrize[] =>
  prizes.filter((prize) => prize.awaitsCodes || (prize.isAvailable && (prize.availableFrom ?? 0) > now));

/** The draws in which the play stands so. */
export const drawsThatAre = ({ draws }: Prospects, ...standings: Standing[]): DrawStanding[] =>
  draws.filter(({ standing }) => standings.includes(standing));

/** The last draw that the play has missed, if it takes part in no other. */
export function missedDraw(prospects: Prospects): DrawStanding | undefined {
  const hasTakenPart = drawsThatAre(prospects, "open", "won", "drawn", "short", "held").length > 0;
  return hasTakenPart ? undefined : prospects.draws.at(-1);
}

function onTheSpot(today: Content, play: PlayInProgress, now: number): OfferedPrize[] {
  const { content, progress, hasEntered, lead, roundId = null } = play;
  const isOffered = (prize: OfferedPrize) =>
    prize.isAvailable &&
    !isRanked(prize) &&
    (prize.roundId ?? roundId) === roundId &&
    isOnOffer(prize, lead?.enteredAt ?? now);
  if (lead?.confirmation === "expired" || play.check?.verdict === "disqualified") return [];
  if (hasEntered && !waitsForFinish(content, progress)) return content.prizes.filter(isOffered);
  if (hasEntered && !isInTimeForPrize(content, now)) return [];
  const inStock = new Set(
    today.prizes
      .filter((prize) => isOffered(prize) && !hasPassed(prize.claimBy ?? prize.validUntil, now))
      .map(({ id }) => id),
  );
  return content.prizes.filter(
    (prize) => isOffered(prize) && inStock.has(prize.id) && qualifies(prize, atBest(progress, prize, now)),
  );
}

function standingIn(
  prize: OfferedPrize,
  dueAt: number,
  { progress, lead, drawnAwards, check, roundId = null }: PlayInProgress,
  now: number,
): Standing | undefined {
  if (drawnAwards?.some((won) => won.prize.id === prize.id)) return "won";
  if (check && barredBy(prize, check)) return undefined;
  const result = atBest(progress, prize, now);
  const { enteredAt = now, number = 1 } = lead ?? {};
  const sound: Entered = {
    enteredAt,
    roundId,
    number,
    confirmation: "not-needed",
    confirmedAt: null,
    erasedAt: null,
  };
  const entry = lead?.confirmation === "pending" ? { ...sound, confirmedAt: now } : { ...sound, ...lead };
  if (hasTicket(prize, dueAt, entry, result)) {
    if (prize.isAvailable) return "open";
    return now >= dueAt ? "drawn" : undefined;
  }
  const { leastPlays, isAvailable } = prize;
  if (
    leastPlays &&
    isAvailable &&
    now < dueAt &&
    hasTicket(prize, dueAt, { ...entry, number: leastPlays }, result)
  )
    return number < leastPlays ? "short" : "held";
  if (!hasTicket(prize, Number.POSITIVE_INFINITY, sound, result) || lead?.erasedAt) return undefined;
  return lead && hasTicket(prize, dueAt, sound, result) ? "unconfirmed" : "late";
}

/** A game that is not over may yet end just as the prize asks. */
function atBest(progress: PlayResult, { minScore, resultId }: OfferedPrize, now: number): PlayResult {
  if (progress.finishedAt !== null) return progress;
  return { finishedAt: now, score: minScore ?? 0, result: resultId, isImplausible: false };
}
