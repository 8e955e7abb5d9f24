import { count, eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { isByScore, isRanked } from "~/domain/basics/offered-prize";
import { found, Refused } from "~/domain/basics/problems";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { COPY_MARK } from "~/domain/campaigns/working-titles";
import type { Actor } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { checkUploads } from "~/domain/companies/uploads/check-uploads.server";
import { checkPoolFits } from "~/domain/prizes/handover/check-pool.server";
import { newId } from "~/platform/random";
import { insertRow } from "~db/insert-row";
import { type Campaign, prizes } from "~db/schema";
import { checkDrawIsAhead, checkIsAhead, checkPrize, checkPrizeSet } from "./check-prize";
import { describeChanges, withResultName } from "./describe-prize";
import { currentPrizes } from "./list-prizes.server";
import { gameProblem } from "./prize-fit.server";
import type { PrizeTerms } from "./prize-schema";
import { formOf, type PrizeForm, type PrizeRules, prizeChoices, termsOf } from "./prize-schema";

export function getPrize(context: Context, actor: Actor, campaignId: string, prizeId: string) {
  const campaign = getCampaign(context, actor, campaignId, "edit");
  return found(
    currentPrizes(context, campaign.id).find((prize) => prize.id === prizeId),
    "prize",
  );
}

/** Adds all of them or none. */
export function addPrizes(context: Context, actor: Actor, campaignId: string, forms: PrizeForm[]): void {
  changePrizes(context, actor, campaignId, (campaign) => {
    for (const form of forms) checkUploads(context, actor, form);
    insertPrizes(context, actor, campaign, forms);
  });
}

/** The copy has the terms and none of the history: no winners, no codes, no draw. */
export function copyPrize(context: Context, actor: Actor, campaignId: string, prizeId: string): void {
  changePrizes(context, actor, campaignId, (campaign) => {
    const form = formOf(getPrize(context, actor, campaignId, prizeId), campaign);
    insertPrizes(context, actor, campaign, [
      { ...form, name: form.name.slice(0, 73) + COPY_MARK, uniqueId: "" },
    ]);
  });
}

export function updatePrize(
  context: Context,
  actor: Actor,
  campaignId: string,
  prizeId: string,
  form: PrizeForm,
): void {
  changePrizes(context, actor, campaignId, (campaign) => {
    const prize = getPrize(context, actor, campaignId, prizeId);
    checkUploads(context, actor, form, prize);
    const terms = termsOf(form, campaign);
    if (terms.quantity !== null && terms.quantity < prize.awarded) {
      throw new Refused(`${prize.awarded} have been won already, so there cannot be fewer.`, "quantity");
    }
    const fixed = [
      "drawType",
      "quantity",
      "drawAt",
      "drawsLeftovers",
      "requirement",
      "minScore",
      "resultId",
      "roundId",
      "availableFrom",
      "availableUntil",
      "leastPlays",
    ] as const;
    if (prize.isDrawn && fixed.some((term) => terms[term] !== prize[term])) {
      const [done, next] = isByScore(prize) ? ["decided", "ranking"] : ["drawn", "draw"];
      throw new Refused(`This prize has been ${done}. Add a new prize for another ${next}.`, "drawType");
    }
    if (isRanked(terms) && !isRanked(prize) && prize.awarded > 0) {
      throw new Refused(
        "This prize has been won on the spot. Have what is left drawn, or add a new prize.",
        "drawType",
      );
    }
    if (!prize.isDrawn) checkPrize(terms, campaign);
    checkPoolFits(context, prize, terms);
    if (terms.drawAt !== prize.drawAt) checkDrawIsAhead(terms.drawAt, context.now());
    context.db.update(prizes).set(terms).where(eq(prizes.id, prize.id)).run();
    checkPrizeSet(currentPrizes(context, campaign.id));
    const { timeZone } = campaign;
    const before = withResultName(termsIn(prize), campaign);
    const after = withResultName(terms, campaign);
    if (describeChanges(before, after, timeZone))
      recordAction(context, actor, campaign.id, { kind: "prize.changed", before, after, timeZone });
  });
}

export function removePrize(context: Context, actor: Actor, campaignId: string, prizeId: string): void {
  changeCampaign(context, actor, campaignId, () => {
    const prize = getPrize(context, actor, campaignId, prizeId);
    context.db.update(prizes).set({ removedAt: context.now() }).where(eq(prizes.id, prize.id)).run();
    recordAction(context, actor, campaignId, { kind: "prize.removed", name: prize.name });
    return undefined;
  });
}

export function updatePrizeRules(
  context: Context,
  actor: Actor,
  campaignId: string,
  prizeRules: PrizeRules,
): void {
  changeCampaign(context, actor, campaignId, (campaign) => {
    if (prizeRules.hasNoPrize && currentPrizes(context, campaignId).length > 0) {
      throw new Refused("Remove the prizes first.", "hasNoPrize");
    }
    if (prizeRules.hasNoPrize && prizeChoices(campaign).revealsOutcome) {
      throw new Refused("A game of chance needs something to win.", "hasNoPrize");
    }
    if (prizeRules.maxWinsPerPerson !== campaign.prizeRules.maxWinsPerPerson) {
      recordAction(context, actor, campaignId, {
        kind: "win-limit.changed",
        limit: prizeRules.maxWinsPerPerson,
      });
    }
    return { prizeRules };
  });
}

/** For a caller that has checked the actor's rights, holds the lock and will cut a revision. */
export function insertPrizes(context: Context, actor: Actor, campaign: Campaign, forms: PrizeForm[]): void {
  const all = forms.map((form) => termsOf(form, campaign));
  checkPrizeSet([...currentPrizes(context, campaign.id), ...all]);
  const first =
    context.db.select({ n: count() }).from(prizes).where(eq(prizes.campaignId, campaign.id)).get()?.n ?? 0;
  for (const [i, terms] of all.entries()) {
    checkPrize(terms, campaign);
    checkIsAhead(terms, campaign, context.now());
    insertRow(context.db, prizes, {
      ...terms,
      id: newId(context.random),
      campaignId: campaign.id,
      position: first + i,
      createdBy: actor.membershipId,
      createdAt: context.now(),
    });
    recordAction(context, actor, campaign.id, {
      kind: "prize.added",
      prize: withResultName(terms, campaign),
      endsAt: campaign.endsAt,
      timeZone: campaign.timeZone,
    });
  }
}

/** A draft may be unplayable for a while. A published campaign may not. */
function changePrizes(
  context: Context,
  actor: Actor,
  campaignId: string,
  change: (campaign: Campaign) => void,
): void {
  changeCampaign(context, actor, campaignId, (campaign) => {
    change(campaign);
    const problem = campaign.state === "published" && gameProblem(context, campaign);
    if (problem) throw new Refused(problem);
    return { prizeRules: { ...campaign.prizeRules, hasNoPrize: false } };
  });
}

export function termsIn(prize: ReturnType<typeof getPrize>): PrizeTerms {
  const { id, campaignId, position, awarded, capDay, capCount, codeBatch, ...rest } = prize;
  const { createdBy, createdAt, removedAt, isDrawn, drawnFor, ...terms } = rest;
  return terms;
}
