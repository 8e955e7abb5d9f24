// One network is given at most half of the limited prizes that are won on the spot, in all and on one day.
import { isRanked, type OfferedPrize } from "~/domain/basics/offered-prize";
import { DAY } from "~/platform/clock";
import type { Content } from "./content";

/** How many of a prize can be won. Infinity where nothing limits that. */
export type Stock = { id: string; all: number; day: number };
export type Span = "all" | "day";

export const isLimited = (prize: OfferedPrize): boolean =>
  !isRanked(prize) && (prize.quantity !== null || prize.dailyCap !== null || prize.hasCodeFile === true);

export function stockOf({ id, quantity, dailyCap }: OfferedPrize, codes = Infinity): Stock {
  const all = Math.min(quantity ?? Infinity, codes);
  return { id, all, day: Math.min(all, dailyCap ?? Infinity) };
}

/** Half of these, rounded down. Infinity if none of them is limited over this span. */
export function shareOf(stocks: Stock[], span: Span): number {
  const sizes = stocks.map((stock) => stock[span]).filter(Number.isFinite);
  return sizes.length > 0 ? Math.floor(sizes.reduce((sum, size) => sum + size) / 2) : Infinity;
}

/** Whether the share can hold a win that the limit on wins would not. Only then is it applied, and in the terms. */
export function sharesStock(content: Content): boolean {
  const { entryRules, calendar, prizes, startsAt, endsAt } = content;
  const wins = entryRules.networkLimits?.wins;
  if (!wins) return false;
  const limited = prizes.filter(isLimited);
  // Each door has its own share.
  if (calendar) return limited.length > 0 || content.hidesLimitedPrizes === true;
  if (limited.length === 1 && limited[0]?.quantity === 1) return false;
  // A file may have few codes, and a prize with dates may be the only one on offer.
  const least = limited.map((prize) =>
    stockOf(prize, prize.hasCodeFile || prize.availableFrom || prize.availableUntil ? 0 : Infinity),
  );
  // A day can touch two of the limit's windows, and a game can be finished on the day after the end.
  const days = Math.ceil((endsAt - startsAt) / DAY) + 2;
  return shareOf(least, "day") < 2 * wins || shareOf(least, "all") < days * wins;
}
