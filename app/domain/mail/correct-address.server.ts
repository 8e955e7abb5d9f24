import { and, eq, inArray, isNull, notInArray, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { enqueueJob } from "~/domain/basics/jobs/enqueue-job.server";
import { localDay } from "~/domain/basics/places/time-zones";
import { found, Refused } from "~/domain/basics/problems";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import type { Actor } from "~/domain/companies/access/actor";
import { authorize } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { emit } from "~/domain/events/emit";
import { freeConsentsOf } from "~/domain/leads/consent.server";
import { entrantById, personHashOf } from "~/domain/leads/find-leads.server";
import { jobsAbout } from "~/domain/leads/personal-data.server";
import { newToken } from "~/platform/random";
import { transact } from "~db/connection";
import { awards, consents, entrants, jobs, leads, plays } from "~db/schema";
import { resends } from "./delivery-log.server";

/**
 * Gives a winner another address, and sends them their mail there. Their consents were given
 * for the old one, so those wait until they confirm them from the new.
 */
export async function correctAddress(
  context: Context,
  actor: Actor,
  campaignId: string,
  awardId: number,
  email: string,
): Promise<void> {
  const { db, now } = context;
  await resends.count(context, actor.companyId);
  transact(db, () => {
    const campaign = getCampaign(context, actor, campaignId, "edit");
    authorize(actor, "see-personal-data");
    const award = db
      .select()
      .from(awards)
      .where(and(eq(awards.id, awardId), eq(awards.campaignId, campaign.id)))
      .get();
    const { lead } = found(award && entrantById(context, award.leadId), "winner");
    if (email === lead.email) throw new Refused("This is the address that the winner has already.", "email");

    emit(context, { name: "lead.readdressed", campaignId, subject: lead.id });
    const personHash = personHashOf(campaign, email);
    db.update(leads)
      .set({ email, personHash, confirmBy: null, corrections: lead.corrections + 1 })
      .where(eq(leads.id, lead.id))
      .run();
    db.update(plays).set({ opensOwnPage: false }).where(eq(plays.leadId, lead.id)).run();
    renewPrivateLinks(context, lead.id);
    // The entry limit knows the person by both addresses from now on.
    db.insert(entrants)
      .values({ campaignId, addressHash: personHash, lastDay: localDay(lead.createdAt, campaign.timeZone) })
      .onConflictDoNothing()
      .run();
    const open = and(freeConsentsOf(lead.id), isNull(consents.withdrawnAt));
    const hasConsent =
      db.update(consents).set({ needsConfirming: true, confirmedAt: null }).where(open).run().changes > 0;
    if (hasConsent || lead.confirmation === "pending")
      enqueueJob(context, { kind: "confirm-mail", subject: String(lead.id), campaignId });
    // A mail that was sent long ago has no job any more.
    if (award?.status === "released")
      enqueueJob(context, { kind: "winner-mail", subject: String(awardId), campaignId });
    db.update(jobs)
      .set({
        state: "waiting",
        runAt: now(),
        attempts: 0,
        lastError: null,
        finishedAt: null,
        resends: sql`${jobs.resends} + 1`,
      })
      .where(
        and(jobsAbout(context, lead.id), notInArray(jobs.kind, ["expire-entry", "address-reminder-mail"])),
      )
      .run();
    recordAction(context, actor, campaignId, { kind: "lead.readdressed", leadId: lead.id, awardId });
  });
}

/** Whoever got the mail by mistake must not be able to redirect a parcel, read its address, or open a download. */
function renewPrivateLinks({ db, random }: Context, leadId: number): void {
  const isPrivate = and(eq(awards.leadId, leadId), inArray(awards.handover, ["post", "download"]));
  for (const { id } of db.select({ id: awards.id }).from(awards).where(isPrivate).all())
    db.update(awards)
      .set({ token: newToken(random) })
      .where(eq(awards.id, id))
      .run();
}
