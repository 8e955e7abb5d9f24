import type { CSSProperties, ReactNode } from "react";
import { initials, pictureUrl, srcSetOf } from "~/domain/basics/files/pictures";
import { LANGUAGES } from "~/domain/basics/languages/languages";
import { breakable } from "~/domain/basics/text/hyphenate.server";
import { isPlain } from "~/domain/campaigns/choices";
import { KioskBar } from "./fair/kiosk";
import { KeyVisual } from "./look/key-visual";
import { LEGAL_PAGES, legalUrl, type PageBasis } from "./page-basis";
import { PREVIEW_WORDS } from "./preview-words";

export type FrameProps = {
  screen: "start" | "form" | "board" | "result" | "closed" | "alone" | "wall";
  /** The start screen holds the form. */
  asks?: boolean;
  /** The screen holds a calendar's doors, and the key visual lies behind them. */
  isCalendar?: boolean;
  /** Set while the game's ending plays: the panel waits this long. */
  revealSeconds?: number;
  /** An embed tells its host page of this, and so of a player who returns only once. */
  isNewLead?: boolean;
  /** A kiosk gives a winner more time. */
  hasWon?: boolean;
  /** The sections under the game. */
  under?: ReactNode;
};

/** The brand above a screen, and the links below it. */
export function Frame({
  basis,
  screen,
  asks,
  isCalendar,
  revealSeconds,
  isNewLead,
  hasWon,
  under,
  children,
}: FrameProps & { basis: PageBasis; children: ReactNode }) {
  const { content, words, isPreview } = basis;
  const logo = pictureUrl(content.brand.logo, "small.webp");
  const isRevealing = revealSeconds !== undefined;
  return (
    <div
      id="play"
      data-screen={screen}
      data-entered={isNewLead ? "" : undefined}
      className={`on-${screen}${asks ? " asks" : ""}${isRevealing ? " reveals" : ""}`}
      style={isRevealing ? ({ "--reveal": `${revealSeconds}s` } as CSSProperties) : undefined}
    >
      <div className="decor" />
      <header>
        {isPreview && (
          <p className="ribbon" lang={basis.reader}>
            {PREVIEW_WORDS[basis.reader].ribbon}
          </p>
        )}
        {!isPreview && content.isSample && <p className="ribbon">{words.sampleData}</p>}
        <div className={content.sponsor.length > 24 ? "brand long" : "brand"}>
          {logo ? (
            <img
              src={logo}
              srcSet={srcSetOf(content.brand.logo, "medium.webp")}
              sizes="200px"
              alt={content.sponsor}
            />
          ) : (
            <>
              <b aria-hidden="true">{initials(content.sponsor)}</b>
              {breakable(content.sponsor, content.language)}
            </>
          )}
        </div>
      </header>
      {isPlain(content) && !isCalendar && <KeyVisual look={content.look} />}
      <main className={isCalendar ? "alone calendar" : screen === "alone" ? "alone" : undefined}>
        {children}
      </main>
      {under}
      <footer>
        {!basis.token && screen !== "alone" && <LanguageLinks basis={basis} />}
        <Connect basis={basis} />
        <ul className="links">
          {LEGAL_PAGES.map((page) => (
            <li key={page}>
              <a
                href={legalUrl(basis, page)}
                target={basis.token && screen !== "alone" ? "_blank" : undefined}
              >
                {words.legal[page]}
              </a>
            </li>
          ))}
        </ul>
      </footer>
      {basis.isKiosk && <KioskBar {...{ basis, screen, hasWon, revealSeconds }} />}
    </div>
  );
}

function LanguageLinks({ basis: { languages, content, words } }: { basis: PageBasis }) {
  if (languages.length === 1) return null;
  return (
    <nav className="languages" aria-label={words.language}>
      {languages.map((language) => (
        <a
          key={language}
          href={`?lang=${language}`}
          lang={language}
          hrefLang={language}
          aria-current={language === content.language || undefined}
        >
          {LANGUAGES[language]}
        </a>
      ))}
    </nav>
  );
}

function Connect({ basis }: { basis: PageBasis }) {
  const { social, imprint } = basis.content;
  const links = [
    ...[
      { label: "Instagram", href: social.instagram },
      { label: "Facebook", href: social.facebook },
      { label: "X", href: social.twitter },
    ].filter((link) => link.href),
    ...(imprint.showInConnectSection ? contactLinks(basis) : []),
  ];
  if (links.length === 0) return null;
  return (
    <ul className="links">
      {links.map(({ label, href }) => (
        <li key={label}>
          <a href={href} target="_blank" rel="noreferrer">
            {label}
          </a>
        </li>
      ))}
    </ul>
  );
}

export function contactLinks({ content: { imprint } }: PageBasis) {
  return [
    { label: imprint.legalWebsite.replace(/^https?:\/\/|\/$/g, ""), href: imprint.legalWebsite },
    {
      label: imprint.legalEmail,
      href: `mailto:${encodeURIComponent(imprint.legalEmail).replace("%40", "@")}`,
    },
    { label: imprint.legalPhone, href: `tel:${imprint.legalPhone.replace(/\(0\)|[^+\d]/g, "")}` },
  ].filter((link) => link.label);
}
