import { and, eq, inArray, min, ne, type SQL, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { WITH_CODE } from "~/domain/basics/handover";
import { listed } from "~db/listed";
import { awards } from "~db/schema";

/** For a code that all winners share, the award is the first with it. */
export type WonCode = { awardId: number; isShared: boolean; wonAt: number };

const among = (codes: string[]): SQL => listed(JSON.stringify(codes));

/** Looks these up among the campaign's awards. Shops ignore case, so an exact match only comes first. */
export function wonCodes({ db }: Context, campaignId: string, codes: string[]) {
  const read = (which: SQL) =>
    db
      .select({
        first: min(awards.id),
        id: awards.id,
        code: awards.code,
        isShared: awards.isSharedCode,
        wonAt: awards.createdAt,
      })
      .from(awards)
      .where(
        and(
          eq(awards.campaignId, campaignId),
          inArray(awards.handover, WITH_CODE),
          ne(awards.code, ""),
          which,
        ),
      )
      .groupBy(awards.code)
      .all()
      .map(({ id, code, isShared, wonAt }): [string, WonCode] => [code, { awardId: id, isShared, wonAt }]);
  const spellings = codes.flatMap((code) => [code, code.toUpperCase()]);
  const exact = new Map(read(sql`is_shared_code = 0 and ${awards.code} in ${among(spellings)}`));
  const asWritten = (code: string) => exact.get(code) ?? exact.get(code.toUpperCase());

  // No index knows codes in any case, so all that are left share one walk through the awards.
  const left = codes.filter((code) => !asWritten(code)).flatMap((code) => [code, code.toUpperCase()]);
  const others =
    left.length > 0
      ? read(sql`(upper(${awards.code}) in ${among(left)} or ${awards.code} in ${among(left)})`)
      : [];
  const inAnyCase = new Map(others.map(([code, won]) => [code.toUpperCase(), won]));
  return (code: string): WonCode | undefined => asWritten(code) ?? inAnyCase.get(code.toUpperCase());
}
