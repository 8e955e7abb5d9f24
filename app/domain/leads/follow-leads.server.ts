// Leads and awards for a program that keeps up with them. Ids only rise, so an id is a cursor.

import { and, asc, desc, eq, gt, gte, inArray, isNull, lt, type SQL } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { addressOf, shownCode } from "~/domain/basics/handover";
import type { Range } from "~/domain/basics/places/days";
import { startOfDay } from "~/domain/basics/places/days";
import { found, Problem } from "~/domain/basics/problems";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { type Actor, can } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { awardState } from "~/domain/prizes/awards/award-state";
import { codesMeant } from "~/domain/prizes/awards/find-by-code.server";
import { awards, leads, type Play, prizes } from "~db/schema";
import { type Entrant, findEntrants, playsOf } from "./find-leads.server";

export type Cursor = { after: number; limit: number };

export function leadsAfter(context: Context, actor: Actor, campaignId: string, { after, limit }: Cursor) {
  const { id } = getCampaign(context, actor, campaignId, "see-personal-data");
  const read = entrantsOf(context, id, gt(leads.id, after), "asc", limit + 1);
  const rows = read.slice(0, limit);
  if (rows.length > 0) recordAction(context, actor, id, { kind: "api-leads.exported", count: rows.length });
  return { rows, hasMore: read.length > limit, next: rows.at(-1)?.lead.id ?? after };
}

export function playsOfLead(context: Context, actor: Actor, campaignId: string, leadId: number): Play[] {
  const { id } = getCampaign(context, actor, campaignId, "see-personal-data");
  const [entrant] = entrantsOf(context, id, eq(leads.id, leadId), "asc", 1);
  return playsOf(context, found(entrant, "lead").lead.id);
}

/** Newest first. Empty for a member who may not see personal data. */
export function latestLeads(
  context: Context,
  actor: Actor,
  campaignId: string,
  { from, to }: Range,
  limit: number,
) {
  const { id, timeZone } = getCampaign(context, actor, campaignId, "view");
  if (!can(actor, "see-personal-data")) return [];
  const inRange = and(
    gte(leads.createdAt, startOfDay(from, timeZone)),
    lt(leads.createdAt, startOfDay(to + 1, timeZone)),
  );
  return entrantsOf(context, id, inRange, "desc", limit);
}

function entrantsOf(
  context: Context,
  campaignId: string,
  which: SQL | undefined,
  order: "asc" | "desc",
  limit: number,
): Entrant[] {
  const ids = context.db
    .select({ id: leads.id })
    .from(leads)
    .where(and(eq(leads.campaignId, campaignId), isNull(leads.erasedAt), which))
    .orderBy(order === "asc" ? asc(leads.id) : desc(leads.id))
    .limit(limit);
  const sign = order === "asc" ? 1 : -1;
  return findEntrants(context, inArray(leads.id, ids)).sort((a, b) => sign * (a.lead.id - b.lead.id));
}

export type FollowedAward = ReturnType<typeof readAwards>[number];

/** With `code`, only the awards that have it, or the one code that it can mean. */
export function awardsAfter(
  context: Context,
  actor: Actor,
  campaignId: string,
  { after, limit }: Cursor,
  code?: string,
) {
  const { id } = getCampaign(context, actor, campaignId, "see-personal-data");
  const meant = code === undefined ? undefined : codesMeant(context, id, code);
  if (meant && meant.length > 1)
    throw new Problem(
      `This could be any of ${meant.length} codes. Send it exactly as the winner has it.`,
      409,
    );
  const hasCode = meant && inArray(awards.code, meant);
  const read = readAwards(
    context,
    actor,
    and(eq(awards.campaignId, id), gt(awards.id, after), hasCode),
    limit + 1,
  );
  const rows = read.slice(0, limit);
  if (rows.length > 0) recordAction(context, actor, id, { kind: "api-awards.exported", count: rows.length });
  return { rows, hasMore: read.length > limit, next: rows.at(-1)?.award.id ?? after };
}

export function awardById(
  context: Context,
  actor: Actor,
  campaignId: string,
  awardId: number,
): FollowedAward {
  const { id } = getCampaign(context, actor, campaignId, "view");
  return found(
    readAwards(context, actor, and(eq(awards.campaignId, id), eq(awards.id, awardId)), 1)[0],
    "award",
  );
}

function readAwards({ db, now }: Context, actor: Actor, which: SQL | undefined, limit: number) {
  const isOpen = can(actor, "see-personal-data");
  return db
    .select({ award: awards, prize: prizes, lead: leads })
    .from(awards)
    .innerJoin(prizes, eq(prizes.id, awards.prizeId))
    .innerJoin(leads, eq(leads.id, awards.leadId))
    .where(which)
    .orderBy(awards.id)
    .limit(limit)
    .all()
    .map(({ award, prize, lead }) => ({
      award: { ...award, code: (isOpen && shownCode(award)) || null, codePin: isOpen ? award.codePin : null },
      state: awardState(award, prize, now()),
      winner:
        isOpen && lead.erasedAt === null
          ? { name: lead.name, email: lead.email, shipTo: addressOf(lead, award) }
          : null,
    }));
}
