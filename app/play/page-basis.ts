import type { Context } from "~/domain/basics/context";
import { type Language, offeredLanguages } from "~/domain/basics/languages/languages";
import { longDate } from "~/domain/basics/languages/long-date";
import type { Words } from "~/domain/basics/languages/words";
import { WORDS } from "~/domain/basics/languages/words";
import { type Round, roundOf, withoutLaterPrizes } from "~/domain/campaigns/calendar/rounds";
import type { Content } from "~/domain/campaigns/content";
import { localize } from "~/domain/campaigns/translate";
import { originOf } from "~/domain/companies/clients/client-domains.server";
import { LINK_CODE } from "~/domain/leads/entry-codes/typed-code";
import { linkQuery } from "~/domain/leads/link-answers";
import { opensWithForm } from "~/domain/plays/engine";
import type { PlayInProgress, Stage } from "~/domain/plays/stage";
import { winnerPagePath } from "~/domain/prizes/awards/award-links";
import type { Award } from "~db/schema";

/** What every visitor's page is drawn from. */
export type PageBasis = {
  content: Content;
  words: Words;
  /** All that are on offer. `content` and `words` are in the chosen one. */
  languages: Language[];
  /** The landing page's path. All other pages are below it. */
  base: string;
  publicUrl: string;
  isPreview: boolean;
  /** The language of a preview's own notices. */
  reader: Language;
  forbidsEmbedding?: boolean;
  isKiosk?: boolean;
  canMail: boolean;
  /** The instant that the page shows. A calendar's preview can be set to another day. */
  now: number;
  /** The door that is being played. */
  door?: Round;
  winnerPageOf(award: Award): string;
  /** The play's token, inside a play. */
  token?: string;
  /** The hidden fields of the play's link, which a new play keeps. */
  query?: string;
  /** The entry code that the link gave. */
  linkCode?: string;
};

export function basisOf(
  context: Context,
  {
    content,
    isPreview,
    reader = "en",
    forbidsEmbedding,
    isKiosk,
    canMail,
  }: Pick<Stage, "content" | "canMail" | "isPreview" | "reader" | "forbidsEmbedding" | "isKiosk">,
  base: string,
  language = content.language,
  now = context.now(),
): PageBasis {
  return {
    content: withoutLaterPrizes(localize(content, language), now),
    now,
    words: WORDS[language],
    languages: offeredLanguages(content),
    base,
    publicUrl: originOf(context, content.domain),
    isPreview,
    reader,
    forbidsEmbedding,
    isKiosk,
    canMail,
    winnerPageOf: (award) => base + winnerPagePath(context, award),
  };
}

/** The same place as one play knows it: with the content that the play started under. */
export function inPlay(
  basis: PageBasis,
  token: string,
  { content, linkAnswers, roundId = null }: PlayInProgress,
): PageBasis {
  const query = linkAnswers ? linkQuery(content.leadForm, linkAnswers) : undefined;
  return {
    ...basis,
    token,
    query,
    linkCode: linkAnswers?.[LINK_CODE],
    content,
    door: roundOf(content, roundId),
    words: WORDS[content.language],
  };
}

/** A kiosk begins with Start, so that all that is typed belongs to a play, which it can leave. */
export const asksAtOnce = ({ content, isKiosk }: PageBasis): boolean => !isKiosk && opensWithForm(content);

export const playUrl = ({ base, token }: PageBasis): string => `${base}/play/${token}`;

/** A page outside a play. Where there is a choice of language, the link keeps it. */
export function pathOf({ base, languages, content, query }: PageBasis, page = ""): string {
  const search = [languages.length > 1 && `lang=${content.language}`, query].filter(Boolean).join("&");
  return `${base}${page && `/${page}`}${search && `?${search}`}`;
}

export const LEGAL_PAGES = ["terms", "privacy", "imprint"] as const;
export type LegalPage = (typeof LEGAL_PAGES)[number];

/** Inside a play, the link leads to the very terms that the entry will be recorded under. */
export function legalUrl(basis: PageBasis, page: LegalPage): string {
  return basis.token ? `${basis.base}/${page}?play=${basis.token}` : pathOf(basis, page);
}

/** Back into the play, or else to the landing page. */
export const gameUrl = (basis: PageBasis): string => (basis.token ? playUrl(basis) : pathOf(basis));

export const dateIn = ({ content }: PageBasis, instant: number): string => longDate(content, instant);
