// Codes are read off screens and over the phone, where O passes for 0.
import { and, eq, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { plainCode } from "~/domain/basics/text/typed-text";
import { awards, codes } from "~db/schema";

const LOOK_ALIKES = { o: "0", i: "1", l: "1", z: "2", s: "5", b: "8" };

/** Without case, spaces and dashes. */
const bare = (code: SQLWrapper | string): SQL =>
  sql`nullif(lower(replace(replace(${code}, '-', ''), ' ', '')), '')`;

const asSeen = (code: SQLWrapper | string): SQL =>
  Object.entries(LOOK_ALIKES).reduce(
    (text, [letter, digit]) => sql`replace(${text}, ${letter}, ${digit})`,
    bare(code),
  );

export const holdsCode = (typed: string): SQL => sql`instr(${bare(awards.code)}, ${bare(plainCode(typed))})`;

export const holdsLookAlike = (typed: string): SQL =>
  sql`instr(${asSeen(awards.code)}, ${asSeen(plainCode(typed))})`;

/**
 * The campaign's codes that this can mean: the one that it is, else those that differ by case, spaces
 * or dashes, else those that look like it. Codes that nobody has won count too, so that one of them is
 * never taken for a winner's.
 */
export function codesMeant({ db }: Context, campaignId: string, typed: string): string[] {
  const plain = plainCode(typed);
  const fitting = (fits: (code: SQLWrapper) => SQL): string[] =>
    db
      .select({ code: awards.code })
      .from(awards)
      .where(and(eq(awards.campaignId, campaignId), fits(awards.code)))
      .union(
        db
          .select({ code: codes.code })
          .from(codes)
          .where(and(eq(codes.campaignId, campaignId), fits(codes.code))),
      )
      .all()
      .flatMap(({ code }) => code || []);
  for (const fits of [
    (code: SQLWrapper) => sql`${code} = ${typed.trim()}`,
    (code: SQLWrapper) => sql`${bare(code)} = ${bare(plain)}`,
    (code: SQLWrapper) => sql`${asSeen(code)} = ${asSeen(plain)}`,
  ]) {
    const found = fitting(fits);
    if (found.length > 0) return found;
  }
  return [];
}
