import type { Context } from "~/domain/basics/context";
import { type Range, startOfDay } from "~/domain/basics/places/days";
import { groupOf } from "~/domain/leads/source-groups.server";
import { figuresOf } from "./figures";
import { type Counted, cellsOf } from "./read-totals.server";

/** Amounts are in the currency's smallest unit, less refunds. `perLead` is null if the campaigns that sell in it had no lead in the period. */
export type Earnings = { currency: string; orders: number; revenue: number; perLead: number | null };

/** The largest first. Currencies are never added up. The source of an order with a shared code is null. */
export type Revenue = { currencies: Earnings[]; sources: (Earnings & { source: string | null })[] };

type Row = { currency: string; source: string | null; orders: number; revenue: number };

// The campaigns with orders in a currency, or with null in any. A shop that has had no order yet counts for each.
const SELLING = `select counted.value ->> 'id' from json_each(@periods) as counted
  where exists (select 1 from orders
      where campaign_id = counted.value ->> 'id' and currency = ifnull(@currency, currency))
    or (not exists (select 1 from orders where campaign_id = counted.value ->> 'id')
      and exists (select 1 from integrations join shop_pools on integration_id = integrations.id
        where campaign_id = counted.value ->> 'id'))`;

// An order with the codes of two campaigns is one order. One that was refunded in full is none.
const SUMS = `select currency, source, count(*) as orders, sum(revenue) as revenue from (
    select currency, max(source) as source, min(amount - refunded) as revenue
    from json_each(?) as counted cross join orders
    where campaign_id = counted.value ->> 'id'
      and ordered_at >= counted.value ->> 'from' and ordered_at < counted.value ->> 'until'
      and (refunded < amount or amount = 0)
    group by shop, reference, currency, amount)
  group by currency, source`;

/** By the day of the order. Null if these campaigns have never had an order, and take no codes from a shop. */
export function revenueOver({ db }: Context, counted: Counted[], range: Range): Revenue | null {
  const periods = JSON.stringify(
    counted.map(({ id, timeZone }) => ({
      id,
      from: startOfDay(range.from, timeZone),
      until: startOfDay(range.to + 1, timeZone),
    })),
  );
  const selling = db.$client.prepare<{ periods: string; currency: string | null }, string>(SELLING).pluck();
  if (!selling.get({ periods, currency: null })) return null;
  const rows = db.$client
    .prepare<[string], Row>(SUMS)
    .all(periods)
    .map((row) => ({ ...row, source: row.source && groupOf(row.source) }));
  const figures = new Map(
    [...new Set(rows.map((row) => row.currency))].map((currency) => [
      currency,
      figuresOf(selling.all({ periods, currency }).flatMap((id) => cellsOf(db, id, range, ["leads"]))),
    ]),
  );
  const leadsOf = ({ currency, source }: Row) =>
    figures.get(currency)?.sources.find((each) => each.source === source)?.leads ?? 0;
  const currencies = sumBy(
    rows,
    (row) => row.currency,
    (row) => figures.get(row.currency)?.leads ?? 0,
  );
  const rankOf = (row: Row) => currencies.findIndex(({ currency }) => currency === row.currency);
  return {
    currencies: currencies.map(({ source, ...earnings }) => earnings),
    sources: sumBy(rows, (row) => `${row.currency} ${row.source ?? ""}`, leadsOf).sort(
      (a, b) => rankOf(a) - rankOf(b),
    ),
  };
}

function sumBy(rows: Row[], keyOf: (row: Row) => string, leadsOf: (row: Row) => number) {
  const sums = new Map<string, Row>();
  for (const row of rows) {
    const { orders = 0, revenue = 0 } = sums.get(keyOf(row)) ?? {};
    sums.set(keyOf(row), { ...row, orders: orders + row.orders, revenue: revenue + row.revenue });
  }
  return [...sums.values()]
    .map((sum) => {
      const leads = leadsOf(sum);
      return { ...sum, perLead: leads > 0 ? Math.round(sum.revenue / leads) : null };
    })
    .sort((a, b) => b.revenue - a.revenue);
}
