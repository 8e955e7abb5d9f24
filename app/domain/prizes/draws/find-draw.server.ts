import { and, eq, type SQL } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import type { Language } from "~/domain/basics/languages/languages";
import { hasDrawDate } from "~/domain/basics/offered-prize";
import { currentContent } from "~/domain/campaigns/revisions.server";
import { prizeAsOf, prizeAsRead } from "~/domain/prizes/awards/prize-as-won.server";
import { MINUTE } from "~/platform/clock";
import { sha256 } from "~/platform/secrets";
import { awardSettings, campaigns, draws, type Prize, prizes } from "~db/schema";
import { roundUrl, timeOfRound } from "./beacon";
import type { DrawTerms, Frozen } from "./draw-record";
import { drawDueAt } from "./schedule-draws.server";

export type FoundDraw = ReturnType<typeof findDraws>[number];

export const drawOfPrize = (context: Context, prizeId: string): FoundDraw | undefined =>
  findDraws(context, eq(prizes.id, prizeId))[0];

export const drawsAtSlug = (context: Context, slug: string, prizeId?: string): FoundDraw[] =>
  findDraws(context, and(eq(campaigns.slug, slug), prizeId ? eq(prizes.id, prizeId) : undefined));

function findDraws({ db }: Context, which: SQL | undefined) {
  return db
    .select({ draw: draws, prize: prizes, campaign: campaigns, usesBeacon: awardSettings.usesBeacon })
    .from(draws)
    .innerJoin(prizes, eq(prizes.id, draws.prizeId))
    .innerJoin(campaigns, eq(campaigns.id, prizes.campaignId))
    .leftJoin(awardSettings, eq(awardSettings.campaignId, campaigns.id))
    .where(which)
    .orderBy(prizes.position)
    .all();
}

/** Once the draw has run, an edit of the prize no longer changes what was drawn. */
export function prizeOfDraw(
  context: Context,
  { draw, prize, campaign }: FoundDraw,
  language?: Language,
): Prize {
  const revisionId = draw.revisionId ?? campaign.revisionId;
  if (revisionId === null) return prize;
  return language
    ? prizeAsRead(context, prize, revisionId, currentContent(context, campaign), language)
    : prizeAsOf(context, prize, revisionId);
}

export function methodOf({ prize }: { prize: Prize }): DrawTerms["method"] {
  return prize.drawType === "scores" || prize.drawType === "draw" ? prize.drawType : "leftovers";
}

/** The round `isLate` once the server has had a minute to fetch it. */
function summarizeFrozen({ listHash, ranked, excluded, round, signature }: Frozen, now: number) {
  const roundAt = timeOfRound(round);
  const isLate = !signature && now > roundAt + MINUTE;
  return { listHash, total: ranked + excluded, round, roundAt, roundUrl: roundUrl(round), isLate, signature };
}

export type DrawSummary = ReturnType<typeof summarizeDraw>;

/** What anyone may know at any time. A draw is `due` from its date until it has tickets and has run. */
export function summarizeDraw({ now }: Context, found: FoundDraw) {
  const { draw, prize, campaign } = found;
  const dueAt = draw.facts ? Date.parse(draw.facts.terms.closedAt) : drawDueAt(prize, campaign);
  const isOff = prize.removedAt !== null || !hasDrawDate(prize);
  const waiting = now() < dueAt ? "scheduled" : "due";
  const state: "drawn" | "cancelled" | "scheduled" | "due" = draw.facts
    ? "drawn"
    : isOff
      ? "cancelled"
      : waiting;
  return {
    id: prize.id,
    state,
    method: draw.facts?.terms.method ?? methodOf(found),
    /** The start of the last minute in which an entry counts. */
    date: dueAt - MINUTE,
    seedHash: sha256(draw.seed),
    /** Once the list is frozen, the campaign's setting no longer matters. */
    usesBeacon: draw.frozen !== null || (!draw.facts && Boolean(found.usesBeacon)),
    frozen: draw.frozen ? summarizeFrozen(draw.frozen, now()) : undefined,
  };
}
