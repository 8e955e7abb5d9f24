import type { Context } from "~/domain/basics/context";
import { isInstant } from "~/domain/basics/offered-prize";
import { formatDay, formatTime } from "~/domain/basics/places/time-zones";
import { counted } from "~/domain/basics/text/counted";
import { doorNumber } from "~/domain/campaigns/calendar/doors";
import { offeredPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import { mainPeriodOfPrize } from "~/domain/prizes/catalogue/prize-period";
import type { Campaign } from "~db/schema";
import type { Rehearsed } from "./rehearse.server";

/** Selling out in the last fifth of a campaign is as planned. */
const EARLY = 0.8;

/** Beyond this many entries, it is worth saying how many a prize takes. */
const MANY_ENTRIES = 1000;

export function rehearsalWarnings(rehearsed: Rehearsed[], campaign: Campaign): string[] {
  return rehearsed.flatMap(({ prize, left, soldOutAt }) => {
    const { startsAt, endsAt } = mainPeriodOfPrize(prize, campaign);
    const door = doorNumber(campaign.calendar, prize.roundId);
    const name = `"${prize.name}"${door ? ` of door ${door}` : ""}`;
    if (
      soldOutAt !== null &&
      prize.drawType !== "moments" &&
      soldOutAt < startsAt + EARLY * (endsAt - startsAt)
    ) {
      return `${name} is gone by ${(door ? formatTime : formatDay)(soldOutAt, campaign.timeZone)}, and later players cannot win it. Add stock, lower its chance, set a daily cap or use winning moments.`;
    }
    if (!left || prize.drawType === "everyone") return [];
    const advice =
      isInstant(prize) && !prize.drawsLeftovers
        ? "Raise its chance, promise fewer, or have what is left drawn among the entrants."
        : "There are too few entries that can win it. Promise fewer.";
    return `${left.toLocaleString("en")} of ${prize.quantity?.toLocaleString("en")} ${name} would not be given away. ${advice}`;
  });
}

/** Needs no rehearsal: the prizes whose stock only a large audience would use up. */
export function slowPrizes(context: Context, campaign: Campaign): string[] {
  return offeredPrizes(context, campaign.id)
    .filter((prize) => prize.drawType === "odds" && !prize.drawsLeftovers)
    .map(({ name, quantity, oddsWins, oddsOf }) => ({
      name,
      entries: Math.round(((quantity ?? 0) * oddsOf) / oddsWins),
    }))
    .filter(({ entries }) => entries > MANY_ENTRIES)
    .slice(0, 3)
    .map(
      ({ name, entries }) =>
        `Giving away every "${name}" takes about ${counted(entries, "entry", "entries")}.`,
    );
}
