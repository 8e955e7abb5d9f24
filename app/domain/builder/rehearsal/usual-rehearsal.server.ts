import { LRUCache } from "lru-cache";
import type { Context } from "~/domain/basics/context";
import { Refused } from "~/domain/basics/problems";
import { perDatabase } from "~db/connection";
import type { Campaign } from "~db/schema";
import { rehearseCampaign } from "./rehearse.server";

export const USUAL_ENTRIES = 1000;

const remembered = perDatabase(() => new LRUCache<number, Record<string, number>>({ max: 50 }));

/** How many win each prize, by its id. Empty while the server has no room for another rehearsal. */
export async function usualWinners(context: Context, campaign: Campaign): Promise<Record<string, number>> {
  const [cache, key] = [remembered(context.db), campaign.revisionId ?? 0];
  if (cache.has(key)) return cache.get(key) ?? {};
  try {
    const results = await rehearseCampaign(context, campaign, USUAL_ENTRIES);
    const winners = Object.fromEntries(
      results.map(({ prize, onTheSpot, inDraw }) => [prize.id, onTheSpot + inDraw]),
    );
    cache.set(key, winners);
    return winners;
  } catch (error) {
    if (error instanceof Refused) return {};
    throw error;
  }
}
