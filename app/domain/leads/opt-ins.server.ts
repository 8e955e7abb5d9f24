// A campaign's own opt-ins. Each is a consent like the marketing one, and stands by the same rule.
import { and, eq, inArray, like, or, type SQL, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { getRevision } from "~/domain/campaigns/revisions.server";
import { emit } from "~/domain/events/emit";
import { perDatabase } from "~db/connection";
import { listed } from "~db/listed";
import { type Consent, consents, type Lead, leads } from "~db/schema";
import { consentStands, consentState } from "./consent.server";

const PREFIX = "opt-in:";

export const optInKind = (id: string): Consent["kind"] => `${PREFIX}${id}`;
const optInId = ({ kind }: Pick<Consent, "kind">): string => kind.slice(PREFIX.length);

const isOptIn = like(consents.kind, `${PREFIX}%`);

/** With the wish for reminders, which is confirmed and withdrawn as they are. */
export const optInsGiven = ({ db }: Context, leadId: number): Consent[] =>
  db
    .select()
    .from(consents)
    .where(and(eq(consents.leadId, leadId), or(isOptIn, eq(consents.kind, "reminders"))))
    .all();

/** Each opt-in that the lead was asked for, ticked or not. */
export function optInsOf(context: Context, lead: Lead) {
  const { optIns } = getRevision(context, lead.revisionId).leadForm;
  const given = optIns.length > 0 ? optInsGiven(context, lead.id) : [];
  return optIns.map(({ id, name }) => {
    const consent = given.find(({ kind }) => kind === optInKind(id)) ?? null;
    return { id, name, consent, state: consentState({ lead, consent }) };
  });
}

/** As a condition on `leads`. */
export const hasOptIn = (id: string): SQL =>
  sql`exists (select 1 from ${consents} where ${consents.leadId} = ${leads.id} and ${consents.kind} = ${optInKind(id)} and ${consentStands})`;

const standing = perDatabase((db) =>
  db
    .select({ leadId: consents.leadId, kind: consents.kind, wording: consents.wording })
    .from(consents)
    .innerJoin(leads, eq(leads.id, consents.leadId))
    .where(and(inArray(consents.leadId, listed(sql.placeholder("ids"))), isOptIn, consentStands))
    .prepare(),
);

/** For each of these leads, the wordings of its standing opt-ins by their ids. */
export function standingOptIns({ db }: Context, leadIds: number[]): Map<number, Map<string, string>> {
  const rows = standing(db).all({ ids: JSON.stringify(leadIds) });
  const byLead = new Map<number, Map<string, string>>();
  for (const row of rows)
    byLead.set(row.leadId, (byLead.get(row.leadId) ?? new Map()).set(optInId(row), row.wording));
  return byLead;
}

/** Joins the caller's transaction. */
export function markOptIn(
  context: Context,
  campaignId: string,
  consent: Consent,
  as: "confirmed" | "withdrawn",
): void {
  context.db
    .update(consents)
    .set({ [`${as}At`]: context.now() })
    .where(and(eq(consents.leadId, consent.leadId), eq(consents.kind, consent.kind)))
    .run();
  announceOptIn(context, campaignId, consent, as);
}

/** Reminders concern no integration. */
export function announceOptIn(
  context: Context,
  campaignId: string,
  consent: Pick<Consent, "leadId" | "kind">,
  as: "confirmed" | "withdrawn",
): void {
  if (!consent.kind.startsWith(PREFIX)) return;
  emit(context, { name: `opt_in.${as}`, campaignId, subject: `${consent.leadId}:${optInId(consent)}` });
}
