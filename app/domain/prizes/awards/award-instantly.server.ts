import type { Context } from "~/domain/basics/context";
import { isOnOffer, isRanked, type OfferedPrize } from "~/domain/basics/offered-prize";
import type { Content } from "~/domain/campaigns/content";
import { closesAt } from "~/domain/campaigns/status";
import { asksToQualify } from "~/games/rules";
import { DAY, SECOND } from "~/platform/clock";
import type { Award } from "~db/schema";
import { awardPrize, type Claim } from "./award-prize.server";
import { dueMoments, takeMoment } from "./moments.server";
import { pickPrizes } from "./pick-prize";
import { type PlayResult, qualifies } from "./qualifies";

/** Time for the game to tell the winner before their inbox does. */
const TIME_TO_REVEAL = 10 * SECOND;

/** How long after the campaign a game that was entered in time can still be finished for a prize. */
const TIME_TO_FINISH = DAY;

export const isInTimeForPrize = (content: Content, finishedAt: number): boolean =>
  finishedAt <= closesAt(content) + TIME_TO_FINISH;

/** True if the entry has come first, and a prize on the spot depends on how the game ends. */
export function waitsForFinish(content: Content, { finishedAt }: PlayResult): boolean {
  const asks = ({ requirement }: OfferedPrize) => requirement !== "none" || asksToQualify(content);
  return finishedAt === null && content.prizes.some((prize) => asks(prize) && !isRanked(prize));
}

export type Contender = Pick<Claim, "admit"> & {
  /** That of the play's round, if it has one. */
  content: Content;
  revisionId?: number;
  leadId: number;
  playId?: number;
  /** Now, unless the prize has waited for the game's end. */
  enteredAt?: number;
  progress: PlayResult;
};

/**
 * Decides an entry's one prize on the spot: by its odds, else by a winning moment that is due, else
 * the prize for everyone. Odds come first so that each stays the true chance.
 */
export function awardInstantly(
  context: Context,
  { content, revisionId, leadId, playId, enteredAt = context.now(), progress, admit }: Contender,
): Award | undefined {
  const mailAt = context.now() + (progress.finishedAt === null ? TIME_TO_REVEAL : 0);
  const give = (prizeId: string) =>
    awardPrize(context, { prizeId, leadId, playId, revisionId, mailAt, admit, isInstant: true });
  const open = content.prizes
    .filter((prize) => isOnOffer(prize, enteredAt))
    .map((prize) => (qualifies(prize, progress) ? prize : { ...prize, isAvailable: false }));
  const { byOdds, forEveryone } = pickPrizes(open, context.random);

  const byChance = byOdds && give(byOdds.id);
  if (byChance) return byChance;
  for (const moment of dueMoments(context, open)) {
    const award = give(moment.prizeId);
    if (!award) continue;
    takeMoment(context, moment.id);
    return award;
  }
  return forEveryone && give(forEveryone.id);
}
