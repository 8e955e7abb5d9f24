// What each network has been given of the limited prizes. Like its other counts, that is kept in memory.
import { LRUCache } from "lru-cache";
import type { Context } from "~/domain/basics/context";
import { isOnOffer } from "~/domain/basics/offered-prize";
import { dayOf } from "~/domain/basics/places/days";
import { isLimited, type Span, shareOf, sharesStock, stockOf } from "~/domain/campaigns/stock-share";
import type { Contender } from "~/domain/prizes/awards/award-instantly.server";
import { countCodes } from "~/domain/prizes/catalogue/codes.server";
import { perDatabase } from "~db/connection";
import type { Prize } from "~db/schema";
import { isOwnAddress, isReleased } from "./networks.server";

type Win = { prizeId: string; day: number };

const given = perDatabase(
  () => new LRUCache<number, Win[]>({ maxSize: 20_000, sizeCalculation: ({ length }) => length }),
);

/** Counts a win towards its network's share. False if the share has no room for it, so that it waits for the check. */
export function takeShare(context: Context, contender: Contender, prize: Prize, mark: number): boolean {
  const { content } = contender;
  // That is the operator's own try, or all visitors at once behind a proxy that was not declared.
  if (isOwnAddress(mark)) return true;
  if (!content.prizes.some((each) => each.id === prize.id && isLimited(each))) return true;
  const win = { prizeId: prize.id, day: dayOf(context.now(), content.timeZone) };
  const earlier = given(context.db).get(mark) ?? [];
  if (earlier.length > 0 && sharesStock(content) && !fitsShare(context, contender, earlier, win))
    return isReleased(context, prize.campaignId, mark);
  given(context.db).set(mark, [...earlier, win]);
  return true;
}

function fitsShare(context: Context, { content, enteredAt }: Contender, earlier: Win[], win: Win): boolean {
  const wins = [...earlier, win];
  const stocks = content.prizes
    .filter((prize) => isLimited(prize) && isOnOffer(prize, enteredAt ?? context.now()))
    .map((prize) =>
      stockOf(prize, prize.hasCodeFile ? countCodes(context, prize.id, 2 * wins.length) : Infinity),
    );
  const fits = (span: Span, taken: Win[]): boolean => {
    const ids = new Set(stocks.flatMap((stock) => (Number.isFinite(stock[span]) ? stock.id : [])));
    const count = taken.filter(({ prizeId }) => ids.has(prizeId)).length;
    return !ids.has(win.prizeId) || count <= shareOf(stocks, span);
  };
  const today = wins.filter(({ day }) => day === win.day);
  return fits("all", wins) && fits("day", today);
}
