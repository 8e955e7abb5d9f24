import type { ReactNode } from "react";
import { REPORT_WORDS } from "~/domain/analytics/client-report/report-words";
import { daysOf, type Summary } from "~/domain/analytics/client-report/summary.server";
import { formatsOf } from "~/domain/analytics/client-report/word-summary";
import { unitOf } from "~/domain/analytics/range";
import { WORDS } from "~/domain/basics/languages/words";
import { countryName } from "~/domain/basics/places/countries";
import { isoDay } from "~/domain/basics/places/days";

const MAX_BARS = 8;
const COLUMNS = ["visitors", "leads", "conversion", "wins"] as const;

export function OverTime({ holder: { language }, range, series }: Summary) {
  const { count } = formatsOf(language);
  const unit = unitOf(range);
  const date = new Intl.DateTimeFormat(WORDS[language].locale, {
    timeZone: "UTC",
    month: "short",
    ...(unit === "Days" ? { day: "numeric" } : { year: "numeric" }),
  });
  const most = Math.max(1, ...series.map(({ leads }) => leads));
  const peak = series.find(({ leads }) => leads === most);
  return (
    <section className="card">
      <h2>{REPORT_WORDS[language].overTime}</h2>
      <ol className="columns">
        {series.map((point) => (
          <li key={point.key} className={point === peak ? "peak" : undefined}>
            <span>{unit === "Hours" ? point.label : date.format(Date.parse(point.key))}</span>
            <i style={{ height: `${(100 * point.leads) / most}%` }} />
            <b>{count(point.leads)}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Campaigns({ holder: { language }, range, rows }: Summary) {
  const words = REPORT_WORDS[language];
  const { count, percent, period } = formatsOf(language);
  if (rows.length === 0) return null;
  return (
    <section className="card">
      <h2>{words.campaigns}</h2>
      <ul className="campaigns">
        {rows.map(({ campaign, figures }) => (
          <li key={campaign.id}>
            <p>
              <a href={`?campaign=${campaign.id}&start=${isoDay(range.from)}&end=${isoDay(range.to)}`}>
                {campaign.name}
              </a>
              <span className="quiet">{period(daysOf(campaign))}</span>
            </p>
            <dl>
              {COLUMNS.map((name) => (
                <div key={name}>
                  <dt className="quiet">{words.figure[name]}</dt>
                  <dd>{(name === "conversion" ? percent : count)(figures[name])}</dd>
                </div>
              ))}
            </dl>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Breakdowns({ holder: { language }, now, branches }: Summary) {
  const words = REPORT_WORDS[language];
  const { count } = formatsOf(language);
  const sourceNames = new Map(Object.entries(words.source));
  const bars = (title: string, all: [name: string, value: number][], foot?: ReactNode) => {
    const sorted = all.filter(([, value]) => value > 0).sort((a, b) => b[1] - a[1]);
    const rest = sorted.slice(MAX_BARS).reduce((sum, [, value]) => sum + value, 0);
    const rows: typeof all = [
      ...sorted.slice(0, MAX_BARS),
      ...(rest ? [["…", rest] as [string, number]] : []),
    ];
    const most = Math.max(...rows.map(([, value]) => value));
    if (rows.length === 0) return null;
    return (
      <section className="card">
        <h2>{title}</h2>
        <ul className="bars">
          {rows.map(([name, value]) => (
            <li key={name}>
              <span>{name}</span> <b>{count(value)}</b>
              <i style={{ width: `${(100 * value) / most}%` }} />
            </li>
          ))}
        </ul>
        {foot}
      </section>
    );
  };
  return (
    <div className="breakdowns">
      {bars(
        words.sources,
        now.sources.map(({ source, leads }) => [sourceNames.get(source) ?? source, leads]),
      )}
      {bars(
        words.devices,
        now.devices.map(({ device, visitors }) => [words.device[device], visitors]),
      )}
      {bars(
        words.countries,
        now.countries
          .filter(({ code }) => code)
          .map(({ code, visitors }) => [countryName(code, language), visitors]),
        // The licence of the country database asks for this link.
        <a className="quiet" href="https://db-ip.com" rel="noreferrer" lang="en">
          IP geolocation by DB-IP
        </a>,
      )}
      {bars(
        words.branches,
        branches.map(({ name, redeemed }) => [name, redeemed]),
      )}
    </div>
  );
}
