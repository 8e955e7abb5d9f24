import { and, count, desc, eq, inArray, or, type SQL } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { showsCode } from "~/domain/basics/handover";
import { isByScore } from "~/domain/basics/offered-prize";
import { pageOf } from "~/domain/basics/paging";
import { formatTime } from "~/domain/basics/places/time-zones";
import { found } from "~/domain/basics/problems";
import { matches } from "~/domain/basics/text/matches.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { type Actor, can } from "~/domain/companies/access/actor";
import { isReason, REASONS } from "~/domain/prizes/draws/reasons";
import { awaitsSending, countParcels } from "~/domain/prizes/handover/parcels.server";
import { awards, branches, type Campaign, draws, leads, prizes } from "~db/schema";
import { awardState } from "./award-state";
import { codesMeant, holdsCode, holdsLookAlike } from "./find-by-code.server";
import { awaitsApproval } from "./manage-awards.server";

export type Winner = ReturnType<typeof readWinners>[number];

type Query = { page: number; search: string; waitingOnly: boolean; parcelsOnly?: boolean };

/** One page of awards, newest first. Without personal data, a member can still look up a whole code. */
export function listWinners(context: Context, actor: Actor, campaignId: string, query: Query) {
  const campaign = getCampaign(context, actor, campaignId, "view");
  const countOf = (which: SQL | undefined): number =>
    context.db
      .select({ n: count() })
      .from(awards)
      .innerJoin(leads, eq(leads.id, awards.leadId))
      .where(and(eq(awards.campaignId, campaign.id), which))
      .get()?.n ?? 0;
  const which = and(
    searchedFor(context, actor, campaign.id, query.search.trim()),
    query.waitingOnly ? awaitsApproval : undefined,
    query.parcelsOnly ? awaitsSending : undefined,
  );
  const page = pageOf(query.page, countOf(which), 10);
  return {
    page,
    rows: readWinners(context, actor, campaign, which, page),
    waiting: countOf(awaitsApproval),
    parcels: countParcels(context, campaign.id),
    seesPersonalData: can(actor, "see-personal-data"),
  };
}

export function getWinner(context: Context, actor: Actor, campaignId: string, id: number): Winner {
  const campaign = getCampaign(context, actor, campaignId, "view");
  return found(readWinners(context, actor, campaign, eq(awards.id, id), { size: 1, offset: 0 })[0], "award");
}

/** Look-alikes of a code are shown only if nothing fits as it was typed. */
function searchedFor(context: Context, actor: Actor, campaignId: string, search: string): SQL | undefined {
  if (!search) return undefined;
  const meant = codesMeant(context, campaignId, search);
  // This member is not shown the codes, and so could not tell two apart.
  if (!can(actor, "see-personal-data")) return inArray(awards.code, meant.length === 1 ? meant : []);
  const inWords = matches(search, [leads.name, leads.email, awards.prizeName]);
  if (meant.length > 0) return or(inArray(awards.code, meant), holdsCode(search), inWords);
  const asTyped = or(holdsCode(search), inWords);
  const fits = context.db
    .select({ id: awards.id })
    .from(awards)
    .innerJoin(leads, eq(leads.id, awards.leadId))
    .where(and(eq(awards.campaignId, campaignId), asTyped))
    .get();
  return fits ? asTyped : holdsLookAlike(search);
}

function readWinners(
  { db, now }: Context,
  actor: Actor,
  campaign: Campaign,
  which: SQL | undefined,
  { size, offset }: { size: number; offset: number },
) {
  const time = (instant: number | null) => (instant === null ? null : formatTime(instant, campaign.timeZone));
  const isOpen = can(actor, "see-personal-data");
  return db
    .select({ award: awards, prize: prizes, lead: leads, drawnAt: draws.ranAt, branch: branches.name })
    .from(awards)
    .innerJoin(prizes, eq(prizes.id, awards.prizeId))
    .innerJoin(leads, eq(leads.id, awards.leadId))
    .leftJoin(draws, eq(draws.prizeId, awards.prizeId))
    .leftJoin(branches, eq(branches.id, awards.branchId))
    .where(and(eq(awards.campaignId, campaign.id), which))
    .orderBy(desc(awards.id))
    .limit(size)
    .offset(offset)
    .all()
    .map(({ award, prize, lead, drawnAt, branch }) => ({
      id: award.id,
      name: lead.erasedAt !== null ? "Erased" : (isOpen && lead.name) || `Winner ${award.id}`,
      email: isOpen && lead.erasedAt === null ? lead.email : null,
      handover: award.handover,
      branch,
      code: isOpen && showsCode(award.handover) ? award.code : null,
      codePin: isOpen ? award.codePin : null,
      prize: award.prizeName,
      drawRank: award.drawRank,
      isByScore: isByScore(prize),
      isDrawn: drawnAt !== null,
      state: awardState(award, prize, now()),
      canEnd: award.status === "held" || award.status === "released",
      reason: award.reason && isReason(award.reason) ? REASONS[award.reason] : award.reason,
      wonAt: time(award.createdAt),
      claimBy: time(award.claimBy),
      validUntil: time(prize.validUntil),
      redeemedAt: time(award.redeemedAt),
    }));
}
