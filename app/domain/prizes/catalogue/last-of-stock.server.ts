import { and, eq, gt, isNull, ne, notInArray, or, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { perDatabase } from "~db/connection";
import { fixedLimit } from "~db/fixed-limit";
import { codes, type Prize, prizes } from "~db/schema";
import { getsMoreCodes } from "./codes.server";

const { placeholder } = sql;

const statements = perDatabase((db) => {
  const freeCodes = db
    .select({ id: codes.id })
    .from(codes)
    .where(
      sql`${codes.prizeId} = ${prizes.id} and ${codes.isUsed} = 0 and ${codes.batch} <= ${prizes.codeBatch}`,
    );
  return {
    twoCodes: db
      .select({ id: codes.id })
      .from(codes)
      .where(
        sql`${codes.prizeId} = ${placeholder("id")} and ${codes.isUsed} = 0 and ${codes.batch} <= ${placeholder("codeBatch")}`,
      )
      .limit(fixedLimit(2))
      .prepare(),
    another: db
      .select({ id: prizes.id })
      .from(prizes)
      .where(
        and(
          eq(prizes.campaignId, placeholder("campaignId")),
          ne(prizes.id, placeholder("id")),
          isNull(prizes.removedAt),
          notInArray(prizes.drawType, ["draw", "scores"]),
          or(
            and(ne(prizes.codeSource, "pool"), gt(prizes.quantity, prizes.awarded)),
            and(
              eq(prizes.codeSource, "pool"),
              or(isNull(prizes.quantity), gt(prizes.quantity, prizes.awarded)),
              sql`exists ${freeCodes}`,
            ),
          ),
        ),
      )
      .limit(fixedLimit(1))
      .prepare(),
  };
});

export const canRunOut = ({ quantity, codeSource }: Prize): boolean =>
  quantity !== null || codeSource === "pool";

/** Of a prize that is in stock. */
export function isLastOne(context: Context, prize: Prize): boolean {
  if (prize.quantity !== null && prize.awarded + 1 >= prize.quantity) return true;
  if (prize.codeSource !== "pool") return false;
  return statements(context.db).twoCodes.all(prize).length < 2 && !getsMoreCodes(context, prize);
}

/** Whether the campaign has another prize in stock that is won on the spot and can run out. */
export const hasOtherStock = ({ db }: Context, prize: Prize): boolean =>
  statements(db).another.get(prize) !== undefined;
