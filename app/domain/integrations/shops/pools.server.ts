// How a prize's pool stands, and what keeps it in step with the prize.

import { and, eq, type SQL, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { enqueueJob } from "~/domain/basics/jobs/enqueue-job.server";
import { hasDrawDate } from "~/domain/basics/offered-prize";
import type { ConnectionSettings } from "~/domain/integrations/integration-schema";
import { hasPassed } from "~/domain/prizes/awards/award-state";
import { DAY } from "~/platform/clock";
import { type Database, perDatabase } from "~db/connection";
import { campaigns, codes, connections, integrations, jobs, type Prize, prizes, shopPools } from "~db/schema";
import type { Batch } from "./shop";

/** Files count their batches from 1, so this one is the shop's, and is given out as soon as it is stored. */
export const SHOP_BATCH = 0;

/** A pool is filled up to so many codes when half of them are gone. A draw needs its codes all at once. */
const AHEAD = { instant: 500, draw: 5000 };

export type Progress = Partial<Batch> & {
  /** What the codes in the pool were made for. */
  terms: Pick<Prize, "valueType" | "amount" | "validUntil"> & { shop: string };
  /** Every group in which a winner may have a code. */
  groups: string[];
  /** How often the shop has said that it is still at work on the batch. */
  polls?: number;
  /** The next part of the codes whose end is still to be moved. */
  partToMove?: number;
};

const selectPools = (db: Database, which: SQL) =>
  db
    .select({
      pool: shopPools,
      prize: prizes,
      endsAt: campaigns.endsAt,
      state: integrations.state,
      connection: {
        id: connections.id,
        companyId: connections.companyId,
        name: connections.name,
        settings: connections.settings,
      },
    })
    .from(integrations)
    .innerJoin(shopPools, eq(shopPools.integrationId, integrations.id))
    .innerJoin(prizes, eq(prizes.id, shopPools.prizeId))
    .innerJoin(campaigns, eq(campaigns.id, integrations.campaignId))
    .innerJoin(connections, eq(connections.id, integrations.connectionId))
    .where(which)
    .prepare();

const statements = perDatabase((db) => ({
  ofCampaign: selectPools(db, eq(integrations.campaignId, sql.placeholder("campaignId"))),
  ofPrize: selectPools(db, eq(shopPools.prizeId, sql.placeholder("prizeId"))),
  free: db.$client
    .prepare(
      "select count(*) from (select 1 from codes where prize_id = ? and is_used = 0 and batch <= ? limit ?)",
    )
    .pluck(),
  isAwake: db
    .select({ id: jobs.id })
    .from(jobs)
    .where(
      and(
        eq(jobs.kind, "shop-codes"),
        eq(jobs.subject, sql.placeholder("id")),
        sql`+${jobs.state} = 'waiting'`,
      ),
    )
    .prepare(),
}));

export const poolsOf = ({ db }: Context, campaignId: string) => statements(db).ofCampaign.all({ campaignId });

export const poolOf = ({ db }: Context, prizeId: string) => statements(db).ofPrize.get({ prizeId });

export type Pool = ReturnType<typeof poolsOf>[number];

export const progressOf = ({ pool }: Pool): Progress => pool.progress as Progress;

export function saveProgress({ db }: Context, prizeId: string, progress: Progress): void {
  db.update(shopPools).set({ progress }).where(eq(shopPools.prizeId, prizeId)).run();
}

/** How many codes are missing from the pool, if it is to be `share` full. */
export function codesMissing({ db, now }: Context, { prize, endsAt }: Pool, share = 1): number {
  const isDrawn = hasDrawDate(prize);
  // A game can be finished for a prize a day after the end.
  if (hasPassed(prize.validUntil, now()) || (!isDrawn && hasPassed(endsAt + DAY, now()))) return 0;
  const left = (prize.quantity ?? Number.POSITIVE_INFINITY) - prize.awarded;
  const wanted = Math.min(left, share * AHEAD[isDrawn ? "draw" : "instant"]);
  return wanted - Number(statements(db).free.get(prize.id, prize.codeBatch, wanted));
}

export function queueRefill(context: Context, { prize, connection }: Pool, runAt = context.now()): void {
  const { id: subject, campaignId } = prize;
  enqueueJob(context, { kind: "shop-codes", subject, campaignId, destination: connection.id, runAt });
}

/** Follows whatever takes a code. A job that is waiting after an error keeps its time. */
export function refillLowPools(context: Context, { campaignId }: { campaignId: string }): void {
  for (const pool of poolsOf(context, campaignId))
    if (!statements(context.db).isAwake.get(pool.prize) && codesMissing(context, pool, 0.5) > 0)
      queueRefill(context, pool);
}

/** The shop's codes that nobody has won will go to nobody. */
export function withdrawCodes({ db }: Context, prizeId: string): void {
  db.delete(codes)
    .where(and(eq(codes.prizeId, prizeId), eq(codes.isUsed, false), eq(codes.batch, SHOP_BATCH)))
    .run();
}

/** Follows every change to a campaign, before its revision, so that no code is won at a value that it lacks. */
export function followPrizes(context: Context, { campaignId }: { campaignId: string }): void {
  for (const pool of poolsOf(context, campaignId)) {
    const { id, codeSource, removedAt } = pool.prize;
    if (codeSource === "pool" && removedAt === null) {
      followTerms(context, pool);
      continue;
    }
    withdrawCodes(context, id);
    context.db.delete(shopPools).where(eq(shopPools.prizeId, id)).run();
  }
  refillLowPools(context, { campaignId });
}

function followTerms(context: Context, pool: Pool): void {
  const { id, valueType, amount, validUntil } = pool.prize;
  const terms = {
    valueType,
    amount,
    validUntil,
    shop: (pool.connection.settings as ConnectionSettings).hint,
  };
  const before = pool.pool.progress as Progress | null;
  const kept = before?.terms.shop === terms.shop ? before : undefined;
  const isSameValue = kept?.terms.valueType === valueType && kept.terms.amount === amount;
  const isSameEnd = !kept || kept.terms.validUntil === validUntil;
  if (isSameValue && isSameEnd) return;
  if (!isSameValue) withdrawCodes(context, id);
  if (before && !kept) {
    const shopUrl = pool.prize.shopUrl.replace(`//${before.terms.shop}`, `//${terms.shop}`);
    context.db.update(prizes).set({ shopUrl }).where(eq(prizes.id, id)).run();
  }
  saveProgress(context, id, {
    terms,
    groups: kept?.groups ?? [],
    group: isSameValue ? kept.group : undefined,
    partToMove: isSameEnd ? kept?.partToMove : 0,
  });
  queueRefill(context, pool);
}
