import type { Context } from "~/domain/basics/context";
import { isByScore } from "~/domain/basics/offered-prize";
import { missingDocuments } from "~/domain/campaigns/legal-schema";
import { mailSchema } from "~/domain/campaigns/mail-schema";
import { closesAt } from "~/domain/campaigns/status";
import { poolTrouble } from "~/domain/integrations/shops/pool-trouble.server";
import { lacksCodes } from "~/domain/leads/entry-codes/batches.server";
import { currentPrizes, offeredPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import { gameProblem, misfitProblem, prizeWithoutCodes } from "~/domain/prizes/catalogue/prize-fit.server";
import { rulesOf } from "~/games/rules";
import type { Campaign, Prize } from "~db/schema";
import { strayDoorProblem } from "./calendar/change-calendar.server";

/** For each part of the set-up, what stands in the way of publishing, if anything does. */
export type Setup = Partial<Record<"campaign" | "game" | "prize" | "email", string>>;

export function checkSetup(context: Context, campaign: Campaign): Setup {
  return {
    campaign: campaignProblem(context, campaign),
    game:
      (campaign.state === "draft" ? strayDoorProblem(campaign) : undefined) ?? gameProblem(context, campaign),
    prize: prizeProblem(context, campaign),
    email: mailSchema.safeParse(campaign.mail).success
      ? undefined
      : "The winner e-mail needs a sender name, a subject and a body.",
  };
}

export const hasRunOut = ({ now }: Context, campaign: Campaign): boolean => now() >= closesAt(campaign);

/** The screen on which the campaign's own problem is mended. Its cases are in the order of `campaignProblem`. */
export function campaignRemedy(context: Context, campaign: Campaign): string {
  if (hasRunOut(context, campaign)) return "publishing#dates";
  return missingDocuments(campaign.policy).length > 0 ? "general#legal" : "entries/codes#codes";
}

function campaignProblem(context: Context, campaign: Campaign): string | undefined {
  if (hasRunOut(context, campaign)) return "The end date has passed. Choose a later one.";
  const missing = missingDocuments(campaign.policy).map((document) => document.name);
  if (missing.length > 0) return `Add the ${missing.join(" and the ")}.`;
  if (campaign.state === "draft" && lacksCodes(context, campaign))
    return "Generate or import the entry codes, on the Entries tab.";
}

export function gameWarnings({ gameId, gameSettings }: Pick<Campaign, "gameId" | "gameSettings">): string[] {
  return rulesOf(gameId).warnings?.(gameSettings) ?? [];
}

/** A copy for another client and an imported campaign come without these. */
function lackOf({ name, handover, ...prize }: Prize): string | undefined {
  if (prize.codeSource === "shared" && !prize.sharedCode) return `Enter the code for "${name}".`;
  if (handover === "online" && !prize.shopUrl) return `Enter the shop's address for "${name}".`;
  if (handover === "download" && !prize.downloadUrl && !prize.downloadFile)
    return `Give "${name}" its download.`;
}

function prizeProblem(context: Context, campaign: Campaign): string | undefined {
  const prizes = offeredPrizes(context, campaign.id);
  if (prizes.length === 0) return campaign.prizeRules.hasNoPrize ? undefined : "Add at least one prize.";
  const waiting = poolTrouble(context, campaign.id).find(({ isEmpty }) => isEmpty);
  if (waiting) return waiting.text;
  const unfilled = prizeWithoutCodes(context, campaign.id);
  if (unfilled) return `Upload the codes for "${unfilled.name}".`;
  const [lack] = currentPrizes(context, campaign.id).flatMap((prize) => lackOf(prize) ?? []);
  if (lack) return lack;
  const available = prizes.filter((prize) => prize.isAvailable);
  if (available.length === 0) return "Every prize has been won. Add a prize or more stock.";
  const overdue = available.find((prize) => prize.drawAt !== null && prize.drawAt < context.now());
  if (!overdue) return misfitProblem(context, campaign);
  return `The ${isByScore(overdue) ? "closing" : "draw"} date of "${overdue.name}" has passed.`;
}
