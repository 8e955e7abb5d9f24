// The proof book's one page. Its frames and its legal texts come from the visitors' own renderers.
import type { CSSProperties } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { pictureUrl } from "~/domain/basics/files/pictures";
import { LANGUAGES, type Language, offeredLanguages } from "~/domain/basics/languages/languages";
import { longDate } from "~/domain/basics/languages/long-date";
import { WORDS } from "~/domain/basics/languages/words";
import { textOn } from "~/domain/basics/text/colors";
import { CHANGE_WORDS } from "~/domain/builder/changes/change-words";
import { USUAL_ENTRIES } from "~/domain/builder/rehearsal/usual-rehearsal.server";
import { contentTexts } from "~/domain/campaigns/own-texts";
import { revisionNumber } from "~/domain/campaigns/revisions.server";
import { localize } from "~/domain/campaigns/translate";
import { prizeTerms } from "~/domain/prizes/catalogue/public-terms";
import type { Page } from "../document";
import { hashSource } from "../inline-assets";
import { LegalText } from "../legal-pages";
import { Owner } from "../owner";
import { LEGAL_PAGES } from "../page-basis";
import paper from "../paper.css?styles";
import { SCREEN_HEIGHT } from "./as-still";
import script from "./fit-frames.ts?script";
import { kioskSheets } from "./kiosk-sheets.server";
import { laterSheets, tillSheets } from "./later-sheets.server";
import { linkSheets } from "./link-sheets.server";
import { troubleMessages } from "./messages";
import own from "./proof.css?styles";
import { basisIn, type Proof, type Sheet, screenSheets } from "./sheets.server";
import { sideSheets } from "./side-sheets.server";
import { AnswerForm, type Answering, Standing, WhatDiffers } from "./sign-off";
import { unofferedSheets } from "./unoffered-sheets.server";
import { mailSheets, prizeSheets } from "./winner-sheets.server";
import { PROOF_WORDS } from "./words";

const css = paper + own;

export type Book = Proof & {
  /** The book's own path. */
  base: string;
  hasPending: boolean;
  signOff: Parameters<typeof Standing>[0]["signOff"];
  /** How many won each prize in the rehearsal, by its id. */
  winners: Record<string, number>;
  /** Only the client's link has the form. */
  answering?: Answering;
};

export const sheetGroups = (proof: Proof, language: Language) => ({
  screens: [
    ...screenSheets(proof, language),
    ...unofferedSheets(proof, language),
    ...kioskSheets(proof, language),
    ...sideSheets(proof, language),
  ],
  prizePages: prizeSheets(proof, language),
  mails: mailSheets(proof, language),
  laterPages: laterSheets(proof, language),
  till: tillSheets(proof, language),
  linkPages: linkSheets(proof, language),
});

export function bookPage(book: Book): Page {
  const { stage, reader, signOff, answering, campaign } = book;
  const content = localize(stage.content, reader);
  const words = PROOF_WORDS[reader];
  const { primaryColor, logo } = content.brand;
  const colours = { "--brand": primaryColor, "--on-brand": textOn(primaryColor) } as CSSProperties;
  const form = answering && <AnswerForm {...answering} content={content} revision={campaign.revisionId} />;
  const html = renderToStaticMarkup(
    <html lang={reader}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width,initial-scale=1" />
        <meta name="referrer" content="same-origin" />
        <meta name="robots" content="noindex" />
        <link rel="icon" href={pictureUrl(logo, "icon.png") ?? "data:,"} />
        <title>{WORDS[reader].labelled({ label: words.title, value: content.name })}</title>
        {/* biome-ignore lint/security/noDangerouslySetInnerHtml: our own CSS */}
        <style dangerouslySetInnerHTML={{ __html: css }} />
      </head>
      <body style={colours}>
        <Cover {...book} />
        <main>
          <WhatDiffers {...book} content={content} signOff={signOff} />
          <Prizes {...book} />
          {offeredLanguages(stage.content).map((language) => (
            <InLanguage key={language} book={book} language={language} />
          ))}
          {form}
        </main>
        {/* biome-ignore lint/security/noDangerouslySetInnerHtml: our own script */}
        <script dangerouslySetInnerHTML={{ __html: script }} />
      </body>
    </html>,
  );
  const policy = `default-src 'none'; style-src ${hashSource(css)}; style-src-attr 'unsafe-inline'; script-src ${hashSource(script)}; img-src 'self' data:; frame-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'`;
  return { html: `<!doctype html>${html}`, policy };
}

