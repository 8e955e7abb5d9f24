import { eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { awardInstantly, type Contender } from "~/domain/prizes/awards/award-instantly.server";
import type { Admission } from "~/domain/prizes/awards/award-prize.server";
import { type Award, type Play, type Prize, plays } from "~db/schema";
import { countWin } from "./networks.server";
import { lookForSuspects } from "./schedule-look.server";
import { addToGroup } from "./suspect-groups.server";
import { takeShare } from "./take-share.server";

/** Decides a play's prize on the spot. The odds are the same for all: only what follows a win can differ. */
export function awardWithinLimits(context: Context, play: Play, contender: Contender): Award | undefined {
  const { id, campaignId, networkMark, verdict } = play;
  const limit = contender.content.entryRules.networkLimits?.wins;
  if (verdict === "disqualified") return undefined;
  if (!limit || networkMark === null || verdict === "released") return awardInstantly(context, contender);

  let isUnreserved = false;
  const admit = (prize: Prize, wonToday: number): Admission => {
    // It has its win, and gets no lesser prize beside it.
    if (isUnreserved) return "refused";
    const isPastLimit = countWin(context, campaignId, networkMark, limit);
    if (!isPastLimit && takeShare(context, contender, prize, networkMark)) return "given";
    addToGroup(context, { campaignId, kind: "network", mark: String(networkMark) }, ["wins"], [id]);
    lookForSuspects(context, campaignId);
    if (mayReserve(prize, wonToday)) return "held";
    isUnreserved = true;
    context.db.update(plays).set({ unreservedPrizeId: prize.id }).where(eq(plays.id, id)).run();
    return "refused";
  };
  return awardInstantly(context, { ...contender, admit });
}

/** Held wins leave half of the stock, and of the day's cap, to others. A pool may have fewer codes than that. */
function mayReserve({ quantity, awarded, dailyCap, codeSource }: Prize, wonToday: number): boolean {
  const leavesHalf = (taken: number, all: number | null): boolean => all === null || 2 * taken <= all;
  return codeSource !== "pool" && leavesHalf(awarded + 1, quantity) && leavesHalf(wonToday, dailyCap);
}
