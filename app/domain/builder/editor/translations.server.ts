import { z } from "zod";
import type { Context } from "~/domain/basics/context";
import * as field from "~/domain/basics/fields";
import { idsOf } from "~/domain/basics/ids-of";
import { LANGUAGES, type Language, offeredLanguages } from "~/domain/basics/languages/languages";
import { knownPlaceholders } from "~/domain/campaigns/mail-schema";
import type { CampaignText, TextGroup } from "~/domain/campaigns/own-texts";
import { ownTexts } from "~/domain/campaigns/own-texts";
import { currentContent } from "~/domain/campaigns/revisions.server";
import {
  isWithheld,
  startingTranslations,
  translationFinder,
  withheldQuestions,
} from "~/domain/campaigns/translate";
import type { Actor } from "~/domain/companies/access/actor";
import { sha256 } from "~/platform/secrets";
import type { Campaign } from "~db/schema";
import { editPage } from "./edit-page.server";
import { withoutRepeats } from "./repeated-texts";

export const languagesSchema = z.object(
  Object.fromEntries(idsOf(LANGUAGES).map((language) => [language, field.checkbox])),
);

/** A language that is no longer offered keeps its translations. */
export function offerLanguages(
  context: Context,
  actor: Actor,
  id: string,
  ticked: Record<string, boolean>,
): void {
  editPage(context, actor, id, () => ({
    languages: idsOf(LANGUAGES).filter((language) => ticked[language]),
  }));
}

export type TextToTranslate = ReturnType<typeof textsToTranslate>[number];

/** Every text that the campaign has, with how it stands in this language. */
export function textsToTranslate(context: Context, campaign: Campaign, language: Language) {
  const content = currentContent(context, campaign);
  const find = translationFinder(content, language);
  const withheld = withheldQuestions(content, language);
  return ownTexts(content, campaign.mail).map((text) => {
    const { translation, state } = find(text);
    // An id may hold dots, which a form would take for nesting.
    const input = `t${sha256(text.id).slice(0, 12)}`;
    return {
      ...text,
      input,
      original: sha256(text.text).slice(0, 12),
      translation,
      state,
      isWithheld: isWithheld(text, state, withheld),
    };
  });
}

const openTexts = (context: Context, campaign: Campaign) =>
  offeredLanguages(campaign)
    .slice(1)
    .map((language) => ({
      language,
      texts: withoutRepeats(textsToTranslate(context, campaign, language)).filter(
        ({ state }) => state !== "done",
      ),
    }));

/** For each further language, how many texts are missing or older than their original. */
export function translationGaps(context: Context, campaign: Campaign) {
  return openTexts(context, campaign).map(({ language, texts }) => ({ language, gaps: texts.length }));
}

/** `shows` is what visitors in that language get in place of these texts. */
export type OpenTranslation = { language: Language; shows: "original" | "older"; labels: string[] };

const shownOf = (text: TextToTranslate): OpenTranslation["shows"] =>
  text.state === "outdated" && !text.isWithheld ? "older" : "original";

/** Those of one screen's texts that other languages do not yet say. */
export function openTranslations(
  context: Context,
  campaign: Campaign,
  groups: TextGroup[],
): OpenTranslation[] {
  return openTexts(context, campaign).flatMap(({ language, texts }) =>
    (["older", "original"] as const).flatMap((shows) => {
      const labels = texts
        .filter((text) => groups.includes(text.group) && shownOf(text) === shows)
        .map(({ label }) => label);
      return labels.length > 0 ? { language, shows, labels } : [];
    }),
  );
}

export function translatedText({ group, isRich }: CampaignText) {
  const text = field.optionalText(isRich ? 50_000 : 600);
  return group === "Winner e-mail" ? text.superRefine(knownPlaceholders) : text;
}

/** Beside each text: `…Of` is the `original` that its translator saw, and `…Holds` says that an outdated one is still right. */
export function translationSchema(texts: TextToTranslate[]) {
  const fieldsOf = (text: TextToTranslate) => [
    [text.input, translatedText(text)],
    [`${text.input}Of`, field.optionalLine(12)],
    [`${text.input}Holds`, field.checkbox],
  ];
  return z.object(Object.fromEntries(texts.flatMap(fieldsOf))) as z.ZodType<TypedTranslation>;
}

type TypedTranslation = Record<string, string | boolean | undefined>;

/** A translation that was neither edited nor confirmed stays as it was, and so does its mark. */
export function saveTranslation(
  context: Context,
  actor: Actor,
  id: string,
  language: Language,
  typed: TypedTranslation,
): void {
  editPage(context, actor, id, (campaign) => {
    const ours = startingTranslations(currentContent(context, campaign), language);
    // Texts that are not in use just now, such as terms beside an attachment, keep theirs.
    const saved = { ...campaign.translations[language] };
    for (const { id, input, original, text: from, translation } of textsToTranslate(
      context,
      campaign,
      language,
    )) {
      const text = String(typed[input] ?? "");
      if (text === translation && !typed[`${input}Holds`]) continue;
      // The original may have changed while it was being translated.
      const isOfToday = (typed[`${input}Of`] || original) === original;
      if (text && text !== ours.get(from)) saved[id] = { from: isOfToday ? from : "", text };
      else delete saved[id];
    }
    return { translations: { ...campaign.translations, [language]: saved } };
  });
}
