import type { Context } from "~/domain/basics/context";
import { pageOf } from "~/domain/basics/paging";
import { counted } from "~/domain/basics/text/counted";
import { nameWithDoor } from "~/domain/campaigns/calendar/doors";
import type { Actor } from "~/domain/companies/access/actor";
import { countFreeCodes, hasCodeFile } from "~/domain/prizes/catalogue/codes.server";
import { currentPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import { formatValue, type ValueType } from "~/domain/prizes/catalogue/prize-terms";
import type { Tally } from "~/domain/prizes/handover/fates";
import { type Figures, prizeAccounts, totalsOf } from "~/domain/prizes/handover/prize-accounts.server";

/** One page of the prizes, and the total of all. Each figure is worded, with its notes after it. */
export function loadAccounts(context: Context, actor: Actor, campaignId: string, pageNumber: number) {
  const accounts = prizeAccounts(context, actor, campaignId);
  const totals = totalsOf(accounts);
  const current = currentPrizes(context, campaignId);
  const page = pageOf(pageNumber, accounts.length, 10);
  const rows = accounts.slice(page.offset, page.offset + page.size).map((account) => {
    const { id, handover, isRemoved } = account;
    const figures = worded(account);
    const prize = current.find((each) => each.id === id);
    const codes = prize && hasCodeFile(context, prize) ? countFreeCodes(context, prize) : Infinity;
    if (codes < (account.left ?? Infinity)) figures.left.push(`but ${counted(codes, "code")} left`);
    return { id, name: nameWithDoor(account.name, account.door), handover, isRemoved, figures };
  });
  const total = {
    id: "total",
    name: "All prizes",
    handover: null,
    isRemoved: false,
    figures: worded(totals),
  };
  return { page, rows: accounts.length > 1 ? [...rows, total] : rows, hasWins: totals.won > 0 };
}

function worded(figures: Figures) {
  const number = (count: number | null): string => count?.toLocaleString("en") ?? "Unlimited";
  const withValue = (column: keyof Tally): string[] => [
    number(figures[column]),
    ...Object.entries(figures.values).flatMap(([valueType, cents]) =>
      cents[column] > 0
        ? formatValue({ valueType: valueType as ValueType, amount: cents[column] / 100 })
        : [],
    ),
  ];
  const { stock, left, returned } = figures;
  return {
    stock: [number(stock)],
    won: withValue("won"),
    unclaimed: withValue("unclaimed"),
    claimed: withValue("claimed"),
    delivered: withValue("delivered"),
    expired: withValue("expired"),
    revoked: withValue("revoked"),
    left: [number(left), ...(returned > 0 && left !== null ? [`${number(returned)} back in stock`] : [])],
  };
}
