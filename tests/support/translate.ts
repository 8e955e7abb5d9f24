import {
  offerLanguages,
  saveTranslation,
  textsToTranslate,
} from "~/domain/builder/editor/translations.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";

/** Offers a language, with these translations by their originals. */
export function translate(context, owner, id, language, byOriginal) {
  offerLanguages(context, owner, id, { [language]: true });
  const texts = textsToTranslate(context, getCampaign(context, owner, id, "view"), language);
  const typed = texts.map(({ input, text, translation }) => [input, byOriginal[text] ?? translation]);
  saveTranslation(context, owner, id, language, Object.fromEntries(typed));
}
