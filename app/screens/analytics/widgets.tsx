import { Activity, Earth, MonitorSmartphone, Percent, UserRoundPlus, UsersRound } from "lucide-react";
import type { ReactNode } from "react";
import type { Report } from "~/domain/analytics/reports.server";
import { counted } from "~/domain/basics/text/counted";
import { formatDuration } from "~/domain/basics/text/duration";
import { asPercent, percentOf } from "~/domain/basics/text/percent";
import type { GoogleNote } from "~/domain/integrations/google/google-report.server";
import { BarList } from "~/ui/charts/bar-list";
import { Donut } from "~/ui/charts/donut";
import { TimeChart } from "~/ui/charts/time-chart";
import { chartOf, DEVICE_NAMES } from "./charts-of";
import { conversionNote, EXPLANATIONS, GOOGLE_EXPLANATIONS } from "./explanations";
import { RevenueTile } from "./revenue-tile";
import { Change, Figure, NoData, Tile } from "./tile";

/** The six tiles of a report, its revenue if it has any to tell, and after them any `children`. */
export function Widgets({
  report,
  children,
}: {
  report: Report & { google?: GoogleNote };
  children?: ReactNode;
}) {
  const { figures, before, range, series, topCountries } = report;
  const { visitors } = figures;
  const isGoogles = report.google && !report.google.fallback;
  const explanations = isGoogles ? GOOGLE_EXPLANATIONS : EXPLANATIONS;

  const change = (
    name: "visitors" | "leads" | "conversion" | "sessions" | "newVisitors" | "averageSessionMs",
  ) => (
    <Change
      now={figures[name]}
      before={before[name]}
      period={range.textBefore}
      inPoints={name === "conversion"}
    />
  );
  const chart = (metric: "visitors" | "leads" | "conversions", hasData: boolean) => {
    const data = chartOf(metric, series);
    const first = data.series.slice(0, 1);
    if (!hasData) return <NoData />;
    return (
      <div className="mt-auto pt-2">
        <TimeChart
          small
          {...data}
          series={first}
          shape={data.isPercent ? "lines" : "bars"}
          unit={range.unit}
          label={`${first[0]?.name} over time`}
        />
      </div>
    );
  };

  return (
    <div className="grid grid-cols-1 gap-4 sm:grid-cols-2 lg:grid-cols-3 print:grid-cols-2">
      <Tile title="Engagement" icon={Activity} explanation={explanations.engagement}>
        <div className="my-auto grid grid-cols-2 gap-x-4 gap-y-5">
          <Figure small name="Sessions" value={figures.sessions}>
            {change("sessions")}
          </Figure>
          <Figure small name="Average session" value={formatDuration(figures.averageSessionMs)}>
            {change("averageSessionMs")}
          </Figure>
          <Figure small name="New users" value={figures.newVisitors}>
            {change("newVisitors")}
          </Figure>
          <Figure
            small
            name="Visitors who play"
            value={asPercent(
              Math.min(100, percentOf(figures.players, (report.google?.own ?? figures).visitors)),
            )}
          />
        </div>
      </Tile>

      <Tile title="Devices" icon={MonitorSmartphone} explanation={explanations.devices}>
        {visitors === 0 ? (
          <NoData />
        ) : (
          <div className="my-auto">
            <Donut
              label="Visitors by device"
              parts={figures.devices.map(({ device, visitors: count }) => ({
                name: DEVICE_NAMES[device],
                count,
                share: asPercent(percentOf(count, visitors)),
              }))}
            />
          </div>
        )}
      </Tile>

      <Tile title="Visitors per country" icon={Earth} explanation={explanations.countries}>
        {topCountries.length === 0 ? (
          <NoData text={visitors === 0 ? undefined : "No info available"} />
        ) : (
          <>
            <BarList
              label="Visitors per country"
              rows={topCountries.map(({ name, visitors: count }) => {
                const percent = percentOf(count, visitors);
                return { label: name, note: count.toLocaleString("en"), value: asPercent(percent), percent };
              })}
            />
            {!isGoogles && <CountryCredit />}
          </>
        )}
      </Tile>

      <Tile title="Visitors" icon={UsersRound} explanation={explanations.visitors}>
        <Figure name="Visitors" value={visitors} note={`Made ${counted(figures.visits, "visit")}`}>
          {change("visitors")}
        </Figure>
        {chart("visitors", visitors > 0)}
      </Tile>

      <Tile title="Leads" icon={UserRoundPlus} explanation={explanations.leads}>
        <Figure
          name="Leads"
          value={figures.leads}
          note={`${figures.consents.toLocaleString("en")} with marketing consent`}
        >
          {change("leads")}
        </Figure>
        {chart("leads", figures.leads > 0)}
      </Tile>

      <Tile title="Conversions" icon={Percent} explanation={explanations.conversions}>
        <Figure name="Conversions" value={asPercent(figures.conversion)} note={conversionNote(figures)}>
          {change("conversion")}
        </Figure>
        {chart("conversions", figures.leads + figures.players > 0)}
      </Tile>
      {report.revenue && <RevenueTile {...report.revenue} />}
      {children}
    </div>
  );
}

/** The licence of the country database asks for this link. */
export function CountryCredit() {
  return (
    <a
      href="https://db-ip.com"
      rel="noreferrer"
      className="mt-auto block w-fit py-1 text-stone-600 text-xs underline"
    >
      IP geolocation by DB-IP
    </a>
  );
}
