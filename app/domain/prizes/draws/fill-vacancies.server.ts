import { and, eq, gte, lte } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { awardPrize } from "~/domain/prizes/awards/award-prize.server";
import { getAwardSettings } from "~/domain/prizes/awards/award-settings.server";
import { laterClaimDate } from "~/domain/prizes/awards/award-state";
import { scheduleClaimDeadlines } from "~/domain/prizes/awards/claim-deadlines.server";
import { awards, type DrawTicket, draws, drawTickets, leads, plays } from "~db/schema";
import { drawOfPrize, type FoundDraw, summarizeDraw } from "./find-draw.server";
import type { Reason } from "./reasons";
import { hasVacancy } from "./schedule-draws.server";
import { checkOfTicket } from "./ticket-check.server";

const TICKETS_AT_ONCE = 20;

/**
 * Offers a drawn prize to the next few tickets in rank order, for winners and alternates alike.
 * Joins the caller's transaction. Returns false if there was nothing left to do.
 */
export function fillVacancies(context: Context, prizeId: string): boolean {
  const { db } = context;
  const open = () => {
    const found = drawOfPrize(context, prizeId);
    return found && hasVacancy(context, found.prize, found.draw) ? found : undefined;
  };
  const found = open();
  if (!found) return false;
  const ofDraw = eq(drawTickets.prizeId, prizeId);
  const inTurn = and(
    gte(drawTickets.rank, found.draw.nextRank),
    lte(drawTickets.rank, found.draw.facts?.ranked ?? 0),
  );
  const next = db
    .select()
    .from(drawTickets)
    .where(and(ofDraw, inTurn))
    .orderBy(drawTickets.rank)
    .limit(TICKETS_AT_ONCE)
    .all();

  for (const ticket of next) {
    const { isDisqualified, awaitsCheck } = checkOfTicket(context, ticket);
    const obstacle = isDisqualified ? "disqualified" : obstacleOf(context, ticket);
    const passedOver = obstacle ?? (award(context, found, ticket, awaitsCheck) ? null : "win-limit");
    // A pool can run dry on codes that were given before, and then the ticket keeps its turn.
    if (passedOver === "win-limit" && !open()) break;
    if (passedOver)
      db.update(drawTickets)
        .set({ passedOver })
        .where(and(ofDraw, eq(drawTickets.rank, ticket.rank)))
        .run();
    db.update(draws)
      .set({ nextRank: ticket.rank + 1 })
      .where(eq(draws.prizeId, prizeId))
      .run();
    if (!open()) break;
  }
  scheduleClaimDeadlines(context, found.campaign.id);
  return next.length > 0;
}

/** One person gets a prize once, however many tickets they have, and not again after losing it. */
function obstacleOf({ db }: Context, { leadId, prizeId }: DrawTicket): Reason | undefined {
  const personHash = db.select().from(leads).where(eq(leads.id, leadId)).get()?.personHash;
  if (!personHash) return "withdrawn";
  const earlier = db
    .select({ id: awards.id })
    .from(leads)
    .innerJoin(awards, and(eq(awards.leadId, leads.id), eq(awards.prizeId, prizeId)))
    .where(eq(leads.personHash, personHash))
    .get();
  return earlier && "won-before";
}

function award(
  context: Context,
  found: FoundDraw,
  { leadId, prizeId, rank, ticket }: DrawTicket,
  awaitsCheck: boolean,
): boolean {
  const play = context.db
    .select({ id: plays.id })
    .from(plays)
    .where(and(eq(plays.leadId, leadId), eq(plays.ticket, ticket)))
    .get();
  const { claimBy, validUntil } = found.prize;
  const { date } = summarizeDraw(context, found);
  const given = awardPrize(context, {
    prizeId,
    leadId,
    playId: play?.id,
    isInstant: false,
    needsApproval:
      getAwardSettings(context, found.campaign).holdsWinners ||
      (awaitsCheck && found.campaign.entryRules.networkLimits !== undefined),
    ...(claimBy !== null && { claimBy: laterClaimDate({ claimBy, validUntil }, date, context.now()) }),
  });
  if (given) context.db.update(awards).set({ drawRank: rank }).where(eq(awards.id, given.id)).run();
  return given !== undefined;
}
