// Some browsers have no hyphenation dictionary, and none divides the text of an SVG. So visitors'
// pages are hyphenated here, by TeX's patterns.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import hyphenopoly from "hyphenopoly";
import { LRUCache } from "lru-cache";
import type { Language } from "~/domain/basics/languages/languages";
import { LONG_WORD, languageOfLongWords } from "./long-words";

const SOFT_HYPHEN = "\u00ad";
/** Hyphenopoly complains outside the log of a longer word. */
const MAX_LETTERS = 61;

/** The text with soft hyphens in its very long words. */
export const breakable = (text: string, language: Language): string =>
  text.replace(LONG_WORD, (word) => partsOf(word, language).join(SOFT_HYPHEN));

/** A word in the parts between which a hyphen is right. One with letters foreign to the language stays whole. */
export function partsOf(word: string, language: Language): string[] {
  if (word.length > MAX_LETTERS) return [word];
  const hyphenate = hyphenatorOf(word.match(LONG_WORD) ? languageOfLongWords(language) : language);
  return (
    hyphenate(word)
      // Around a single letter, the patterns could not tell to which side it belongs.
      .replace(/\u00ad(\p{L})\u00ad/gu, "$1")
      // A short syllable mostly begins a compound's next word, so it stays with what follows.
      .replace(/(\u00ad\p{L}{2})\u00ad/gu, "$1")
      .split(SOFT_HYPHEN)
  );
}

const hyphenators = new Map<Language, (word: string) => string>();

/** A language's patterns are read at its first long word. */
function hyphenatorOf(language: Language): (word: string) => string {
  const hyphenate = hyphenators.get(language) ?? readPatterns(language) ?? String;
  hyphenators.set(language, hyphenate);
  return hyphenate;
}

function readPatterns(language: Language): ((word: string) => string) | undefined {
  // Some patterns are a region's, such as en-us.
  const regional = `${language}-${new Intl.Locale(language).maximize().region}`.toLowerCase();
  const name = [language, regional].find((each) => hyphenopoly.supportedLanguages.includes(each));
  if (!name) return undefined;
  const library = createRequire(import.meta.url).resolve("hyphenopoly");
  const read = (file: string): Buffer => readFileSync(join(library, "../patterns", file));
  const options = {
    require: [name],
    sync: true,
    loaderSync: read,
    leftmin: 3,
    rightmin: 4,
    compound: "auto",
  };
  const hyphenate = hyphenopoly.config(options).get(name);
  // Its own cache would keep every word that it has ever seen.
  Object.assign(hyphenopoly.languages.get(name) ?? {}, { cache: new LRUCache({ max: 500 }) });
  return hyphenate;
}
