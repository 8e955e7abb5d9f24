import { eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { emit } from "~/domain/events/emit";
import { endAward, expireAwardsOf } from "~/domain/prizes/awards/award-status.server";
import { unsentParcelsOf } from "~/domain/prizes/handover/parcels.server";
import { type Lead, leads, plays } from "~db/schema";
import { PERSONAL } from "./personal-data.server";

const ERASED_BEFORE_SENT = "The entry was erased before the parcel was sent.";

/**
 * Removes all that says who a lead was. The rows stay, with ticket, score and awards, so totals and
 * draw records hold. Joins the caller's transaction.
 */
export function eraseLead(
  context: Context,
  lead: Lead,
  event: "lead.erased" | "lead.expired" = "lead.erased",
): void {
  const { db, now } = context;
  // Nobody could confirm the entry any more, or be told of an approval.
  const isPending = lead.confirmation === "pending";
  expireAwardsOf(
    context,
    lead.id,
    `The entry was erased before it was ${isPending ? "confirmed" : "approved"}.`,
  );
  for (const { id } of unsentParcelsOf(context, lead.id))
    endAward(context, id, "expired", ERASED_BEFORE_SENT);
  emit(context, { name: event, campaignId: lead.campaignId, subject: lead.id });
  const confirmation = isPending ? "expired" : lead.confirmation;
  const blank = (row: "lead" | "play") => Object.assign({}, ...PERSONAL.map((part) => part[row]));
  db.update(leads)
    .set({ ...blank("lead"), confirmation, erasedAt: now() })
    .where(eq(leads.id, lead.id))
    .run();
  db.update(plays).set(blank("play")).where(eq(plays.leadId, lead.id)).run();
  for (const part of PERSONAL) part.remove?.(context, lead);
}
