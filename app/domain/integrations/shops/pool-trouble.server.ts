import type { Context } from "~/domain/basics/context";
import { counted } from "~/domain/basics/text/counted";
import { featureLock } from "~/domain/companies/billing/plan-guards.server";
import { countFreeCodes } from "~/domain/prizes/catalogue/codes.server";
import { MINUTE } from "~/platform/clock";
import { codesMissing, type Pool, poolsOf, progressOf } from "./pools.server";

/** A shop that is back within this time has been no reason for a mail. */
const GRACE = 2 * MINUTE;

/** What keeps the pool's job from its work. */
export function obstacleOf(context: Context, { pool, state, connection }: Pool): string | undefined {
  if (state === "paused") return `The integration "${connection.name}" is paused.`;
  if (state === "stopped") return `The integration "${connection.name}" has stopped.`;
  if (featureLock(context, connection, "integrations")) return "Integrations are not in the plan.";
  return pool.lastError ?? undefined;
}

/** For each prize that needs something of its shop and does not get it, or has no code to give. */
export function poolTrouble(context: Context, campaignId: string) {
  return poolsOf(context, campaignId).flatMap((pool) => {
    const { id, name } = pool.prize;
    const obstacle = obstacleOf(context, pool);
    const isLow = codesMissing(context, pool, 0.5) > 0;
    const free = countFreeCodes(context, pool.prize);
    const isEmpty = isLow && free === 0;
    if (!isEmpty && !(obstacle && (isLow || progressOf(pool).partToMove !== undefined))) return [];
    const what = isEmpty
      ? `"${name}" cannot be won until its shop has made codes.`
      : isLow
        ? `"${name}" has ${counted(free, "code")} left, and its shop makes no more.`
        : `The codes of "${name}" still have their former end date in the shop.`;
    const since = pool.pool.lastErrorAt;
    const isLasting = since !== null && (isEmpty || context.now() >= since + GRACE);
    return {
      prizeId: id,
      text: `${what} ${obstacle ?? ""}`.trim(),
      isEmpty,
      isStuck: Boolean(obstacle),
      since,
      isLasting,
    };
  });
}
