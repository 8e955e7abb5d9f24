import { type SQL, type SQLWrapper, sql } from "drizzle-orm";

/** Letters that Unicode does not take apart. */
const PLAIN: Record<string, string> = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ" };

/** In lower case and without accents, for searching and sorting. Each connection has it as a function. */
export const fold = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}ßæœøłđıς]/gu, (sign) => PLAIN[sign] ?? "");

/** For `like` and `collate nocase`, which know ASCII's cases themselves. So only other text leaves SQLite. */
export const folded = (text: SQLWrapper): SQL =>
  sql`iif(length(${text}) < octet_length(${text}), fold(${text}), ${text})`;

/** Sorts Émile and Ömer before Zora. */
export const alphabetically = (text: SQLWrapper): SQL => sql`${folded(text)} collate nocase`;
