import compiled from "virtual:catalogues";
import { setupI18n } from "@lingui/core";
import { type Language, perLanguage } from "./languages";

export type Values = Record<string, string | number>;

const I18N = perLanguage((language) => {
  const json = compiled[language]?.();
  if (!json) throw new Error(`There is no app/locales/${language}.po. Run "npm run words".`);
  const messages = JSON.parse(json);
  return setupI18n({
    locale: language,
    locales: messages["page.locale"],
    messages: { [language]: messages },
    missing: (_, id) => {
      throw new Error(`The message ${id} is not in ${language}.po. Run "npm run words".`);
    },
  });
});

export const messageIds = (): string[] => Object.keys(I18N.en.messages);

/** A message as plain text, with its values filled in as they are. */
export function say(id: string, language: Language, values: Values = {}): string {
  return I18N[language]._(id, Object.fromEntries(Object.entries(values).map(keepBackslashes)));
}

/** Lingui decodes escapes such as `\x41` in what it returns, also where a name that was typed has one. */
function keepBackslashes([name, value]: [string, Values[string]]) {
  return [name, typeof value === "string" ? value.replaceAll("\\", "\\x5c") : value];
}
