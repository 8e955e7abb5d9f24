// A member's choice of the shop from which a prize takes its codes.

import { eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { Refused } from "~/domain/basics/problems";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import type { Actor } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { requireFeature } from "~/domain/companies/billing/plan-guards.server";
import { askNow } from "~/domain/integrations/call-service.server";
import { describeConnection, keysOf, storedKeys } from "~/domain/integrations/connections.server";
import { integrationsOf } from "~/domain/integrations/queue-deliveries.server";
import { countFreeCodes } from "~/domain/prizes/catalogue/codes.server";
import { getPrize } from "~/domain/prizes/catalogue/save-prize.server";
import { prizes, shopPools } from "~db/schema";
import { shopOf } from "./call-shop.server";
import { obstacleOf } from "./pool-trouble.server";
import { codesMissing, poolOf, queueRefill } from "./pools.server";
import { valueProblem } from "./refill.server";

type OnPrize = [context: Context, actor: Actor, campaignId: string, prizeId: string];

/** The campaign's shops, and how the prize's pool stands if one of them fills it. */
export function describePool(...[context, actor, campaignId, prizeId]: OnPrize) {
  const prize = getPrize(context, actor, campaignId, prizeId);
  const pool = poolOf(context, prizeId);
  const shops = integrationsOf(context, campaignId).flatMap(({ integration: { id } }) => {
    const used = shopOf(context, id);
    return used ? { id, name: used.connection.name, address: describeConnection(used.connection).hint } : [];
  });
  return {
    shops,
    free: countFreeCodes(context, prize),
    pool: pool && {
      integrationId: pool.pool.integrationId,
      name: pool.connection.name,
      isFilling: codesMissing(context, pool, 0.5) > 0,
      isRunning: pool.state === "running",
      problem: obstacleOf(context, pool),
    },
  };
}

/** Makes the prize one that is handed over online. Choosing the same shop again tries it at once. */
export async function chooseShop(
  ...[context, actor, campaignId, prizeId, integrationId]: [...OnPrize, string]
): Promise<void> {
  const { db, now } = context;
  const admit = () => {
    const prize = getPrize(context, actor, campaignId, prizeId);
    requireFeature(context, actor, "integrations");
    const used = shopOf(context, integrationId);
    if (used?.campaign.id !== campaignId)
      throw new Refused("Choose one of this campaign's shops.", "integrationId");
    if (prize.codeSource !== "pool")
      throw new Refused("This prize does not take its codes from a file or shop. Edit it first.");
    return { prize, used };
  };
  const asked = admit();
  const link = await askNow(context, actor.companyId, async () => {
    const keys = keysOf(context, asked.used.connection);
    const problem = await valueProblem(context, asked.prize, asked.used, keys);
    if (problem) throw new Refused(problem);
    return asked.used.shop.linkOf(keys);
  });

  changeCampaign(context, actor, campaignId, () => {
    const { prize, used } = admit();
    const before = poolOf(context, prizeId);
    if (before?.pool.integrationId === integrationId) return void queueRefill(context, before);
    const former = before && shopOf(context, before.pool.integrationId);
    const formerKeys = former && storedKeys(context, former.connection);
    const isOwnLink =
      prize.shopUrl !== "" && prize.shopUrl !== (formerKeys && former.shop.linkOf(formerKeys));
    db.delete(shopPools).where(eq(shopPools.prizeId, prizeId)).run();
    db.insert(shopPools).values({ prizeId, integrationId, createdAt: now() }).run();
    db.update(prizes)
      .set({ handover: "online", shopUrl: isOwnLink ? prize.shopUrl : link })
      .where(eq(prizes.id, prizeId))
      .run();
    recordAction(context, actor, campaignId, {
      kind: "shop.chosen",
      prize: prize.name,
      name: used.connection.name,
    });
    return undefined;
  });
}

/** The codes that the shop has made stay in the pool, like those of a file. */
export function leaveShop(...[context, actor, campaignId, prizeId]: OnPrize): void {
  changeCampaign(context, actor, campaignId, () => {
    const prize = getPrize(context, actor, campaignId, prizeId);
    const pool = poolOf(context, prizeId);
    context.db.delete(shopPools).where(eq(shopPools.prizeId, prizeId)).run();
    if (pool)
      recordAction(context, actor, campaignId, {
        kind: "shop.left",
        prize: prize.name,
        name: pool.connection.name,
      });
    return undefined;
  });
}
