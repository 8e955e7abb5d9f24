import { and, count, eq, lte, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { type Random, randomText } from "~/platform/random";
import { perDatabase } from "~db/connection";
import { fixedLimit } from "~db/fixed-limit";
import { type Award, codes, type Prize, shopPools } from "~db/schema";

const { placeholder } = sql;

const statements = perDatabase((db) => ({
  next: db
    .select({ id: codes.id, code: codes.code, codePin: codes.pin })
    .from(codes)
    .where(
      and(
        eq(codes.prizeId, placeholder("id")),
        eq(codes.isUsed, false),
        lte(codes.batch, placeholder("codeBatch")),
      ),
    )
    .limit(fixedLimit(1))
    .prepare(),
  use: db
    .update(codes)
    .set({ isUsed: true })
    .where(eq(codes.id, placeholder("id")))
    .prepare(),
  shop: db
    .select({ id: shopPools.prizeId })
    .from(shopPools)
    .where(eq(shopPools.prizeId, placeholder("id")))
    .prepare(),
  count: db.$client
    .prepare<[string, number], number>(
      `select count(*) from (select 1 from codes join prizes on prizes.id = prize_id
        where prize_id = ? and batch <= code_batch limit ?)`,
    )
    .pluck(),
}));

/** A prize whose codes come from a file lasts only as long as they do. */
export function hasStock({ db }: Context, prize: Prize): boolean {
  if (prize.quantity !== null && prize.awarded >= prize.quantity) return false;
  return prize.codeSource !== "pool" || statements(db).next.get(prize) !== undefined;
}

/** It has stock and a shop that makes its codes, so being out of codes is not the end of it. */
export function getsMoreCodes(context: Context, { id, codeSource, quantity, awarded }: Prize): boolean {
  return codeSource === "pool" && (quantity === null || awarded < quantity) && hasShop(context, id);
}

export const hasCodeFile = (context: Context, { id, codeSource }: Prize): boolean =>
  codeSource === "pool" && !hasShop(context, id);

const hasShop = ({ db }: Context, id: string): boolean => statements(db).shop.get({ id }) !== undefined;

/** Those that have been given count too. A file can have a million, so the count stops at `upTo`. */
export const countCodes = ({ db }: Context, prizeId: string, upTo: number): number =>
  statements(db).count.get(prizeId, upTo) ?? 0;

export function countFreeCodes({ db }: Context, prize: Prize): number {
  const free = and(eq(codes.prizeId, prize.id), eq(codes.isUsed, false), lte(codes.batch, prize.codeBatch));
  return db.select({ n: count() }).from(codes).where(free).get()?.n ?? 0;
}

/** A code from a pool is used up by this, unless its award ends before anyone could see it. */
export function takeCode({ db, random }: Context, prize: Prize): Pick<Award, "code" | "codePin"> | undefined {
  if (prize.codeSource === "shared") return { code: prize.sharedCode, codePin: null };
  if (prize.codeSource === "generated") return { code: newCode(random), codePin: null };
  const free = statements(db).next.get(prize);
  if (free) statements(db).use.run(free);
  return free && { code: free.code, codePin: free.codePin };
}

const newCode = (random: Random): string => `${randomText(random, 5)}-${randomText(random, 5)}`.toUpperCase();
