import { idsOf } from "~/domain/basics/ids-of";
import type { Language } from "~/domain/basics/languages/languages";
import { startingWording } from "~/domain/basics/languages/starting-texts";
import type { OfferedPrize } from "~/domain/basics/offered-prize";
import type { OwnText } from "~/games/contract";
import type { Content } from "./content";
import { type CampaignText, mapContentTexts, mapGameTexts, type Replace } from "./own-texts";
import { withoutWorkingTitle } from "./working-titles";

type Translatable = Pick<
  Content,
  "language" | "translations" | "startingTexts" | "gameId" | "gameSettings" | "calendar"
>;

const localized = new WeakMap<Content, Partial<Record<Language, Content>>>();
const lessened = new WeakMap<Content, { whole: Content; soldOut: Set<string> }>();

/** It shares the translations of `whole`, and all its other prizes. */
export function withSoldOut(whole: Content, soldOut: Set<string>): Content {
  const prizes = whole.prizes.map((prize) => (soldOut.has(prize.id) ? goneOf(prize) : prize));
  const content = { ...whole, prizes };
  lessened.set(content, { whole, soldOut });
  return content;
}

const gone = new WeakMap<OfferedPrize, OfferedPrize>();

function goneOf(prize: OfferedPrize): OfferedPrize {
  const twin = gone.get(prize) ?? { ...prize, isAvailable: false };
  gone.set(prize, twin);
  return twin;
}

/** The content as a visitor reads it in this language. Its ids and its rules are the same. */
export function localize(content: Content, language: Language): Content {
  const known = localized.get(content) ?? {};
  localized.set(content, known);
  const less = !known[language] && lessened.get(content);
  if (less) known[language] = withSoldOut(localize(less.whole, language), less.soldOut);
  if (known[language]) return known[language];
  const translate = translator(content, language);
  const replace: Replace = (text) => withoutWorkingTitle({ ...text, text: translate(text) }, language);
  known[language] = { ...mapContentTexts(content, replace), language };
  return known[language];
}

/** The campaign's own translation, else ours if the text is still one of ours, else the original. */
export function translator(content: Translatable, language: Language): Replace {
  if (language === content.language) return ({ text }) => text;
  const find = translationFinder(content, language);
  const withheld = withheldQuestions(content, language);
  return (text) => {
    const { translation, state } = find(text);
    return (!isWithheld(text, state, withheld) && translation) || text.text;
  };
}

/** Visitors get the original, whatever translation there is. */
export const isWithheld = (text: CampaignText, state: TranslationState, questions: Set<string>): boolean =>
  text.decides ? questions.has(text.decides) : Boolean(text.isBinding) && state === "outdated";

export type TranslationState = "done" | "missing" | "outdated";

/** How a text stands in a language. An own translation is outdated once its original has changed. */
export function translationFinder(content: Translatable, language: Language) {
  const ours = startingTranslations(content, language);
  return ({
    id,
    text,
  }: Omit<OwnText, "label">): { translation: string; state: TranslationState; isOwn: boolean } => {
    const own = text ? content.translations[language]?.[id] : undefined;
    const translation = own?.text ?? ours.get(text) ?? "";
    const state = own && own.from !== text ? "outdated" : translation || !text ? "done" : "missing";
    return { translation, state, isOwn: own !== undefined };
  };
}

/**
 * The questions that are asked in the main language, whole. An outdated answer would score wrongly, and
 * the one answer that stood out by its language would give itself away. Where the team has translated a
 * question and left a text empty, that text is meant to read the same.
 */
export function withheldQuestions(content: Translatable, language: Language): Set<string> {
  const find = translationFinder(content, language);
  const questions = new Map<string, ReturnType<typeof find>[]>();
  mapGameTexts(content, (text) => {
    if (text.decides) questions.set(text.decides, [...(questions.get(text.decides) ?? []), find(text)]);
    return text.text;
  });
  const isWithheld = (texts: ReturnType<typeof find>[]): boolean =>
    texts.some(({ state }) => state === "outdated") ||
    (texts.some(({ state }) => state === "missing") && !texts.some(({ isOwn }) => isOwn));
  return new Set([...questions].flatMap(([name, texts]) => (isWithheld(texts) ? name : [])));
}

/** From each starting text as the campaign has it to the same text, of the same version, in another language. */
export function startingTranslations(
  { language, startingTexts }: Translatable,
  to: Language,
): Map<string, string> {
  return new Map(
    idsOf(startingTexts).map((id) => [
      startingTexts[id]?.[language] ?? "",
      startingTexts[id]?.[to] ?? startingWording(id, to),
    ]),
  );
}
