// A delivery holds an id. What it says is read here when it leaves, so an erased lead is never sent.

import { and, count, eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { shownCode } from "~/domain/basics/handover";
import { campaignUrl } from "~/domain/campaigns/get-campaign.server";
import { type Entrant, entrantById, playsOf } from "~/domain/leads/find-leads.server";
import { drawPageUrl } from "~/domain/prizes/awards/award-links";
import { codeIfShown, isStanding } from "~/domain/prizes/awards/award-prize.server";
import { drawOfPrize } from "~/domain/prizes/draws/find-draw.server";
import { awards, type Campaign, type Play, plays, prizes, type Verdict } from "~db/schema";
import { describeLead, describePlay, iso } from "./describe-lead.server";
import type { Happening } from "./providers/provider";

/** The `data` of a webhook. Undefined if there is no longer anything to tell. */
export function eventData(context: Context, campaign: Campaign, happening: Happening): object | undefined {
  const data = dataOf(context, happening);
  return data && { campaign: describeCampaign(context, campaign), ...data };
}

function dataOf(context: Context, happening: Happening): object | undefined {
  const entrant = () => entrantOf(context, happening);
  const id = Number(happening.subject);
  switch (happening.event) {
    case "campaign.started":
    case "campaign.ended":
      return {};
    case "prize.low_stock":
    case "prize.sold_out":
      return { prize: prizeOf(context, happening) };
    case "suspects.decided":
      return { group: decisionOf(context, happening) };
    case "draw.done": {
      const found = drawOfPrize(context, happening.subject);
      const draw = found && { url: drawPageUrl(context, found), tickets: found.draw.facts?.ranked };
      return { prize: prizeOf(context, happening), draw };
    }
    case "lead.erased":
    case "lead.expired":
      return { lead: { id } };
    case "award.won":
    case "award.redeemed": {
      const [award, winner] = [standingAward(context, id), entrant()];
      if (!award) return undefined;
      return {
        lead: winner ? describeLead(context, winner) : { id: award.leadId },
        prize: { id: award.prizeId, name: award.prizeName, reference: award.prizeUniqueId },
        award: {
          id,
          status: award.status,
          code: shownCode(award),
          code_pin: award.codePin,
          is_instant: award.isInstant,
          delivery: award.handover,
          won_at: iso(award.createdAt),
          redeemed_at: iso(award.redeemedAt),
        },
      };
    }
    case "lead.returned": {
      const [leadId, number] = happening.subject.split(":").map(Number);
      const found = entrantById(context, leadId ?? 0);
      const play = found && playsOf(context, found.lead.id).find((each) => each.number === number);
      return play && { lead: describeLead(context, found), play: describePlay(context, play) };
    }
    case "lead.disqualified":
    case "lead.reinstated": {
      const found = entrant();
      const number = Number(happening.subject.split(":")[1]);
      const play = found && playsOf(context, found.lead.id).find((each) => each.number === number);
      if (!play) return undefined;
      return {
        lead: describeLead(context, found),
        play: describePlay(context, play),
        awards: awardsOfPlay(context, play),
      };
    }
    case "opt_in.confirmed":
    case "opt_in.withdrawn": {
      const [leadId, optIn] = happening.subject.split(":");
      const found = entrantById(context, Number(leadId));
      if (!found && happening.event === "opt_in.confirmed") return undefined;
      return { lead: found ? describeLead(context, found) : { id: Number(leadId) }, opt_in: { id: optIn } };
    }
    default: {
      const found = entrant();
      if (found) return { lead: describeLead(context, found) };
      // A withdrawal must arrive even if an erasure has overtaken it.
      return happening.event === "consent.withdrawn" ? { lead: { id } } : undefined;
    }
  }
}

export function describeCampaign(context: Context, campaign: Campaign) {
  return { id: campaign.id, name: campaign.name, url: campaignUrl(context, campaign) };
}

/** The code of a win that has never been released stays unknown. */
function awardsOfPlay({ db }: Context, { id, leadId }: Play) {
  return db
    .select()
    .from(awards)
    .where(and(eq(awards.leadId, leadId ?? 0), eq(awards.playId, id)))
    .all()
    .map((award) => ({
      id: award.id,
      status: award.status,
      prize: award.prizeName,
      code: award.needsApproval || award.status === "held" || !award.code ? null : shownCode(award),
    }));
}

/** The lead that an event of a lead, a consent or an award is about. */
export function entrantOf(context: Context, { event, subject }: Happening): Entrant | undefined {
  const leadId = event.startsWith("award.")
    ? standingAward(context, Number(subject))?.leadId
    : Number.parseInt(subject, 10);
  return leadId === undefined ? undefined : entrantById(context, leadId);
}

function standingAward({ db }: Context, id: number) {
  return db
    .select()
    .from(awards)
    .where(and(eq(awards.id, id), isStanding))
    .get();
}

export function winsOf({ db }: Context, leadId: number) {
  return db
    .select({ prize: awards.prizeName, code: codeIfShown, codePin: awards.codePin })
    .from(awards)
    .where(and(eq(awards.leadId, leadId), isStanding))
    .orderBy(awards.id)
    .all();
}

export function decisionOf({ db }: Context, { subject }: Happening) {
  const [id, verdict] = [Number.parseInt(subject, 10), subject.split(":")[1] as Verdict];
  const entries = db.select({ n: count() }).from(plays).where(eq(plays.suspectGroupId, id)).get()?.n ?? 0;
  return { id, verdict, entries };
}

/** The subject of a prize's event starts with its id. */
export function prizeOf({ db }: Context, { subject }: Happening) {
  const prize = db
    .select()
    .from(prizes)
    .where(eq(prizes.id, subject.split(":")[0] ?? ""))
    .get();
  if (!prize) return undefined;
  const { id, name, uniqueId, quantity, awarded } = prize;
  return { id, name, reference: uniqueId, quantity, left: quantity === null ? null : quantity - awarded };
}
