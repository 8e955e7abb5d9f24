import { type Page, renderPage } from "./document";
import type { PageBasis } from "./page-basis";

/** `button` posts to the page's own address. */
type Notice = { title: string; text: string; link?: { href: string; label: string }; button?: string };

/** One card in the campaign's dress, without its game. */
export function noticePage(basis: PageBasis, { title, text, link, button }: Notice): Page {
  return renderPage(
    basis,
    { screen: "alone", title },
    <div className="panel" tabIndex={-1}>
      <h1 className="unseen">{basis.content.name}</h1>
      <div className="card">
        <h2 data-news>{title}</h2>
        <p className="quiet">{text}</p>
        {button && (
          <form method="post">
            <button type="submit" className="button">
              {button}
            </button>
          </form>
        )}
        {link && (
          <a className="button" href={link.href}>
            {link.label}
          </a>
        )}
      </div>
    </div>,
  );
}
