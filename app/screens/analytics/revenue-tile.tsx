import { ShoppingBag } from "lucide-react";
import type { Revenue } from "~/domain/analytics/revenue.server";
import { formatMoney } from "~/domain/basics/text/money";
import { sourceName } from "~/domain/leads/origin";
import { shortened } from "~/ui/charts/bar-list";
import { EXPLANATIONS } from "./explanations";
import { Figure, NoData, Tile } from "./tile";

const MAX_ROWS = 6;

const moneyOr = (amount: number | null, currency: string): string =>
  amount === null ? "–" : formatMoney(amount, currency);

export function RevenueTile({ currencies, sources }: Revenue) {
  return (
    <Tile
      id="revenue"
      title="Revenue"
      icon={ShoppingBag}
      explanation={EXPLANATIONS.revenue}
      className="col-span-full"
    >
      {currencies.length === 0 && <NoData text="No orders in this period" />}
      {currencies.map(({ currency, orders, revenue, perLead }, i) => (
        <div
          key={currency}
          className={`grid grid-cols-1 gap-x-14 gap-y-4 lg:grid-cols-3 ${i > 0 ? "mt-2 border-line border-t pt-5" : ""}`}
        >
          <div className="space-y-4">
            <Figure
              name={`Revenue in ${currency}`}
              value={formatMoney(revenue, currency)}
              note={currencies.length > 1 ? `In ${currency}, less refunds` : "Less refunds"}
            />
            <div className="grid grid-cols-2 gap-4">
              <Figure small name="Orders" value={orders} />
              <Figure small name="For each lead" value={moneyOr(perLead, currency)} />
            </div>
          </div>
          <BySource currency={currency} sources={sources.filter((each) => each.currency === currency)} />
        </div>
      ))}
    </Tile>
  );
}

function BySource({ currency, sources }: { currency: string; sources: Revenue["sources"] }) {
  const rest = sources.length > MAX_ROWS ? sources.slice(MAX_ROWS - 1) : [];
  const total = (name: "orders" | "revenue"): number => rest.reduce((sum, each) => sum + each[name], 0);
  const rows = [
    ...sources.slice(0, sources.length - rest.length).map((each) => ({
      ...each,
      name: each.source === null ? "Unknown (shared code)" : sourceName(each.source),
    })),
    ...(rest.length > 0
      ? [{ name: `${rest.length} more`, orders: total("orders"), revenue: total("revenue"), perLead: null }]
      : []),
  ];
  return (
    <table
      aria-label={`Revenue in ${currency} by source`}
      className="w-full self-start text-right text-sm tabular-nums sm:table-fixed lg:col-span-2"
    >
      <thead className="text-stone-600">
        <tr className="*:pb-1.5 *:font-semibold">
          <th scope="col" className="text-left sm:w-2/5">
            Source
          </th>
          <th scope="col" className="pl-2">
            Orders
          </th>
          <th scope="col" className="pl-2 max-sm:hidden">
            For each lead
          </th>
          <th scope="col" className="pl-2">
            Revenue
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, orders, revenue, perLead }) => (
          <tr key={name} className="border-line border-t *:py-2">
            <th scope="row" title={name} className="wrap-anywhere text-left font-medium text-stone-800">
              {shortened(name)}
            </th>
            <td className="pl-2 text-stone-600">{orders.toLocaleString("en")}</td>
            <td className="pl-2 text-stone-600 max-sm:hidden">{moneyOr(perLead, currency)}</td>
            <td className="pl-2 font-bold text-stone-900">
              {formatMoney(revenue, currency)}
              {perLead !== null && (
                <span className="block whitespace-nowrap font-normal text-stone-600 text-xs sm:hidden">
                  {formatMoney(perLead, currency)} a lead
                </span>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
