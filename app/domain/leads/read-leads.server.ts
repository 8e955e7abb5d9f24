import { and, eq, inArray, type SQL, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { codeIfShown, isStanding } from "~/domain/prizes/awards/award-prize.server";
import { perDatabase } from "~db/connection";
import { listed } from "~db/listed";
import { awards, consents, leads, plays } from "~db/schema";
import { consentStands } from "./consent.server";
import { standingOptIns } from "./opt-ins.server";
import { bestPlayId, checkOfLead, lastPlayedAt, playCount } from "./plays-of-lead.server";

type Slice = { which: SQL | undefined; order: SQL; limit: number };

/** Leads with their consent and awards. The caller has checked the scope. */
export function readLeads(context: Context, { which, order, limit }: Slice) {
  const { db } = context;
  const rows = db
    .select({
      id: leads.id,
      name: leads.name,
      email: leads.email,
      createdAt: leads.createdAt,
      answers: leads.answers,
      source: leads.source,
      utm: leads.utm,
      revisionId: leads.revisionId,
      score: plays.score,
      result: plays.result,
      durationMs: plays.durationMs,
      isImplausible: plays.isImplausible,
      plays: playCount,
      lastPlayedAt,
      check: checkOfLead,
      confirmation: leads.confirmation,
      erasedAt: leads.erasedAt,
      marketing: sql`${consentStands}`.mapWith(Boolean),
      consentWording: consents.wording,
      consentAt: consents.givenAt,
    })
    .from(leads)
    .innerJoin(plays, eq(plays.id, bestPlayId))
    .leftJoin(consents, and(eq(consents.leadId, leads.id), eq(consents.kind, "marketing")))
    .where(which)
    .orderBy(order)
    .limit(limit)
    .all();
  const ids = rows.map((lead) => lead.id);
  const won = awardsOf(context, ids);
  const optIns = standingOptIns(context, ids);
  return rows.map((lead) => ({
    ...lead,
    optIns: optIns.get(lead.id),
    name: lead.erasedAt === null ? lead.name : "(erased)",
    awards: won.get(lead.id) ?? [],
  }));
}

const standingAwards = perDatabase((db) =>
  db
    .select({
      id: awards.id,
      leadId: awards.leadId,
      prize: awards.prizeName,
      code: codeIfShown,
      codePin: awards.codePin,
    })
    .from(awards)
    .where(and(inArray(awards.leadId, listed(sql.placeholder("ids"))), isStanding))
    .orderBy(awards.id)
    .prepare(),
);

function awardsOf({ db }: Context, leadIds: number[]) {
  const won = standingAwards(db).all({ ids: JSON.stringify(leadIds) });
  const byLead = new Map<number | null, typeof won>();
  for (const award of won) byLead.set(award.leadId, [...(byLead.get(award.leadId) ?? []), award]);
  return byLead;
}
