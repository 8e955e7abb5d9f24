import { isDeepStrictEqual } from "node:util";
import { eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { sponsorOf } from "~/domain/campaigns/sponsor.server";
import { withoutCopyMark } from "~/domain/campaigns/working-titles";
import { emit } from "~/domain/events/emit";
import { sha256 } from "~/platform/secrets";
import { commitInGroup } from "~db/group-commit";
import { draws } from "~db/schema";
import { mixedSeed, roundFor } from "./beacon";
import { fetchRound } from "./beacon-round.server";
import type { DrawFacts, DrawTerms, Frozen } from "./draw-record";
import { fillVacancies } from "./fill-vacancies.server";
import { drawOfPrize, type FoundDraw, methodOf, summarizeDraw } from "./find-draw.server";
import { frozenTickets, rankTickets, ticketsOfPlays } from "./rank-tickets.server";
import { drawDueAt, drawRules } from "./schedule-draws.server";
import { beginRun, clearSome, LISTS, writeList } from "./write-list.server";

/**
 * Ranks the tickets if the draw is due, then gives out what there is to give. It can be cut off and
 * run again at any point. Resolves to false if no draw has taken place, as when nobody has a ticket.
 */
export async function runDraw(context: Context, prizeId: string): Promise<boolean> {
  for (;;) {
    const found = drawOfPrize(context, prizeId);
    const state = found && summarizeDraw(context, found).state;
    if (state === "drawn") break;
    if (!found || state !== "due" || !(await takeNextStep(context, found))) return false;
  }
  while (await commitInGroup(context.db, () => fillVacancies(context, prizeId)));
  while (await commitInGroup(context.db, () => clearSome(context, prizeId, LISTS.frozen.rows)));
  return true;
}

/** False if there are no tickets, or another run has taken over. */
async function takeNextStep(context: Context, found: FoundDraw): Promise<boolean> {
  const { frozen, prizeId } = found.draw;
  if (!frozen) return freezeList(context, found);
  if (frozen.signature) return rankFrozenList(context, found, frozen, frozen.signature);
  await fetchRound(context, prizeId, frozen);
  return true;
}

/** Without the beacon, the list is the ranking. A prize edited meanwhile stays due. */
async function freezeList(context: Context, found: FoundDraw): Promise<boolean> {
  const { db, now } = context;
  const { prizeId, seed } = found.draw;
  const run = beginRun(context, prizeId);
  const tickets = await rankTickets(seed, ticketsOfPlays(context, found));
  if (tickets.length === 0) return false;
  const list = found.usesBeacon ? LISTS.frozen : LISTS.ranking;
  const facts = await writeList(context, run, list, termsOf(context, found), tickets);
  if (!facts) return false;
  return run.write(() => {
    const latest = drawOfPrize(context, prizeId);
    if (!latest || !isDeepStrictEqual(settingsOf(latest), settingsOf(found))) return true;
    if (!found.usesBeacon) return declare(context, found, facts);
    const [rules, at] = [drawRules(found.prize, found.campaign), now()];
    const frozen = { ...facts, rules, at, round: roundFor(Date.parse(facts.terms.closedAt), at) };
    db.update(draws).set({ frozen }).where(eq(draws.prizeId, prizeId)).run();
    return true;
  });
}

async function rankFrozenList(
  context: Context,
  found: FoundDraw,
  { terms }: Frozen,
  signature: string,
): Promise<boolean> {
  const { prizeId, seed } = found.draw;
  const run = beginRun(context, prizeId);
  const tickets = await rankTickets(mixedSeed(seed, signature), frozenTickets(context, prizeId));
  const facts = await writeList(context, run, LISTS.ranking, terms, tickets);
  return facts !== undefined && run.write(() => declare(context, found, facts));
}

function declare(context: Context, { draw: { prizeId }, campaign }: FoundDraw, facts: DrawFacts): true {
  const columns = { ranAt: context.now(), revisionId: campaign.revisionId, facts };
  context.db.update(draws).set(columns).where(eq(draws.prizeId, prizeId)).run();
  emit(context, { name: "draw.done", campaignId: campaign.id, subject: prizeId });
  return true;
}

function termsOf(context: Context, found: FoundDraw): DrawTerms {
  const { draw, prize, campaign } = found;
  return {
    campaign: withoutCopyMark(campaign.name),
    organiser: sponsorOf(context, campaign),
    prize: withoutCopyMark(prize.name),
    method: methodOf(found),
    quantity: prize.quantity ?? 0,
    closedAt: new Date(drawDueAt(prize, campaign)).toISOString(),
    seedHash: sha256(draw.seed),
  };
}

const settingsOf = ({ prize, campaign, usesBeacon }: FoundDraw) => [
  drawRules(prize, campaign),
  prize.removedAt,
  usesBeacon,
];
