// A code from a file is given again only if its winner could never see it. A shop makes new ones instead.
import { and, eq, type SQL, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { type Award, awards, codes } from "~db/schema";

/** What an award has once its code is back in the pool. As a shared one, it is not held to be unique. */
const NO_CODE = { code: "", codePin: null, isSharedCode: true };

/** Uploads are numbered from 1. */
const isOfAward = sql`codes.campaign_id = awards.campaign_id and codes.code = awards.code
  and codes.prize_id = awards.prize_id and codes.batch > 0`;

export const hasCodeFromFile: SQL<boolean> = sql`exists (select 1 from codes where ${isOfAward})`.mapWith(
  Boolean,
);

/** Only the team knows a held award's code, as it knows the whole file. An order with it would show otherwise. */
export const hasUnseenCode: SQL<boolean> = sql`(awards.status = 'held' and ${hasCodeFromFile}
  and not exists (select 1 from orders where orders.award_id = awards.id))`.mapWith(Boolean);

/** For an award that is about to end. Joins the caller's transaction. */
export function returnUnseenCode({ db }: Context, id: Award["id"]): void {
  const award = db
    .select()
    .from(awards)
    .where(and(eq(awards.id, id), hasUnseenCode))
    .get();
  if (!award) return;
  db.update(awards).set(NO_CODE).where(eq(awards.id, id)).run();
  db.update(codes)
    .set({ isUsed: false })
    .where(and(eq(codes.campaignId, award.campaignId), eq(codes.code, award.code)))
    .run();
}
