import { isDeepStrictEqual } from "node:util";
import { and, eq, isNull } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { enqueueJob } from "~/domain/basics/jobs/enqueue-job.server";
import { hasDrawDate } from "~/domain/basics/offered-prize";
import { Refused } from "~/domain/basics/problems";
import { closesAt } from "~/domain/campaigns/status";
import { hasPassed } from "~/domain/prizes/awards/award-state";
import { hasStock } from "~/domain/prizes/catalogue/codes.server";
import { randomHex } from "~/platform/random";
import { type Campaign, type Draw, draws, jobs, type Prize, prizes } from "~db/schema";

/** A draw runs once its minute has ended. */
export const drawDueAt = (prize: Prize, campaign: Campaign): number =>
  closesAt({ endsAt: prize.drawAt ?? campaign.endsAt });

/** What decides who has a ticket, and how many win. */
export function drawRules(prize: Prize, campaign: Campaign): unknown[] {
  const { drawType, drawsLeftovers, quantity, requirement, minScore, resultId } = prize;
  return [drawDueAt(prize, campaign), drawType, drawsLeftovers, quantity, requirement, minScore, resultId];
}

/** Whether a draw that has run has a prize to give, and a ticket to give it to. */
export function hasVacancy(context: Context, prize: Prize, { facts, nextRank }: Draw): boolean {
  const isOffered = prize.removedAt === null && !hasPassed(prize.validUntil, context.now());
  return isOffered && nextRank <= (facts?.ranked ?? 0) && hasStock(context, prize);
}

/**
 * Gives each draw of a published campaign its seed, and moves its job to the present date. After
 * the draw, the same job gives prizes that come back to the alternates.
 */
export function scheduleDraws(context: Context, campaign: Campaign): void {
  const { db, now, random } = context;
  if (campaign.state === "draft") return;
  const rows = db
    .select({ prize: prizes, draw: draws, job: jobs })
    .from(prizes)
    .leftJoin(draws, eq(draws.prizeId, prizes.id))
    .leftJoin(jobs, and(eq(jobs.kind, "draw"), eq(jobs.subject, prizes.id)))
    .where(and(eq(prizes.campaignId, campaign.id), isNull(prizes.removedAt)))
    .orderBy(prizes.position)
    .all();
  for (const { prize, draw, job } of rows) {
    if (draw?.frozen && !draw.facts) {
      if (isDeepStrictEqual(draw.frozen.rules, drawRules(prize, campaign))) continue;
      throw new Refused(
        `The entries for "${prize.name}" are frozen and wait for the beacon. Until its winners are chosen, its date, quantity and requirement cannot change.`,
      );
    }
    if (!hasDrawDate(prize)) continue;
    const about = { kind: "draw", subject: prize.id, campaignId: campaign.id } as const;
    if (draw?.facts) {
      if (hasVacancy(context, prize, draw)) enqueueJob(context, about);
      continue;
    }
    if (!draw)
      db.insert(draws)
        .values({ prizeId: prize.id, seed: randomHex(random, 32) })
        .run();
    const runAt = drawDueAt(prize, campaign);
    // A run that is under way keeps its lease, or a second process would start it afresh.
    const isUnderWay = job?.state === "waiting" && job.attempts > 0 && runAt <= now();
    if (!isUnderWay) enqueueJob(context, { ...about, runAt });
  }
}
