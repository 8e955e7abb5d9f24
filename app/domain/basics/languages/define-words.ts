import { say, type Values } from "./catalogues.server";
import { type Language, perLanguage } from "./languages";

type Table = { readonly [name: string]: string | Table };

/** The names in `{name}` and `{name, plural, …}`. */
type Placeholders<Message> = Message extends `${string}{${infer Rest}`
  ? (Rest extends `${infer Inside}}${string}` ? NameIn<Inside> : never) | Placeholders<Rest>
  : never;

type NameIn<Inside> = Inside extends `${infer Name}, ${string}`
  ? NameIn<Name>
  : Inside extends "" | `${string}${" " | "{" | "#"}${string}`
    ? never
    : Inside;

type WordsOf<English> = {
  [Name in keyof English]: English[Name] extends string
    ? [Placeholders<English[Name]>] extends [never]
      ? string
      : (values: Record<Placeholders<English[Name]>, string | number>) => string
    : WordsOf<English[Name]>;
};

/**
 * Declares messages in English, in ICU's format, and gives them in every language. A message's id is
 * the prefix and its path. One with placeholders becomes a function of their values.
 */
export function defineWords<const English extends Table>(
  prefix: string,
  english: English,
): Record<Language, WordsOf<English>> {
  return perLanguage((language) => translated(english, prefix, language) as WordsOf<English>);
}

function translated(english: string | Table, id: string, language: Language): unknown {
  if (typeof english === "string")
    return english.includes("{") ? (values: Values) => say(id, language, values) : say(id, language);
  return Object.fromEntries(
    Object.entries(english).map(([name, part]) => [name, translated(part, `${id}.${name}`, language)]),
  );
}
