// The job that fills a pool. Each run takes one step and saves it, so a restart goes on where it was.

import { isDeepStrictEqual } from "node:util";
import { eq, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { JobError } from "~/domain/basics/jobs/job-errors";
import { reviseCampaign } from "~/domain/campaigns/change-campaign.server";
import { emit } from "~/domain/events/emit";
import type { Keys } from "~/domain/integrations/providers/provider";
import { hasStock } from "~/domain/prizes/catalogue/codes.server";
import { MINUTE, SECOND } from "~/platform/clock";
import { randomText } from "~/platform/random";
import { transact } from "~db/connection";
import { codes, type Prize, shopPools } from "~db/schema";
import { callShop, type ShopInUse, shopOf } from "./call-shop.server";
import {
  codesMissing,
  type Pool,
  type Progress,
  poolOf,
  progressOf,
  queueRefill,
  SHOP_BATCH,
  saveProgress,
  withdrawCodes,
} from "./pools.server";
import type { BatchStep, Discount } from "./shop";

const CODE_LENGTH = 12;

/** Each wait for a shop's work on a batch is a second longer. After five minutes we ask for other codes. */
const MOST_POLLS = 25;

export async function refillPool(context: Context, prizeId: string): Promise<boolean> {
  const pool = poolOf(context, prizeId);
  const used = pool && shopOf(context, pool.pool.integrationId);
  if (!pool || !used) return false;
  const { partToMove, codes: asked } = progressOf(pool);
  if (partToMove === undefined && !asked && codesMissing(context, pool) <= 0) {
    clearFailure(context, prizeId);
    return false;
  }
  const step = partToMove !== undefined ? moveEnd : asked ? addCodes : chooseCodes;
  await callShop(
    context,
    used,
    (keys) => step(context, pool, used, keys),
    (message) => noteFailure(context, pool, message),
  );
  return true;
}

type Step = (context: Context, pool: Pool, used: ShopInUse, keys: Keys) => Promise<void>;

/** Why the shop cannot make codes that are worth what the prize says. */
export async function valueProblem(
  context: Context,
  { amount, valueType }: Prize,
  { shop, connection }: ShopInUse,
  keys: Keys,
): Promise<string | undefined> {
  if (!amount) return "The prize has no value. Edit it, and enter the discount that its codes give.";
  const currency = valueType === "percent" ? valueType : await shop.readCurrency(context, keys);
  if (currency !== valueType)
    return `The prize's value is in ${valueType}, and ${connection.name} sells in ${currency}. Edit the prize.`;
}

const chooseCodes: Step = async (context, pool, used, keys) => {
  const problem = await valueProblem(context, pool.prize, used, keys);
  if (problem) throw new JobError(problem);
  const length = Math.min(codesMissing(context, pool), used.shop.mostCodesAtOnce);
  const chosen = Array.from({ length }, () => randomText(context.random, CODE_LENGTH).toUpperCase());
  advance(context, pool, () => (length > 0 ? { codes: chosen, polls: 0 } : {}));
};

const addCodes: Step = async (context, pool, used, keys) => {
  const { codes: asked = [], group, groups, task, polls = 0 } = progressOf(pool);
  const step: BatchStep =
    polls < MOST_POLLS
      ? await used.shop.addCodes(context, keys, discountOf(pool, used), { codes: asked, group, task })
      : { confirmed: [] };
  const confirmed = step.confirmed && asked.filter((code) => step.confirmed?.includes(code));
  advance(context, pool, (prize) => {
    const over = { codes: undefined, task: undefined };
    if (step.isGone) {
      changePool(context, prize, () => withdrawCodes(context, prize.id));
      return { ...over, group: undefined, groups: groups.filter((each) => each !== group) };
    }
    if (!confirmed) return { task: step.task ?? task, polls: polls + 1 };
    if (confirmed.length > 0) store(context, prize, confirmed);
    return { ...over, ...(step.group && { group: step.group, groups: [...groups, step.group] }) };
  });
  if (confirmed?.length === 0) {
    // Otherwise a shop that refuses every code would be asked without a rest.
    queueRefill(context, pool, context.now() + MINUTE);
    throw new JobError(`${used.connection.name} has confirmed none of the new codes.`);
  }
};

const moveEnd: Step = async (context, pool, used, keys) => {
  const { groups, partToMove: part = 0 } = progressOf(pool);
  const hasMore = await used.shop.moveEnd(context, keys, discountOf(pool, used), { groups, part });
  advance(context, pool, () => ({ partToMove: hasMore ? part + 1 : undefined }));
};

const discountOf = ({ prize }: Pool, { campaign }: ShopInUse): Discount => ({
  id: prize.id,
  title: `${campaign.name}: ${prize.name}`,
  amount: prize.amount ?? 0,
  isPercent: prize.valueType === "percent",
  endsAt: prize.validUntil && prize.validUntil + MINUTE,
});

/** Saves a step and queues the next. If the prize has changed during the call, its answer is dropped. */
function advance(context: Context, before: Pool, change: (prize: Prize) => Partial<Progress>): void {
  transact(context.db, () => {
    const pool = poolOf(context, before.prize.id);
    if (!pool || !isDeepStrictEqual(pool.pool.progress, before.pool.progress)) return;
    const progress = { ...progressOf(pool), ...change(pool.prize) };
    saveProgress(context, pool.prize.id, progress);
    queueRefill(context, pool, context.now() + (progress.task ? (progress.polls ?? 0) * SECOND : 0));
  });
}

function store(context: Context, prize: Prize, confirmed: string[]): void {
  const rows = confirmed.map((code) => ({
    campaignId: prize.campaignId,
    prizeId: prize.id,
    batch: SHOP_BATCH,
    code,
  }));
  changePool(context, prize, () => context.db.insert(codes).values(rows).onConflictDoNothing().run());
  clearFailure(context, prize.id);
}

/** A prize that gets codes again returns to the game, and a draw that ran out of them goes on. */
function changePool(context: Context, prize: Prize, change: () => void): void {
  const hadStock = hasStock(context, prize);
  change();
  if (hasStock(context, prize) !== hadStock) reviseCampaign(context, prize.campaignId);
}

/** The time stays that of the first failure in a row. */
function noteFailure(context: Context, { prize }: Pool, lastError: string): void {
  context.db
    .update(shopPools)
    .set({ lastError, lastErrorAt: sql`coalesce(${shopPools.lastErrorAt}, ${context.now()})` })
    .where(eq(shopPools.prizeId, prize.id))
    .run();
  emit(context, { name: "pool.failed", campaignId: prize.campaignId, subject: prize.id });
}

function clearFailure({ db }: Context, prizeId: string): void {
  db.update(shopPools)
    .set({ lastError: null, lastErrorAt: null })
    .where(eq(shopPools.prizeId, prizeId))
    .run();
}
