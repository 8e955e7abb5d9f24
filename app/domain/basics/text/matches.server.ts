import { and, or, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { fold, folded } from "~db/fold";
import { cleanLine } from "./typed-text";

const MAX_SEARCH = 100;

/** Where one word of a search is found. It gets the word folded, and returns nothing if it cannot be there. */
export type Finder = (word: string) => SQL | undefined;

/** In lower case and without accents, as every search compares them. */
export const foldedWords = (text: string): string[] => fold(cleanLine(text)).match(/[^\s\0]+/g) ?? [];

/** Each word of `search` is somewhere, whatever its case and accents. */
export function matches(search: string | undefined, within: (SQLWrapper | Finder)[]): SQL | undefined {
  const words = foldedWords(search?.slice(0, MAX_SEARCH) ?? "");
  const finders = within.map((each) => (typeof each === "function" ? each : inText(each)));
  return and(...words.map((word) => or(...finders.map((find) => find(word))) ?? sql`0`));
}

export const inText =
  (text: SQLWrapper): Finder =>
  (word) =>
    sql`${folded(text)} like ${`%${word.replace(/[%_\\]/g, "\\$&")}%`} escape '\\'`;

/** For stored ids, of which a screen shows the labels. */
export const inLabels =
  (id: SQLWrapper, labels: Record<string, string>): Finder =>
  (word) => {
    const ids = Object.keys(labels).filter((each) => fold(labels[each] ?? "").includes(word));
    return ids.length > 0 ? sql`${id} in ${ids}` : undefined;
  };
