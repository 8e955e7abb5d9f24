import { eq } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import type { Context } from "~/domain/basics/context";
import type { OfferedPrize } from "~/domain/basics/offered-prize";
import { isInstant } from "~/domain/basics/offered-prize";
import { found } from "~/domain/basics/problems";
import { canMail } from "~/domain/basics/sender-of.server";
import { inRound } from "~/domain/campaigns/calendar/rounds";
import type { Content } from "~/domain/campaigns/content";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { currentContent } from "~/domain/campaigns/revisions.server";
import { localize } from "~/domain/campaigns/translate";
import type { Actor } from "~/domain/companies/access/actor";
import { isSuspended } from "~/domain/companies/billing/standing.server";
import { pickPrizes } from "~/domain/prizes/awards/pick-prize";
import { QUALIFYING } from "~/games/qualifying";
import { HOUR } from "~/platform/clock";
import { newToken } from "~/platform/random";
import { perDatabase } from "~db/connection";
import { campaigns } from "~db/schema";
import { makeMove, NOT_BEGUN, phaseOf, SOLE_MOVE, settle } from "./engine";
import { publicName } from "./leaderboard.server";
import { prospectsOf } from "./prospects.server";
import { readSoFar, sampleWinners } from "./so-far.server";
import type { PlayInProgress, Stage } from "./stage";

const previews = perDatabase(
  () => new LRUCache<string, PlayInProgress & { name?: string }>({ max: 2000, ttl: 2 * HOUR }),
);

export type PreviewStage = Stage & {
  /** The same stage with another clock and other content. Its plays can be opened on this one. */
  restaged(now: Context["now"], content: Content): Stage;
};

/** A campaign for its team to try, whatever its status. */
export function campaignPreview(context: Context, actor: Actor, campaignId: string): PreviewStage {
  const { id, revisionId } = getCampaign(context, actor, campaignId, "view");
  return previewStage(context, id, currentContent(context, { revisionId }), canMail(context, id));
}

/** The same for whoever has the client link. */
export function clientPreview(context: Context, token: string): Stage | undefined {
  const campaign = context.db.select().from(campaigns).where(eq(campaigns.clientToken, token)).get();
  if (!campaign?.revisionId || isSuspended(context, campaign.companyId)) return undefined;
  return previewStage(context, token, currentContent(context, campaign), canMail(context, campaign));
}

const onOffer = (content: Content): Content => ({
  ...content,
  prizes: content.prizes.map((prize) => ({ ...prize, availableFrom: null })),
});

/** Plays live in memory and never touch the database, so they can take no stock and leave no lead. */
export function previewStage(
  context: Context,
  name: string,
  content: Content,
  canMail = context.sendMail !== undefined,
): PreviewStage {
  const { db, now, random } = context;
  const plays = previews(db);
  const key = (token: string): string => `${name} ${token}`;
  const occasion = () => ({ now: now(), random });

  const wished = (prizes: OfferedPrize[], wish?: string): OfferedPrize | undefined => {
    const { byOdds, forEveryone } = pickPrizes(prizes, random);
    const named = prizes.find(({ id }) => id === wish);
    if (named) return named;
    if (wish === "odds") return byOdds ?? forEveryone;
    const available = prizes.filter((prize) => prize.isAvailable);
    const instant = wish === "no-win" ? [] : available.filter(isInstant);
    return instant[random(instant.length || 1)] ?? forEveryone;
  };

  const stage: PreviewStage = {
    content,
    status: "active",
    isPreview: true,
    canMail,
    restaged: (clock, other) => previewStage({ ...context, now: clock }, name, other, canMail),

    async start(language = content.language, _caller = undefined, roundId = null) {
      const token = newToken(random);
      plays.set(key(token), {
        content: inRound(localize(content, language), roundId),
        roundId,
        progress: NOT_BEGUN,
        hasEntered: false,
      });
      return token;
    },

    async find(token) {
      const play = plays.get(key(token));
      if (play) play.progress = settle(play, occasion());
      return play;
    },

    async enter(token, entry, wish) {
      const play = found(plays.get(key(token)), "play");
      if (phaseOf(play) !== "form") return "accepted";
      const prize = wished(play.content.prizes, wish);
      play.hasEntered = true;
      play.name = publicName(entry.name);
      play.award = prize && { prize, code: "PREVIEW" };
      return "accepted";
    },

    async playAtOnce({ entry, language, wish }) {
      const token = await stage.start(language);
      await stage.enter(token, entry, wish);
      await stage.find(token);
      await stage.move(token, SOLE_MOVE);
      return { result: "accepted", token };
    },

    async move(token, fields) {
      const play = found(plays.get(key(token)), "play");
      const progress = makeMove(play, fields, occasion());
      if (progress) play.progress = progress;
      if (progress?.result === QUALIFYING.wrong) play.award = undefined;
      return progress !== undefined;
    },

    // A preview is never too late or too early: all happens before any date, and each prize is on offer.
    prospects(play) {
      if (!play) return prospectsOf(onOffer(content), 0);
      const progress = { ...play.progress, finishedAt: play.progress.finishedAt && 0 };
      const offered = onOffer(play.content);
      return prospectsOf(offered, 0, { ...play, content: offered, progress });
    },

    soFar: () => readSoFar(context, content, () => sampleWinners(content)),

    leaderboard(token) {
      const { name, progress } = found(plays.get(key(token)), "play");
      const { score, durationMs } = progress;
      return name !== undefined && score !== null ? [{ name, score, durationMs, isYou: true }] : [];
    },
  };
  return stage;
}
