import { eq } from "drizzle-orm";
import { noteActivity } from "~/domain/analytics/note-activity.server";
import type { Context } from "~/domain/basics/context";
import { found } from "~/domain/basics/problems";
import { canMail } from "~/domain/basics/sender-of.server";
import { isRoundOpen } from "~/domain/campaigns/calendar/rounds";
import { getRevision } from "~/domain/campaigns/revisions.server";
import { countSellOuts } from "~/domain/campaigns/sell-outs.server";
import { statusOf } from "~/domain/campaigns/status";
import { localize } from "~/domain/campaigns/translate";
import { admissionTo } from "~/domain/companies/billing/standing.server";
import { isCodeOf } from "~/domain/leads/entry-codes/spend-code.server";
import { returnerById } from "~/domain/leads/find-leads.server";
import { listedWinners } from "~/domain/leads/listed-winners.server";
import type { Caller } from "~/domain/leads/origin";
import { newToken } from "~/platform/random";
import { perDatabase } from "~db/connection";
import { commitInGroup } from "~db/group-commit";
import { type Campaign, plays } from "~db/schema";
import { makeMove, SOLE_MOVE, settle } from "./engine";
import { enter, enterByLink, type Host } from "./enter.server";
import { leaderboard } from "./leaderboard.server";
import { insertPlay, newPlay, type Starter } from "./new-play.server";
import { prospectsOf } from "./prospects.server";
import { noteSeen, recognisePost } from "./repeated-posts.server";
import { playNumbered } from "./returning/further-play.server";
import { readSoFar } from "./so-far.server";
import type { EntryResult, LiveStage, Played, SoFar } from "./stage";
import type { StoredPlay } from "./stored-play.server";
import { isUntouched, loadPlay, saveProgress } from "./stored-play.server";

type Hosted = Host & Pick<Campaign, "clientId" | "revisionId" | "visitorSalt">;

/** Each entry asks, and Drizzle's mapping would cost more than the query. */
const campaignAt = perDatabase(({ $client }) =>
  $client.prepare<{ slug: string }, Hosted>(
    `select id, company_id as companyId, client_id as clientId, state, starts_at as startsAt, ends_at as endsAt,
      time_zone as timeZone, revision_id as revisionId, entry_secret as entrySecret, visitor_salt as visitorSalt
    from campaigns where slug = @slug`,
  ),
);

/** It is not `isNew` if a repeated post has led to it. */
type Started = Played & { isNew?: boolean };

/** The published campaign with this slug. To visitors, a draft does not exist. */
export function liveStage(context: Context, slug: string, { isKiosk = false } = {}): LiveStage | undefined {
  const { db, now, random } = context;
  const campaign = campaignAt(db).get({ slug });
  if (!campaign?.revisionId || campaign.state === "draft") return undefined;
  const { id: campaignId, revisionId } = campaign;
  const sellOuts = countSellOuts(context, revisionId);
  const content = getRevision(context, revisionId, sellOuts);
  const terms = { campaign, revisionId, sellOuts, content, isKiosk };
  let soFar: SoFar | undefined;
  const occasion = () => ({ now: now(), random });
  const load = (token: string): StoredPlay => found(loadPlay(context, campaignId, token), "play");
  /** What this turn's requests have read before they take the lock. */
  const seen = new Map<string, StoredPlay | undefined>();
  const locked = <T>(token: string, work: (play: StoredPlay) => T): Promise<T> =>
    commitInGroup(db, () => {
      const play = seen.get(token);
      return work(play && isUntouched(context, play) ? play : load(token));
    });
  /** The campaign is read again under the lock: a pause or the end may have come since the request began. */
  const present = () => found(campaignAt(db).get({ slug }), "campaign");

  /** A refused entry leaves no play. */
  function startAndEnter(
    token: string,
    starter: Starter,
    enterWith: (play: StoredPlay) => EntryResult,
  ): Started {
    insertPlay(context, newPlay(context, terms, token, starter));
    const play = load(token);
    const result = enterWith(play);
    if (result === "accepted") return { result, token, isNew: true };
    db.delete(plays).where(eq(plays.id, play.row.id)).run();
    return { result };
  }

  const move = (play: StoredPlay, fields: Record<string, string>): boolean => {
    const progress = makeMove(play, fields, occasion());
    if (progress) saveProgress(context, play, progress);
    return progress !== undefined;
  };

  const countingStart =
    (caller?: Caller) =>
    ({ isNew, ...played }: Started): Played => {
      if (isNew && caller) noteActivity(context, campaign, "start", caller);
      return played;
    };

  return {
    revisionId,
    sellOuts,
    content,
    status: statusOf(campaign, now()),
    isPreview: false,
    canMail: canMail(context, campaign),
    isKiosk,
    ...admissionTo(context, campaign.companyId, content),

    note: (kind, caller) => noteActivity(context, campaign, kind, caller),

    async start(language = content.language, caller = undefined, roundId = null, address = undefined) {
      const token = newToken(random);
      const player = caller && isKiosk ? { ...caller, kioskPlayer: token } : caller;
      const row = newPlay(context, terms, token, { language, caller: player, roundId, address });
      await commitInGroup(db, () => insertPlay(context, row));
      if (player && isKiosk) noteActivity(context, campaign, "visit", player);
      if (player) noteActivity(context, campaign, "start", player);
      return token;
    },

    playAtOnce: (post) =>
      commitInGroup(db, (): Started => {
        const { token, earlier, remember } = recognisePost(context, campaignId, post);
        if (earlier) return earlier;
        const played = startAndEnter(token, post, (play) => enter(context, present(), play, post.entry));
        if (played.result !== "accepted") return played;
        move(load(token), SOLE_MOVE);
        remember();
        return played;
      }).then(countingStart(post.caller)),

    playAgain: ({ leadId, after, roundId, code, language, caller, address }) =>
      commitInGroup(db, (): Started => {
        const earlier = playNumbered(context, leadId, after + 1);
        if (
          earlier?.opensOwnPage &&
          earlier.roundId === roundId &&
          isCodeOf(context, earlier.id, content, code)
        )
          return { result: "accepted", token: earlier.token };
        const { lead } = found(returnerById(context, leadId), "player");
        if (!isRoundOpen(content, roundId, now())) return { result: "closed" };
        return startAndEnter(newToken(random), { language, caller, roundId, address }, (play) =>
          enterByLink(context, present(), play, lead, code),
        );
      }).then(countingStart(caller)),

    async find(token) {
      noteSeen(context, token);
      const play = loadPlay(context, campaignId, token);
      seen.set(token, play);
      if (!play || settle(play, occasion()) === play.progress) return play;
      await locked(token, (current) => saveProgress(context, current, settle(current, occasion())));
      return loadPlay(context, campaignId, token);
    },

    enter: (token, entry) => locked(token, (play) => enter(context, present(), play, entry)),

    move: (token, fields) => locked(token, (play) => move(play, fields)),

    prospects: (play) => prospectsOf(play ? localize(content, play.content.language) : content, now(), play),

    leaderboard: (token) => leaderboard(context, campaignId, token),

    // The visits of one turn share a stage, and so share this reading.
    soFar() {
      soFar ??= readSoFar(context, content, () => listedWinners(context, campaignId));
      return soFar;
    },
  };
}
