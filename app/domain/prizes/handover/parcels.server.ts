// What the team does with prizes that go by post.
import { and, count, eq, gt, sql } from "drizzle-orm";
import { z } from "zod";
import type { Context } from "~/domain/basics/context";
import * as field from "~/domain/basics/fields";
import { addressOf } from "~/domain/basics/handover";
import { idsOf } from "~/domain/basics/ids-of";
import { enqueueMailAgain } from "~/domain/basics/jobs/enqueue-job.server";
import { countryName } from "~/domain/basics/places/countries";
import { localMinute } from "~/domain/basics/places/time-zones";
import { found, Refused } from "~/domain/basics/problems";
import { inBatches } from "~/domain/basics/sheets/in-batches.server";
import type { Sheet } from "~/domain/basics/sheets/write-sheet.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { type Actor, authorize } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { markRedeemed } from "~/domain/prizes/awards/redeem-award.server";
import { perDatabase, transact } from "~db/connection";
import { awards, type Campaign, leads, prizes } from "~db/schema";
import { labelLines, SHIP_TO_PARTS } from "./ship-to";

/** Without it, a carrier's number such as 99.12.345678 would pass for a host. */
export const trackingUrl = field.optionalUrl.refine(
  (url) => !URL.canParse(url) || /\.\p{L}[\p{L}\d-]+$/u.test(new URL(url).hostname),
  "Enter the whole link to the carrier's page, not the number alone.",
);

export const parcelSchema = z.object({ trackingUrl });

/** Its winner has given an address, and it has not left. */
export const awaitsSending = sql`awards.handover = 'post' and awards.status = 'released' and awards.claimed_at is not null`;

const unsent = perDatabase((db) => {
  const which = and(eq(awards.campaignId, sql.placeholder("campaignId")), awaitsSending);
  return db.select({ n: count() }).from(awards).where(which).prepare();
});

export const countParcels = ({ db }: Context, campaignId: string): number =>
  unsent(db).get({ campaignId })?.n ?? 0;

export function unsentParcelsOf({ db }: Context, leadId: number) {
  const which = and(eq(awards.leadId, leadId), eq(awards.handover, "post"), eq(awards.status, "released"));
  return db.select({ id: awards.id }).from(awards).where(which).all();
}

/** Whoever sends parcels reads addresses. */
export function campaignToShip(context: Context, actor: Actor, campaignId: string): Campaign {
  const campaign = getCampaign(context, actor, campaignId, "edit");
  authorize(actor, "see-personal-data");
  return campaign;
}

export function findParcel({ db }: Context, campaignId: string, awardId: number) {
  return db
    .select({ award: awards, prize: prizes, lead: leads })
    .from(awards)
    .innerJoin(prizes, eq(prizes.id, awards.prizeId))
    .innerJoin(leads, eq(leads.id, awards.leadId))
    .where(and(eq(awards.id, awardId), eq(awards.campaignId, campaignId)))
    .get();
}

export type Parcel = NonNullable<ReturnType<typeof findParcel>>;

export function whyUnsendable({ award, lead }: Parcel): string | undefined {
  if (award.handover !== "post") return "does not go by post";
  if (award.status === "revoked" || award.status === "expired") return "has been revoked or has expired";
  if (lead.erasedAt !== null) return "has a winner who has been erased";
  if (award.claimedAt === null) return "has no address yet";
}

export function getParcel(context: Context, actor: Actor, campaignId: string, awardId: number) {
  const parcel = found(findParcel(context, campaignToShip(context, actor, campaignId).id, awardId), "parcel");
  const { award, lead } = parcel;
  const address = addressOf(lead, award);
  return {
    label: address ? labelLines(address, "en").join("\n") : "",
    trackingUrl: award.trackingUrl ?? "",
    obstacle: whyUnsendable(parcel),
  };
}

/** False if there was nothing new to tell: it had been sent, and this is no other link. */
export function sendParcel(
  context: Context,
  actor: Actor,
  campaignId: string,
  awardId: number,
  link: string,
): boolean {
  return transact(context.db, () => {
    const { id } = campaignToShip(context, actor, campaignId);
    const parcel = found(findParcel(context, id, awardId), "parcel");
    const obstacle = whyUnsendable(parcel);
    if (obstacle)
      throw new Refused(`This prize ${obstacle}.`, undefined, parcel.award.handover === "post" ? 409 : 400);
    if (!dispatch(context, parcel, link)) return false;
    recordAction(context, actor, id, { kind: "parcel.sent", awardId, prize: parcel.award.prizeName });
    return true;
  });
}

export const isNews = ({ award }: Parcel, link: string): boolean =>
  award.status !== "redeemed" || (link !== "" && link !== award.trackingUrl);

/** For a sendable parcel, read under the write lock. A corrected link is mailed too. */
export function dispatch(context: Context, parcel: Parcel, link: string): boolean {
  const { id, campaignId } = parcel.award;
  if (!isNews(parcel, link)) return false;
  context.db
    .update(awards)
    .set({ trackingUrl: link || null })
    .where(eq(awards.id, id))
    .run();
  markRedeemed(context, parcel);
  enqueueMailAgain(context, { kind: "parcel-mail", subject: String(id), campaignId });
  return true;
}

/** The parcels that have yet to leave. With its last column filled in, it is the file that marks them as sent. */
export function exportShippingList(context: Context, actor: Actor, campaignId: string): Sheet {
  const { id, slug, timeZone } = getCampaign(context, actor, campaignId, "see-personal-data");
  recordAction(context, actor, id, { kind: "parcels.exported" });
  const parts = idsOf(SHIP_TO_PARTS);
  const read = (after: number, limit: number) =>
    context.db
      .select({ id: awards.id, award: awards, lead: { shipTo: leads.shipTo, email: leads.email } })
      .from(awards)
      .innerJoin(leads, eq(leads.id, awards.leadId))
      .where(and(eq(awards.campaignId, id), awaitsSending, gt(awards.id, after)))
      .orderBy(awards.id)
      .limit(limit)
      .all();
  return {
    name: `${slug}-shipping-list`,
    header: [
      ...["Award", "Prize", "Unique ID"],
      ...parts.map((part) => SHIP_TO_PARTS[part].header),
      ...["Country", "Email", `Claimed (${timeZone})`, "Tracking link"],
    ],
    batches: inBatches(read, ({ award, lead }) => [
      ...[award.id, award.prizeName, award.prizeUniqueId],
      ...parts.map((part) => addressOf(lead, award)?.[part] ?? ""),
      ...[countryName(addressOf(lead, award)?.country ?? "", "en"), lead.email],
      { time: localMinute(award.claimedAt ?? award.createdAt, timeZone) },
      "",
    ]),
  };
}
