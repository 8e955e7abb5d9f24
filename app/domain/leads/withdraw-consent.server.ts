import { and, eq, isNull, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { found } from "~/domain/basics/problems";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { type Actor, authorize } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { emit } from "~/domain/events/emit";
import { sha256 } from "~/platform/secrets";
import { transact } from "~db/connection";
import { type Consent, campaigns, consents } from "~db/schema";
import { freeConsentsOf, marketingConsentOf } from "./consent.server";
import { type Entrant, entrantById, entriesOfPerson } from "./find-leads.server";
import { markOptIn, optInKind, optInsGiven } from "./opt-ins.server";

/** Consents with the same `key` are withdrawn together: all marketing ones, and opt-ins of the same wording. */
export type OpenConsent = Consent & { campaignId: string; key: string };

/** The consents that this person has not withdrawn, in all of the same client's campaigns. */
export function openConsents(
  context: Context,
  { lead, campaign }: Pick<Entrant, "lead" | "campaign">,
): OpenConsent[] {
  const ofSameSender = and(
    eq(campaigns.companyId, campaign.companyId),
    sql`${campaigns.clientId} is ${campaign.clientId}`,
  );
  return entriesOfPerson(context, ofSameSender, lead.email).flatMap(({ lead: { id, campaignId } }) =>
    context.db
      .select()
      .from(consents)
      .where(and(freeConsentsOf(id), isNull(consents.withdrawnAt)))
      .all()
      .map((consent) => ({
        ...consent,
        campaignId,
        key: consent.kind === "marketing" ? consent.kind : sha256(consent.wording).slice(0, 12),
      })),
  );
}

/** Withdraws them all, or those with the key `only`. */
export function withdrawConsent(context: Context, entrant: Entrant, only?: string): void {
  const { db, now } = context;
  transact(db, () => {
    for (const consent of openConsents(context, entrant)) {
      const { leadId, campaignId, kind, key } = consent;
      if (only && key !== only) continue;
      if (kind === "marketing") {
        db.update(consents).set({ withdrawnAt: now() }).where(marketingConsentOf(leadId)).run();
        emit(context, { name: "consent.withdrawn", campaignId, subject: leadId });
      } else markOptIn(context, campaignId, consent, "withdrawn");
    }
  });
}

/** For someone who has asked the team, or a partner. It concerns this one entry, and a repeat changes nothing. */
export function withdrawOptIn(
  context: Context,
  actor: Actor,
  campaignId: string,
  leadId: number,
  id: string,
): void {
  transact(context.db, () => {
    const campaign = getCampaign(context, actor, campaignId, "edit");
    authorize(actor, "see-personal-data");
    const isOurs = entrantById(context, leadId)?.campaign.id === campaign.id;
    const given = isOurs ? optInsGiven(context, leadId) : [];
    const consent = found(
      given.find((each) => each.kind === optInKind(id)),
      "opt-in",
    );
    if (consent.withdrawnAt !== null) return;
    markOptIn(context, campaign.id, consent, "withdrawn");
    recordAction(context, actor, campaign.id, { kind: "opt-in.withdrawn", leadId });
  });
}
