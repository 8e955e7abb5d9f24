import type { ReactNode } from "react";
import { formatsOf } from "~/domain/analytics/client-report/formats";
import type { BarList } from "~/domain/analytics/client-report/game-figures.server";
import { REPORT_WORDS } from "~/domain/analytics/client-report/report-words";
import { daysOf, type Summary } from "~/domain/analytics/client-report/summary.server";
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

export function Breakdowns({ holder: { language }, now, branches, game }: Summary) {
  const words = REPORT_WORDS[language];
  const { count } = formatsOf(language);
  const sourceNames = new Map(Object.entries(words.source));
  const bars = (title: string, all: [name: string, value: number][], foot?: ReactNode) => {
    const sorted = all.filter(([, value]) => value > 0).sort((a, b) => b[1] - a[1]);
    const rest = sorted.slice(MAX_BARS).reduce((sum, [, value]) => sum + value, 0);
    return inOrder(
      title,
      [...sorted.slice(0, MAX_BARS), ...(rest ? [["…", rest] as [string, number]] : [])],
      foot,
    );
  };
  const inOrder = (title: string, all: [name: string, value: number][], foot?: ReactNode) => {
    const most = Math.max(0, ...all.map(([, value]) => value));
    const rows = all.map(([label, value]) => ({ label, value: count(value), percent: (100 * value) / most }));
    return most > 0 && <Bars title={title} rows={rows} foot={foot} />;
  };
  return (
    <div className="breakdowns">
      {inOrder(words.funnel.title, [
        [words.funnel.visits, now.visits],
        [words.funnel.starts, now.starts],
        [words.funnel.finishes, now.finishes],
        [words.figure.leads, now.leads],
      ])}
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
        <a className="quiet" href="https://db-ip.com" rel="noreferrer">
          {words.geolocation}
        </a>,
      )}
      {bars(
        words.branches,
        branches.map(({ name, redeemed }) => [name, redeemed]),
      )}
      {game.map((list, i) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two questions can read the same
        <Bars key={i} {...list} />
      ))}
    </div>
  );
}

function Bars({ title, rows, foot }: BarList & { foot?: ReactNode }) {
  if (rows.length === 0) return null;
  return (
    <section className="card">
      <h2>{title}</h2>
      <ul className="bars">
        {rows.map(({ label, value, percent }) => (
          <li key={label}>
            <span>{label}</span> <b>{value}</b>
            {percent !== undefined && <i style={{ width: `${percent}%` }} />}
          </li>
        ))}
      </ul>
      {foot}
    </section>
  );
}
