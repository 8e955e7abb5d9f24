// What a big screen at a stand shows. It names only those who have agreed to be shown.
import { and, desc, eq, lte, or } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import type { Language } from "~/domain/basics/languages/languages";
import type { Content } from "~/domain/campaigns/content";
import { getRevision } from "~/domain/campaigns/revisions.server";
import { localize } from "~/domain/campaigns/translate";
import { isSuspended } from "~/domain/companies/billing/standing.server";
import { listedWinners, stands } from "~/domain/leads/listed-winners.server";
import { takesStock } from "~/domain/prizes/awards/award-prize.server";
import { rulesOf } from "~/games/rules";
import { SECOND } from "~/platform/clock";
import { awards, campaigns, plays } from "~db/schema";

const WINS_SHOWN = 7;
/** The screen must not tell a win while the wheel beside it still turns. */
const REVEALED_AFTER = 8 * SECOND;

export const hasLeaderboard = ({ leadForm, gameId }: Pick<Content, "leadForm" | "gameId">): boolean =>
  leadForm.showsLeaderboard && rulesOf(gameId).hasScore;

/** The id of the campaign whose screen this is. A suspended company could not revoke its link. */
export function campaignOfScreen(context: Context, slug: string, token: string): string | undefined {
  const campaign = context.db
    .select({ id: campaigns.id, companyId: campaigns.companyId })
    .from(campaigns)
    .where(and(eq(campaigns.screenToken, token), eq(campaigns.slug, slug)))
    .get();
  return campaign && !isSuspended(context, campaign.companyId) ? campaign.id : undefined;
}

export type LatestWin = { id: number; prize: string; image: string; at: number; name?: string };

export function latestWins(context: Context, campaignId: string, language: Language): LatestWin[] {
  const { db, now } = context;
  const names = new Map(listedWinners(context, campaignId).map(({ id, name }) => [id, name]));
  const isKnown = or(eq(awards.isInstant, false), lte(plays.finishedAt, now() - REVEALED_AFTER));
  return db
    .select({ award: awards })
    .from(awards)
    .innerJoin(plays, eq(plays.id, awards.playId))
    .where(and(eq(awards.campaignId, campaignId), takesStock, isKnown))
    .orderBy(desc(awards.id))
    .limit(10 * WINS_SHOWN)
    .all()
    .filter(({ award }) => stands(award, now()))
    .slice(0, WINS_SHOWN)
    .flatMap(({ award: { id, prizeId, revisionId, createdAt } }) => {
      const prize = localize(getRevision(context, revisionId), language).prizes.find(
        (each) => each.id === prizeId,
      );
      return prize ? { id, prize: prize.name, image: prize.image, at: createdAt, name: names.get(id) } : [];
    });
}
