import type { ReactNode } from "react";
import { frameAncestors } from "~/domain/campaigns/embed/allowed-sites";
import { drawnOnce, renderPieces } from "~/games/drawn-once";
import { type Piece, textOf } from "~/platform/gzip-pieces";
import { returnOf } from "./fair/kiosk";
import { Frame, type FrameProps } from "./frame";
import { assetsOf, type OwnAssets } from "./inline-assets";
import { Metadata, type MetadataProps } from "./metadata";
import type { PageBasis } from "./page-basis";
import { pageKey } from "./page-key";

/** `pieces` are the same HTML, as far as it is compressed already. */
export type Page = { html: string; policy: string; pieces?: Piece[] };

type Options = FrameProps &
  MetadataProps &
  OwnAssets & {
    /** For a browser without scripts, as the Refresh header has it. */
    refresh?: string;
  };

/** A whole page in one reply: styles and script are inline, and allowed by their hashes. */
export function renderPage(basis: PageBasis, options: Options, children: ReactNode): Page {
  const { cssHash, scriptHash } = assetsOf(basis, options);
  const document = (
    <Document basis={basis} {...options}>
      {children}
    </Document>
  );
  const pieces = ["<!doctype html>", ...renderPieces(document, basis.token)];
  const isOursAlone = basis.isPreview || basis.forbidsEmbedding;
  const policy = [
    "default-src 'none'",
    `style-src ${cssHash}`,
    "style-src-attr 'unsafe-inline'",
    `script-src ${scriptHash}`,
    "img-src 'self' data:",
    "font-src 'self'",
    "connect-src 'self'",
    "form-action 'self'",
    "base-uri 'none'",
    `frame-ancestors ${isOursAlone ? "'self'" : frameAncestors(basis.content.allowedSites)}`,
  ].join("; ");
  const html = pieces.reduce<string>((all, piece) => all + textOf(piece), "");
  return { html, policy, pieces };
}

const Document = drawnOnce(
  ({ basis, children, ...options }: Options & { basis: PageBasis; children: ReactNode }) => {
    const { css, script } = assetsOf(basis, options);
    const refresh = basis.isKiosk ? returnOf(basis, options).refresh : options.refresh;
    return (
      <html lang={basis.content.language}>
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
          <Inline Tag="style" code={css} />
        </head>
        <body data-mails={basis.canMail ? "" : undefined}>
          <Frame basis={basis} {...options}>
            {children}
          </Frame>
          <p id="news" className="unseen" role="status" />
          <p id="offline" role="alert" hidden>
            {basis.words.offline}
          </p>
          <Inline Tag="script" code={script} />
        </body>
      </html>
    );
  },
  pageKey,
);

/** A piece of its own, since all the screens of a campaign have the same. */
const Inline = drawnOnce(
  ({ Tag, code }: { Tag: "style" | "script"; code: string }) => (
    // biome-ignore lint/security/noDangerouslySetInnerHtml: our own code, checked values, and a campaign's CSS that cannot end the element
    <Tag dangerouslySetInnerHTML={{ __html: code }} />
  ),
  ({ Tag, code }) => Tag + code,
);
