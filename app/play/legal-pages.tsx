import { Fragment } from "react";
import { attachmentUrl, pictureUrl } from "~/domain/basics/files/pictures";
import type { OfferedPrize } from "~/domain/basics/offered-prize";
import { countryName } from "~/domain/basics/places/countries";
import { breakable } from "~/domain/basics/text/hyphenate.server";
import { renderHtml } from "~/domain/basics/text/rich-text.server";
import { entryTerms } from "~/domain/leads/entry-terms";
import { fairPlayTerms } from "~/domain/leads/fair-play-terms";
import { FAIR_PLAY_WORDS } from "~/domain/leads/fair-play-words";
import { prizeTerms, winLimitTerms } from "~/domain/prizes/catalogue/public-terms";
import { drawnOnce } from "~/games/drawn-once";
import { fitted } from "~/games/fitted";
import { type Page, renderPage } from "./document";
import { contactLinks } from "./frame";
import css from "./legal.css?styles";
import { dateIn, gameUrl, type LegalPage, type PageBasis } from "./page-basis";
import { idOf } from "./page-key";
import { truthful } from "./policy-truth";

export function legalPage(basis: PageBasis, page: LegalPage): Page {
  const { words, content } = basis;
  const picture = pictureUrl(content.policy.policyBackground, "medium.webp");
  return renderPage(
    basis,
    { screen: "alone", title: words.legal[page], css },
    <article className="card document">
      {picture && <img src={picture} alt="" />}
      <h1 {...fitted(words.legal[page], basis.content.language)} />
      <LegalText basis={basis} page={page} />
      <p>
        <a href={gameUrl(basis)}>{words.backToGame}</a>
      </p>
    </article>,
  );
}

export function LegalText({ basis, page }: { basis: PageBasis; page: LegalPage }) {
  if (page === "imprint") return <Imprint basis={basis} />;
  return (
    <>
      <Facts basis={basis} withRules={page === "terms"} />
      <Policy basis={basis} page={page} />
    </>
  );
}

function Policy({ basis, page }: { basis: PageBasis; page: "terms" | "privacy" }) {
  const { policy } = basis.content;
  if (policy.policySource === "text") {
    const text = truthful(basis.content, policy[`${page}Text`]);
    // biome-ignore lint/security/noDangerouslySetInnerHtml: Markdown rendered with raw HTML off
    return <div className="prose" dangerouslySetInnerHTML={{ __html: renderHtml(text) }} />;
  }
  const attachment = policy[`${page}Attachment`];
  if (!attachment) return null;
  return (
    <a className="button" href={attachmentUrl(attachment)} target="_blank" rel="noopener">
      {basis.words.legal.openPdf}
    </a>
  );
}

/** Taken from the revision, so they are the terms that the server applies. */
function Facts({ basis, withRules }: { basis: PageBasis; withRules: boolean }) {
  const { content, words } = basis;
  // The first says what is done with an entrant's data, and so belongs to the privacy policy too.
  const checks = fairPlayTerms(content).slice(0, withRules ? undefined : 1);
  return (
    <dl>
      <dt>{words.legal.organiser}</dt>
      <dd>{addressLines(basis).join(", ")}</dd>
      {withRules && (
        <>
          <dt>{words.legal.period}</dt>
          <dd>{`${dateIn(basis, content.startsAt)} – ${dateIn(basis, content.endsAt)}`}</dd>
          <dt>{words.legal.entryLimit}</dt>
          <dd>{[...entryTerms(content), ...winLimitTerms(content)].join(" · ")}</dd>
          {inRuns(content.prizes).map((prizes) => (
            <PrizeTerms key={prizes[0]?.id} basis={basis} prizes={prizes} />
          ))}
        </>
      )}
      {checks.length > 0 && <dt>{FAIR_PLAY_WORDS[content.language].title}</dt>}
      {checks.map((term) => (
        <dd key={term}>{term}</dd>
      ))}
    </dl>
  );
}

/** A sell-out has only its own run of prizes drawn anew. */
const RUN = 25;

const inRuns = (prizes: OfferedPrize[]): OfferedPrize[][] =>
  Array.from({ length: Math.ceil(prizes.length / RUN) }, (_, i) => prizes.slice(i * RUN, (i + 1) * RUN));

/** A prize's object belongs to one revision and one language. Behind a door, its terms follow that door's game. */
const PrizeTerms = drawnOnce(
  ({ basis, prizes }: { basis: PageBasis; prizes: OfferedPrize[] }) =>
    prizes.map((prize) => (
      <Fragment key={prize.id}>
        <dt>{breakable(prize.name, basis.content.language)}</dt>
        <dd>{prize.description}</dd>
        <dd>{prizeTerms(basis.content, prize, (instant) => dateIn(basis, instant)).join(" · ")}</dd>
      </Fragment>
    )),
  ({ basis, prizes }) => (basis.door ? undefined : prizes.map(idOf).join()),
);

function Imprint({ basis }: { basis: PageBasis }) {
  return (
    <address>
      {addressLines(basis).join("\n")}
      {contactLinks(basis).map(({ label, href }) => (
        <div key={href}>
          <a href={href} rel="noreferrer">
            {label}
          </a>
        </div>
      ))}
    </address>
  );
}

function addressLines({ content: { sponsor, imprint, language } }: PageBasis): string[] {
  const city = `${imprint.legalZipCode} ${imprint.legalCity}`.trim();
  return [sponsor, imprint.legalAddress, city, countryName(imprint.legalCountry, language)].filter(Boolean);
}
