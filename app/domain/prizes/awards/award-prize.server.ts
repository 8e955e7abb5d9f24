import { and, count, eq, getTableColumns, inArray, isNull, ne, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { WITH_CODE } from "~/domain/basics/handover";
import { isRanked } from "~/domain/basics/offered-prize";
import { localDay } from "~/domain/basics/places/time-zones";
import { emit } from "~/domain/events/emit";
import { getsMoreCodes, hasStock, takeCode } from "~/domain/prizes/catalogue/codes.server";
import { newToken } from "~/platform/random";
import { perDatabase } from "~db/connection";
import { rowReader } from "~db/row-reader";
import { type Award, awards, campaigns, draws, leads, type Prize, prizes } from "~db/schema";
import { claimDateOf, hasPassed } from "./award-state";
import { prizeAsOf } from "./prize-as-won.server";

const { placeholder } = sql;

/** Awards that their winner may be told about. */
export const isStanding = inArray(awards.status, ["released", "redeemed"]);

/** Awards that keep a prize out of stock. */
export const takesStock = inArray(awards.status, ["held", "released", "redeemed"]);

/** `shownCode`, for a query. */
export const codeIfShown = sql<string>`iif(${inArray(awards.handover, WITH_CODE)}, ${awards.code}, '')`;

const [readPrize, readAward] = [rowReader(getTableColumns(prizes)), rowReader(getTableColumns(awards))];

type BesidePrize = [drawnAt: number | null, revisionId: number, timeZone: string, maxWins: number | null];

const statements = perDatabase((db) => ({
  stock: db
    .select({
      prize: prizes,
      drawnAt: draws.ranAt,
      revisionId: sql<number>`coalesce(${draws.revisionId}, ${campaigns.revisionId})`,
      timeZone: campaigns.timeZone,
      maxWins: sql<number | null>`${campaigns.prizeRules} ->> 'maxWinsPerPerson'`,
    })
    .from(prizes)
    .innerJoin(campaigns, eq(campaigns.id, prizes.campaignId))
    .leftJoin(draws, eq(draws.prizeId, prizes.id))
    .where(and(eq(prizes.id, placeholder("prizeId")), isNull(prizes.removedAt)))
    .prepare(),
  lead: db
    .select({ personHash: leads.personHash, confirmation: leads.confirmation })
    .from(leads)
    .where(eq(leads.id, placeholder("leadId")))
    .prepare(),
  wins: db
    .select({ n: count() })
    .from(leads)
    .innerJoin(awards, eq(awards.leadId, leads.id))
    .innerJoin(prizes, eq(prizes.id, awards.prizeId))
    .where(and(eq(leads.personHash, placeholder("personHash")), takesStock, ne(prizes.drawType, "everyone")))
    .prepare(),
  take: db
    .update(prizes)
    .set({
      awarded: sql`${prizes.awarded} + 1`,
      capDay: sql`${placeholder("capDay")}`,
      capCount: sql`${placeholder("capCount")}`,
    })
    .where(eq(prizes.id, placeholder("prizeId")))
    .prepare(),
  insert: db
    .insert(awards)
    .values({
      campaignId: placeholder("campaignId"),
      prizeId: placeholder("prizeId"),
      leadId: placeholder("leadId"),
      playId: placeholder("playId"),
      revisionId: placeholder("revisionId"),
      prizeName: placeholder("prizeName"),
      prizeUniqueId: placeholder("prizeUniqueId"),
      valueType: placeholder("valueType"),
      amount: placeholder("amount"),
      handover: placeholder("handover"),
      status: placeholder("status"),
      isInstant: placeholder("isInstant"),
      needsApproval: placeholder("needsApproval"),
      claimBy: placeholder("claimBy"),
      code: placeholder("code"),
      codePin: placeholder("codePin"),
      isSharedCode: placeholder("isSharedCode"),
      token: placeholder("token"),
      createdAt: placeholder("createdAt"),
    })
    .onConflictDoNothing()
    .returning()
    .prepare(),
  earlier: db
    .select({ playId: awards.playId })
    .from(awards)
    .where(and(eq(awards.leadId, placeholder("leadId")), eq(awards.prizeId, placeholder("prizeId"))))
    .prepare(),
}));

export type Admission = "given" | "held" | "refused";

export type Claim = {
  prizeId: string;
  leadId: number;
  /** The play that wins it. A rehearsal has none. */
  playId?: number;
  /** The revision that promised the prize. Otherwise it is the one of its draw, or today's. */
  revisionId?: number;
  /** Only an instant win counts towards the daily cap. */
  isInstant: boolean;
  needsApproval?: boolean;
  /** In place of the prize's own date. */
  claimBy?: number;
  mailAt?: number;
  /** Asked last, when nothing else stands in the way. `wonToday` counts this win in. */
  admit?(prize: Prize, wonToday: number): Admission;
};

/**
 * Gives one of a prize to a lead, with its code, unless none is left, the lead may not have it or the day's cap
 * is reached. The caller holds the write lock, so the stock read here is the stock taken; `within_stock` and
 * `code_given_once` stand behind that.
 */
export function awardPrize(context: Context, claim: Claim): Award | undefined {
  const { lead: leadOf, take } = statements(context.db);
  const { prizeId, isInstant } = claim;
  const stock = readStock(context, claim);
  const lead = leadOf.get(claim);
  if (!stock || !lead?.personHash || !hasStock(context, stock.prize)) return undefined;
  const { prize, revisionId, timeZone } = stock;
  // A game can be finished after its entry has expired.
  if (lead.confirmation === "expired" || hasHadIt(context, claim)) return undefined;
  if (isInstant && !isStillInstant(context, stock)) return undefined;
  if (hasWonEnough(context, stock, lead.personHash)) return undefined;
  const capDay = localDay(context.now(), timeZone);
  const capCount = (capDay === prize.capDay ? prize.capCount : 0) + Number(isInstant);
  if (isInstant && prize.dailyCap !== null && capCount > prize.dailyCap) return undefined;

  const admission = claim.admit?.(prize, capCount);
  if (admission === "refused") return undefined;
  const needsApproval = claim.needsApproval || admission === "held";
  const isHeld = needsApproval || lead.confirmation === "pending";
  const award = insertAward(
    context,
    prize,
    { ...claim, needsApproval, revisionId: claim.revisionId ?? revisionId },
    isHeld ? "held" : "released",
  );
  if (!award) return undefined;
  take.run({ prizeId, capDay, capCount });

  if (!isHeld) announceAward(context, award, claim.mailAt);
  if (isInstant) announceStock(context, { ...prize, awarded: prize.awarded + 1 }, award);
  return award;
}

type Stock = NonNullable<ReturnType<typeof readStock>>;

function readStock({ db }: Context, claim: Claim) {
  const [values] = statements(db).stock.values(claim) as unknown[][];
  if (!values) return undefined;
  const [drawnAt, revisionId, timeZone, maxWins] = values.slice(readPrize.width) as BesidePrize;
  return { prize: readPrize(values), drawnAt, revisionId, timeZone, maxWins };
}

/** On the spot by this play, or in a draw by this lead. */
function hasHadIt({ db }: Context, claim: Claim): boolean {
  const earlier = statements(db).earlier.all(claim);
  return earlier.some(({ playId }) => !claim.isInstant || playId === (claim.playId ?? 0));
}

/** A play keeps the prizes that it started with, but cannot take what has run out or now belongs to a draw. */
const isStillInstant = ({ now }: Context, { prize, drawnAt }: Stock): boolean =>
  !hasPassed(prize.claimBy ?? prize.validUntil, now()) && !isRanked(prize) && !drawnAt;

/** The prize for everyone is no win in this sense. */
function hasWonEnough({ db }: Context, { prize, maxWins }: Stock, personHash: string): boolean {
  if (!maxWins || prize.drawType === "everyone") return false;
  return (statements(db).wins.get({ personHash })?.n ?? 0) >= maxWins;
}

/** For an award that has just been released. */
export function announceAward(context: Context, award: Award, mailAt = context.now()): void {
  const { id, campaignId, handover } = award;
  emit(context, { name: "award.won", campaignId, subject: id, handover, mailAt });
}

/** Stock is low when a tenth is left. */
function announceStock(context: Context, prize: Prize, latest: Award): void {
  const { id, campaignId, quantity, awarded } = prize;
  const about = { campaignId, subject: `${id}:${awarded}` };
  const isOut = !hasStock(context, prize);
  if (isOut && getsMoreCodes(context, prize))
    emit(context, { name: "pool.emptied", campaignId, subject: id });
  else if (isOut) emit(context, { ...about, name: "prize.sold_out", prizeId: id, lastAwardId: latest.id });
  else if (quantity !== null && quantity - awarded === Math.floor(quantity / 10))
    emit(context, { ...about, name: "prize.low_stock" });
}

/** Passes over a code that the campaign has given out before. */
function insertAward(
  context: Context,
  prize: Prize,
  claim: Claim & { revisionId: number },
  status: Award["status"],
): Award | undefined {
  const { name, valueType, amount } = prizeAsOf(context, prize, claim.revisionId);
  const row = {
    claimBy: claimDateOf(prize, context.now()),
    ...claim,
    playId: claim.playId ?? 0,
    status,
    prizeName: name,
    valueType,
    amount,
    handover: prize.handover,
    prizeUniqueId: prize.uniqueId,
    campaignId: prize.campaignId,
    isSharedCode: prize.codeSource === "shared",
    createdAt: context.now(),
  };
  for (let code = takeCode(context, prize); code !== undefined; code = takeCode(context, prize)) {
    const [award] = statements(context.db).insert.values({
      ...row,
      ...code,
      token: newToken(context.random),
    });
    if (award) return readAward(award as unknown as unknown[]);
  }
}
