import { and, desc, eq, isNull, ne, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { isByScore, isRanked, type OfferedPrize } from "~/domain/basics/offered-prize";
import { pageOf } from "~/domain/basics/paging";
import { formatDay } from "~/domain/basics/places/time-zones";
import { doorNumber, nameWithDoor } from "~/domain/campaigns/calendar/doors";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { type Actor, can } from "~/domain/companies/access/actor";
import { nameOfMember } from "~/domain/companies/accounts/name-of-member.server";
import { takesStock } from "~/domain/prizes/awards/award-prize.server";
import { MINUTE } from "~/platform/clock";
import { perDatabase } from "~db/connection";
import { awards, draws, leads, type Prize, prizes } from "~db/schema";
import { countCodes, countFreeCodes, getsMoreCodes, hasCodeFile, hasStock } from "./codes.server";
import { describePrize } from "./describe-prize";

const WINNERS_SHOWN = 3;

/** The Prizes tab's rows. Winners are named only to those who may see personal data. */
export function listPrizes(context: Context, actor: Actor, campaignId: string, pageNumber: number) {
  const campaign = getCampaign(context, actor, campaignId, "view");
  const all = currentPrizes(context, campaign.id);
  const page = pageOf(pageNumber, all.length, 25);
  const rows = all.slice(page.offset, page.offset + page.size).map((prize) => ({
    ...describePrize({ ...prize, drawAt: prize.drawnFor ?? prize.drawAt }, campaign),
    name: nameWithDoor(prize.name, doorNumber(campaign.calendar, prize.roundId)),
    uniqueId: prize.uniqueId,
    addedOn: formatDay(prize.createdAt, campaign.timeZone),
    addedBy: nameOfMember(context, prize.createdBy),
    awarded: prize.awarded,
    freeCodes: prize.codeSource === "pool" ? countFreeCodes(context, prize) : null,
    hasShop: getsMoreCodes(context, prize),
    isDrawn: prize.isDrawn,
    isByScore: isByScore(prize),
    isSoldOut: isSoldOut(context, prize),
    latestWinners: can(actor, "see-personal-data") ? latestWinners(context, prize) : [],
  }));
  return { page, rows };
}

export function isSoldOut(context: Context, prize: Prize & { isDrawn: boolean }): boolean {
  if (prize.isDrawn || hasStock(context, prize) || getsMoreCodes(context, prize)) return false;
  // Revoked wins can have used up a whole pool.
  return prize.awarded > 0 || countCodes(context, prize.id, 1) > 0;
}

const current = perDatabase((db) =>
  db
    .select({ prize: prizes, facts: draws.facts })
    .from(prizes)
    .leftJoin(draws, eq(draws.prizeId, prizes.id))
    .where(and(eq(prizes.campaignId, sql.placeholder("campaignId")), isNull(prizes.removedAt)))
    .orderBy(prizes.position)
    .prepare(),
);

/** The prizes that have not been removed, in their order. `drawnFor` is the date of a draw that has run. */
export function currentPrizes({ db }: Context, campaignId: string) {
  return current(db)
    .all({ campaignId })
    .map(({ prize, facts }) => ({
      ...prize,
      isDrawn: facts !== null,
      drawnFor: facts && Date.parse(facts.terms.closedAt) - MINUTE,
    }));
}

export function offeredPrizes(context: Context, campaignId: string): OfferedPrize[] {
  return currentPrizes(context, campaignId).map((prize) => {
    // What is left out here is either secret or changes with every win.
    const { campaignId, position, awarded, capDay, capCount, codeSource, sharedCode, codeBatch, ...rest } =
      prize;
    const { uniqueId, createdBy, createdAt, removedAt, isDrawn, drawnFor, ...terms } = rest;
    const { barcode, downloadUrl, downloadFile, ...offer } = terms;
    // A draw can wait for its shop's codes.
    const isInStock = hasStock(context, prize) || (isRanked(prize) && getsMoreCodes(context, prize));
    const awaitsCodes = !isDrawn && !isInStock && getsMoreCodes(context, prize);
    return {
      ...offer,
      drawAt: drawnFor ?? offer.drawAt,
      isAvailable: !isDrawn && isInStock,
      ...(awaitsCodes && { awaitsCodes }),
      ...(hasCodeFile(context, prize) && { hasCodeFile: true }),
    };
  });
}

export function latestWinners({ db }: Context, prize: Prize): string[] {
  return db
    .select({ name: leads.name })
    .from(awards)
    .innerJoin(leads, eq(leads.id, awards.leadId))
    .where(and(eq(awards.prizeId, prize.id), takesStock, isNull(leads.erasedAt), ne(leads.name, "")))
    .orderBy(desc(awards.id))
    .limit(WINNERS_SHOWN)
    .all()
    .map((winner) => winner.name);
}
