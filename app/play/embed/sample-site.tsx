import { renderToStaticMarkup } from "react-dom/server";
import { type Embeddable, scriptAttributes } from "~/domain/campaigns/embed/snippets";
import { describeTrigger, type Trigger } from "~/domain/campaigns/embed/triggers";
import type { Page } from "../document";
import { hashSource } from "../inline-assets";
import css from "./sample-site.css?styles";

const SHELVES = ["New this week", "Favourites", "Gifts", "Last chance"];

/** Stands in for the brand's own site. Its button replaces the element that a click trigger names. */
export function sampleSite(campaign: Embeddable & { id: string }, trigger: Trigger): Page {
  const attributes = {
    ...scriptAttributes(campaign, trigger),
    "data-selector": "#open-game",
    "data-paths": "",
    "data-devices": "",
    "data-quiet-days": "0",
    "data-preview": campaign.id,
  };
  const html = renderToStaticMarkup(
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width,initial-scale=1" />
        <link rel="icon" href="/favicon.svg" />
        <title>{`${campaign.name} on a sample site`}</title>
        {/* biome-ignore lint/security/noDangerouslySetInnerHtml: our own CSS */}
        <style dangerouslySetInnerHTML={{ __html: css }} />
      </head>
      <body>
        <header>
          <b>Sample site</b>
          <a href={`/campaigns/${campaign.id}/publishing#embed`}>Back to Publishing</a>
        </header>
        <main>
          <div className="hero">
            <h1>Imagine your site here</h1>
            <p>{describeTrigger(trigger)} Nothing is saved, and a reload starts afresh.</p>
            <noscript>
              <p>The script tag needs JavaScript, which is off in this browser.</p>
            </noscript>
            <button type="button" id="open-game">
              Open the game
            </button>
          </div>
          {SHELVES.map((shelf) => (
            <section key={shelf}>
              <h2>{shelf}</h2>
              <i />
              <i />
              <i />
            </section>
          ))}
        </main>
        <script src="/embed.js" async {...attributes} />
      </body>
    </html>,
  );
  const policy = `default-src 'self'; style-src ${hashSource(css)}; base-uri 'none'; frame-ancestors 'none'`;
  return { html: `<!doctype html>${html}`, policy };
}
