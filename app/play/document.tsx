import { createHash } from "node:crypto";
import type { ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { frameAncestors } from "~/domain/campaigns/embed/allowed-sites";
import { boardOf } from "~/games/boards";
import copyCss from "./awards/copy-code.css?styles";
import copyScript from "./awards/copy-code.ts?script";
import inFrameScript from "./embed/in-frame.ts?script";
import { returnOf } from "./fair/kiosk";
import kioskCss from "./fair/kiosk.css?styles";
import kioskScript from "./fair/return-to-start.ts?script";
import { Frame, type FrameProps } from "./frame";
import { stylesOf } from "./look/look-css";
import { Metadata, type MetadataProps } from "./metadata";
import type { PageBasis } from "./page-basis";
import pageScript from "./script.ts?script";

const COPY_BUTTON = { css: copyCss, script: copyScript };

export type Page = { html: string; policy: string };

type Options = FrameProps &
  MetadataProps & {
    css?: string;
    /** In place of the game's. */
    script?: string;
    /** For a browser without scripts, as the Refresh header has it. */
    refresh?: string;
  };

/** A whole page in one reply: styles and script are inline, and allowed by their hashes. */
export function renderPage(basis: PageBasis, options: Options, children: ReactNode): Page {
  const { content, words, isKiosk } = basis;
  const board = boardOf(content.gameId);
  const copy = content.prizes.some(({ handover }) => handover === "online") ? COPY_BUTTON : undefined;
  const css = stylesOf(content, (options.css ?? "") + (isKiosk ? kioskCss : "") + (copy?.css ?? ""));
  const script =
    options.script ??
    pageScript + (isKiosk ? kioskScript : inFrameScript) + (board.script ?? "") + (copy?.script ?? "");
  const refresh = isKiosk ? returnOf(basis, options).refresh : options.refresh;
  const html = renderToStaticMarkup(
    <html lang={content.language}>
      <head>
        <meta charSet="utf-8" />
        {/* Outranks a proxy's no-referrer, under which plain form posts would have `Origin: null`. */}
        <meta name="referrer" content="same-origin" />
        <meta name="viewport" content="width=device-width,initial-scale=1" />
        {/* Half a page, painted while the rest arrives, would jump once it is centred. */}
        <link rel="expect" href="#news" {...{ blocking: "render" }} />
        {refresh && (
          <noscript>
            <meta httpEquiv="refresh" content={refresh} />
          </noscript>
        )}
        <Metadata basis={basis} {...options} />
        {/* biome-ignore lint/security/noDangerouslySetInnerHtml: our own CSS, checked values, and a campaign's CSS that cannot end the element */}
        <style dangerouslySetInnerHTML={{ __html: css }} />
      </head>
      <body data-mails={basis.canMail ? "" : undefined}>
        <Frame basis={basis} {...options}>
          {children}
        </Frame>
        <p id="news" className="unseen" role="status" />
        <p id="offline" role="alert" hidden>
          {words.offline}
        </p>
        {/* biome-ignore lint/security/noDangerouslySetInnerHtml: our own script */}
        <script dangerouslySetInnerHTML={{ __html: script }} />
      </body>
    </html>,
  );
  const policy = [
    "default-src 'none'",
    `style-src ${hashSource(css)}`,
    "style-src-attr 'unsafe-inline'",
    `script-src ${hashSource(script)}`,
    "img-src 'self' data:",
    "font-src 'self'",
    "connect-src 'self'",
    "form-action 'self'",
    "base-uri 'none'",
    `frame-ancestors ${basis.isPreview || basis.forbidsEmbedding ? "'self'" : frameAncestors(content.allowedSites)}`,
  ].join("; ");
  return { html: `<!doctype html>${html}`, policy };
}

export function hashSource(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}
