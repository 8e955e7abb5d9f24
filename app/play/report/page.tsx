// A client's report: one page without a script, in their brand, language and formats.
import type { CSSProperties } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { formatsOf } from "~/domain/analytics/client-report/formats";
import { REPORT_WORDS } from "~/domain/analytics/client-report/report-words";
import type { Summary } from "~/domain/analytics/client-report/summary.server";
import { keyFigures } from "~/domain/analytics/client-report/word-summary";
import { periodBefore } from "~/domain/analytics/range";
import { pictureUrl } from "~/domain/basics/files/pictures";
import { WORDS } from "~/domain/basics/languages/words";
import { isoDay, type Range } from "~/domain/basics/places/days";
import { textOn } from "~/domain/basics/text/colors";
import type { Page } from "../document";
import { hashSource } from "../inline-assets";
import { Owner } from "../owner";
import paper from "../paper.css?styles";
import { Breakdowns, Campaigns, OverTime } from "./cards";
import own from "./report.css?styles";

const css = paper + own;

export function reportPage(summary: Summary): Page {
  const { holder, only, now } = summary;
  const { language, color, logo } = holder;
  const words = REPORT_WORDS[language];
  const hasAny = now.visits + now.leads > 0;
  const html = renderToStaticMarkup(
    <html lang={language}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width,initial-scale=1" />
        <meta name="robots" content="noindex" />
        <link rel="icon" href={pictureUrl(logo, "icon.png") ?? "data:,"} />
        <title>{WORDS[language].labelled({ label: words.title, value: only?.name ?? holder.name })}</title>
        {/* biome-ignore lint/security/noDangerouslySetInnerHtml: our own CSS */}
        <style dangerouslySetInnerHTML={{ __html: css }} />
      </head>
      <body style={{ "--brand": color, "--on-brand": textOn(color) } as CSSProperties}>
        <Cover {...summary} />
        <main>
          <dl className="figures">
            {keyFigures(summary).map(({ label, value, before, change, trend }) => (
              <div key={label + value} className="card">
                <dt>{label}</dt>
                <dd>
                  <b>{value}</b> {change && <span data-trend={trend}>{change}</span>}
                </dd>
                {before && <dd className="quiet">{before}</dd>}
              </div>
            ))}
          </dl>
          {hasAny ? <OverTime {...summary} /> : <p className="card">{words.nothing}</p>}
          {!only && <Campaigns {...summary} />}
          <Breakdowns {...summary} />
          <p className="quiet">{words.note}</p>
        </main>
      </body>
    </html>,
  );
  const policy = `default-src 'none'; style-src ${hashSource(css)}; style-src-attr 'unsafe-inline'; img-src 'self' data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'`;
  return { html: `<!doctype html>${html}`, policy };
}

function Cover({ holder, only, range, today, before, isAdjusted }: Summary) {
  const words = REPORT_WORDS[holder.language];
  const { period } = formatsOf(holder.language);
  const campaign = holder.campaignId ? undefined : only?.id;
  const dates = ({ from, to }: Range) => ({ start: isoDay(from), end: isoDay(to) });
  const href = (query: Record<string, string>) =>
    `?${new URLSearchParams({ ...query, ...(campaign && { campaign }) })}`;
  return (
    <header>
      <div>
        <Owner logo={holder.logo} name={holder.name} />
        <h1>{only?.name ?? words.title}</h1>
        <p>{period(range)}</p>
        {before && <p className="quiet">{words.against({ period: period(periodBefore(range)) })}</p>}
        {isAdjusted && <p role="alert">{words.adjusted}</p>}
        <form className="buttons">
          {campaign && <input type="hidden" name="campaign" value={campaign} />}
          <label>
            {words.from}
            <input type="date" name="start" defaultValue={isoDay(range.from)} max={isoDay(today)} />
          </label>
          <label>
            {words.to}
            <input type="date" name="end" defaultValue={isoDay(range.to)} max={isoDay(today)} />
          </label>
          <button type="submit" className="button main">
            {words.show}
          </button>
        </form>
        <nav className="buttons">
          {[7, 30].map((days) => (
            <a key={days} href={href(dates({ from: today - days + 1, to: today }))}>
              {words.lastDays({ days })}
            </a>
          ))}
          <a href={href({})}>{words.allTime}</a>
          {campaign && <a href="?">{words.allCampaigns}</a>}
        </nav>
      </div>
    </header>
  );
}
