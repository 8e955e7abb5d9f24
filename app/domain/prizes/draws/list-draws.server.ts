import type { Context } from "~/domain/basics/context";
import { formatTime } from "~/domain/basics/places/time-zones";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import type { Actor } from "~/domain/companies/access/actor";
import { drawPageUrl } from "~/domain/prizes/awards/award-links";
import { resultsOf } from "./draw-results.server";
import { drawsAtSlug, prizeOfDraw, summarizeDraw } from "./find-draw.server";

/** A campaign's draws for its team, who see the seed no sooner than anyone else. */
export function listDraws(context: Context, actor: Actor, campaignId: string) {
  const { slug, timeZone } = getCampaign(context, actor, campaignId, "view");
  return drawsAtSlug(context, slug).map((found) => {
    const summary = summarizeDraw(context, found);
    const results = resultsOf(found);
    const { name, image } = prizeOfDraw(context, found);
    return {
      ...summary,
      date: formatTime(summary.date, timeZone),
      roundTime: summary.frozen && formatTime(summary.frozen.roundAt, timeZone),
      prize: name,
      image,
      quantity: found.prize.quantity,
      url: drawPageUrl(context, found),
      counts: results
        ? {
            tickets: results.ranked,
            excluded: results.excluded,
            alternates: results.ranked - results.nextRank + 1,
            vacant: results.vacant,
          }
        : null,
    };
  });
}
