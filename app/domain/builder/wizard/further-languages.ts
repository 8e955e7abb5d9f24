import { idsOf } from "~/domain/basics/ids-of";
import { LANGUAGES, type Language } from "~/domain/basics/languages/languages";

/** The first step's box for offering this language too. */
export const alsoField = (language: Language) => `also_${language}` as const;

export const furtherLanguages = (start: Record<string, unknown>): Language[] =>
  idsOf(LANGUAGES).filter((language) => start[alsoField(language)] && language !== start.language);
