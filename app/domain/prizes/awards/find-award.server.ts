import { and, eq, isNull, type SQL, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { mapMailTexts } from "~/domain/campaigns/own-texts";
import { currentContent } from "~/domain/campaigns/revisions.server";
import { localize, translator } from "~/domain/campaigns/translate";
import { type Database, perDatabase } from "~db/connection";
import { awards, campaigns, leads, plays, prizes } from "~db/schema";
import { isStanding, takesStock } from "./award-prize.server";
import { prizeAsRead } from "./prize-as-won.server";

export type Win = NonNullable<ReturnType<typeof findWin>>;

const standingWin = perDatabase((db) =>
  winsWhere(db, and(eq(awards.id, sql.placeholder("awardId")), isStanding)).prepare(),
);

export const winById = ({ db }: Context, awardId: number): Win | undefined =>
  standingWin(db).get({ awardId });

/** Also while it is held, so not for anything that its winner reads. */
export const winOrHoldById = (context: Context, awardId: number): Win | undefined =>
  findWin(context, and(eq(awards.id, awardId), takesStock));

/** Whatever its status. `awardState` tells whether its code may be shown. */
export function awardByToken(context: Context, slug: string, token: string): Win | undefined {
  return findWin(context, and(eq(awards.token, token), eq(campaigns.slug, slug.toLowerCase())));
}

/** The win as its winner reads it: in the language that they played in. */
export function inWinnersLanguage(context: Context, { campaign, award, prize, language }: Win) {
  const content = currentContent(context, campaign);
  return {
    content: localize(content, language),
    prize: prizeAsRead(context, prize, award.revisionId, content, language),
    mail: mapMailTexts(campaign.mail, translator(content, language)),
  };
}

/** An award with all that it points to. `prize` is today's, and the award says what was won. */
const findWin = ({ db }: Context, which: SQL | undefined) => winsWhere(db, which).get();

function winsWhere(db: Database, which: SQL | undefined) {
  return db
    .select({ award: awards, prize: prizes, lead: leads, campaign: campaigns, language: plays.language })
    .from(awards)
    .innerJoin(prizes, eq(prizes.id, awards.prizeId))
    .innerJoin(leads, eq(leads.id, awards.leadId))
    .innerJoin(plays, eq(plays.id, awards.playId))
    .innerJoin(campaigns, eq(campaigns.id, awards.campaignId))
    .where(and(which, isNull(campaigns.deletedAt)));
}