function Cover({ context, stage, campaign, reader, playBase, hasPending, signOff, answering }: Book) {
  const content = localize(stage.content, reader);
  const words = PROOF_WORDS[reader];
  const languages = offeredLanguages(stage.content);
  const facts = [
    words.title,
    words.revision({ number: revisionNumber(context, campaign.revisionId ?? 0) }),
    hasPending && words.pending,
  ];
  return (
    <header>
      <div>
        <Owner logo={content.brand.logo} name={content.sponsor} />
        <h1>{content.name}</h1>
        <p>{`${longDate(content, content.startsAt)} – ${longDate(content, content.endsAt)}`}</p>
        <p className="quiet">{`${facts.filter(Boolean).join(" · ")}. ${words.samples}`}</p>
        <Standing content={content} signOff={signOff} />
        <nav className="buttons">
          {answering && (
            <a className="button main" href="#answer">
              {words.toAnswer}
            </a>
          )}
          <a className="button" href={playBase} target="_blank" rel="noopener">
            {words.play}
          </a>
          <button type="button" id="print" className="button" hidden>
            {words.print}
          </button>
          {languages.length > 1 &&
            languages.map((language) => (
              <a key={language} href={`#${language}`} lang={language}>
                {LANGUAGES[language]}
              </a>
            ))}
        </nav>
      </div>
    </header>
  );
}

function Prizes({ stage, reader, winners }: Book) {
  const content = localize(stage.content, reader);
  if (content.prizes.length === 0) return null;
  return (
    <section className="card">
      <h2>{CHANGE_WORDS[reader].parts.prizes}</h2>
      <ul className="prizes">
        {content.prizes.map((prize) => (
          <li key={prize.id}>
            <img src={pictureUrl(prize.image, "small.webp")} alt="" />
            <div>
              <b>{prize.name}</b>
              <p>{prizeTerms(content, prize, (instant) => longDate(content, instant)).join(" · ")}</p>
              {prize.id in winners && (
                <p className="quiet">
                  {PROOF_WORDS[reader].rehearsal({ entries: USUAL_ENTRIES, won: winners[prize.id] ?? 0 })}
                </p>
              )}
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

function InLanguage({ book, language }: { book: Book; language: Language }) {
  const words = PROOF_WORDS[book.reader];
  const { screens, prizePages, mails, laterPages, till, linkPages } = sheetGroups(book, language);
  // The terms name the prizes of all doors only on the last day.
  const basis = basisIn(book, language, book.stage.content.endsAt);
  const group = (title: string, sheets: Sheet[]) =>
    sheets.length > 0 && (
      <>
        <h3>{title}</h3>
        <div className="sheets">
          {sheets.map(({ id, title, pdf }) => (
            <figure key={id}>
              <figcaption>{title}</figcaption>
              <div>
                <iframe
                  src={`${book.base}/sheet/${language}/${id}`}
                  title={`${title} (${LANGUAGES[language]})`}
                  height={SCREEN_HEIGHT}
                  loading="lazy"
                  sandbox="allow-same-origin"
                />
                {pdf && <a href={`${book.base}/sheet/${language}/${id}?pdf`}>{pdf.title}</a>}
              </div>
            </figure>
          ))}
        </div>
      </>
    );
  return (
    <section id={language} className="language">
      <h2 lang={language}>{LANGUAGES[language]}</h2>
      {group(words.screens, screens)}
      <Texts book={book} language={language} />
      <section className="card">
        <h3>{words.messages}</h3>
        <ul className="messages" lang={language}>
          {troubleMessages(basis.content).map((text) => (
            <li key={text}>{text}</li>
          ))}
        </ul>
      </section>
      {group(words.prizePages, prizePages)}
      {group(words.mails, mails)}
      {group(words.laterPages, laterPages)}
      {group(words.till, till)}
      {group(words.linkPages, linkPages)}
      {LEGAL_PAGES.map((page) => (
        <section key={page} className="card legal" lang={language}>
          <h3>{basis.words.legal[page]}</h3>
          <LegalText basis={basis} page={page} />
        </section>
      ))}
    </section>
  );
}

/** Also those that no one screen shows: options, explanations, and what a shared link says. */
function Texts({ book: { stage, reader }, language }: { book: Book; language: Language }) {
  const words = PROOF_WORDS[reader];
  const texts = contentTexts(localize(stage.content, language)).filter(({ group }) =>
    ["Game", "Doors", "Form", "Sharing"].includes(group),
  );
  if (texts.length === 0) return null;
  // A label begins with what its text belongs to, as "Question 2: answer 1" does.
  const subjectOf = (i: number) => texts[i]?.label.replace(/[:,] [^:,]*$/, "");
  return (
    <section className="card">
      <h3>{words.texts}</h3>
      <ul className="texts" lang={language}>
        {texts.map(({ id, text, isRight }, i) => (
          <li key={id} className={subjectOf(i) === subjectOf(i - 1) ? undefined : "first"}>
            {text} {isRight && <b lang={reader}>✓ {words.right}</b>}
          </li>
        ))}
      </ul>
    </section>
  );
}
