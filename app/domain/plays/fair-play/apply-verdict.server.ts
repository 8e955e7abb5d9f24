// What a verdict does to each entry. Draws and rankings read it from the play.
import { and, eq, inArray } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { campaignById } from "~/domain/campaigns/get-campaign.server";
import { getRevision } from "~/domain/campaigns/revisions.server";
import { emit } from "~/domain/events/emit";
import { awardPrize } from "~/domain/prizes/awards/award-prize.server";
import { getAwardSettings } from "~/domain/prizes/awards/award-settings.server";
import { endAward, releaseAwardsOf } from "~/domain/prizes/awards/award-status.server";
import { dueMoments, takeMoment } from "~/domain/prizes/awards/moments.server";
import { restoreAward } from "~/domain/prizes/awards/restore-award.server";
import { commitInGroup } from "~db/group-commit";
import {
  type Award,
  awards,
  type Play,
  plays,
  type SuspectGroup,
  suspectGroups,
  type Verdict,
} from "~db/schema";

/** A slice takes so many entries, and one with a prize counts as ten. */
const SLICE = 50;
const WORK_OF_A_WIN = 10;

/** Brings a group's entries in line with its verdict. It can be cut off, and run again or twice at once. */
export async function applyToGroup(
  context: Context,
  groupId: string,
  slices = Number.POSITIVE_INFINITY,
): Promise<boolean> {
  let done = 0;
  while (done < slices && (await commitInGroup(context.db, () => applyToSome(context, Number(groupId)))))
    done++;
  return done > 0;
}

function applyToSome(context: Context, groupId: number): boolean {
  const { db } = context;
  const group = db.select().from(suspectGroups).where(eq(suspectGroups.id, groupId)).get();
  if (!group) return false;
  const others = plays.verdict.enumValues.filter((verdict) => verdict !== group.verdict);
  const isBehind = and(eq(plays.suspectGroupId, groupId), inArray(plays.verdict, others));
  let work = 0;
  for (const play of db.select().from(plays).where(isBehind).limit(SLICE).all()) {
    work += applyVerdict(context, group, play, group.verdict) ? WORK_OF_A_WIN : 1;
    if (work >= SLICE) break;
  }
  return work > 0;
}

/** Every change of a play's verdict, and so of whether it is ranked. True if the play has won something. */
export function applyVerdict(context: Context, group: SuspectGroup, play: Play, verdict: Verdict): boolean {
  const { db } = context;
  const { campaignId, leadId, number } = play;
  if (leadId === null || play.verdict === verdict) return false;
  db.update(plays).set({ verdict }).where(eq(plays.id, play.id)).run();
  const won = db
    .select()
    .from(awards)
    .where(and(eq(awards.leadId, leadId), eq(awards.playId, play.id)))
    .all();
  const about = { campaignId, subject: `${leadId}:${number}:${group.id}:${group.decisions}` };

  if (verdict === "disqualified") {
    for (const { id } of won) endAward(context, id, "revoked", "disqualified");
    emit(context, { name: "lead.disqualified", ...about });
  }
  if (play.verdict === "disqualified") {
    for (const award of won) if (award.reason === "disqualified") restoreAward(context, award);
    emit(context, { name: "lead.reinstated", ...about });
  }
  if (verdict === "released") {
    approve(context, won);
    giveUnreserved(context, play, leadId);
  }
  return won.length > 0 || play.unreservedPrizeId !== null;
}

/** A drawn winner still waits where the campaign has each of them approved. */
function approve(context: Context, won: Award[]): void {
  for (const { id, campaignId, leadId, isInstant, needsApproval } of won) {
    if (!needsApproval) continue;
    if (!isInstant && getAwardSettings(context, campaignById(context, campaignId)).holdsWinners) continue;
    context.db.update(awards).set({ needsApproval: false }).where(eq(awards.id, id)).run();
    releaseAwardsOf(context, leadId);
  }
}

/** If it is gone, the play keeps the prize's id, so that its page can say so. */
function giveUnreserved(context: Context, play: Play, leadId: number): void {
  const { id: playId, revisionId, unreservedPrizeId } = play;
  const prize = getRevision(context, revisionId).prizes.find(({ id }) => id === unreservedPrizeId);
  if (!prize) return;
  const [moment] = dueMoments(context, [prize]);
  if (prize.drawType === "moments" && !moment) return;
  if (!awardPrize(context, { prizeId: prize.id, leadId, playId, revisionId, isInstant: true })) return;
  if (moment) takeMoment(context, moment.id);
  context.db.update(plays).set({ unreservedPrizeId: null }).where(eq(plays.id, playId)).run();
}
