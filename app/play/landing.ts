import type { Context } from "~/domain/basics/context";
import { dayOf } from "~/domain/basics/places/days";
import { isRoundOpen } from "~/domain/campaigns/calendar/rounds";
import { codeInLink } from "~/domain/leads/entry-codes/typed-code";
import { factsOf } from "~/domain/plays/so-far.server";
import { type Prospects, type SoFar, statusAtDoor } from "~/domain/plays/stage";
import { type Arrival, noteCaller } from "./arrival";
import { addressOf, callerOf, queryOf, withKeptTags } from "./caller";
import { type Exchange, seeOther } from "./exchange";
import { closedPage, landingPage } from "./game-pages";
import { withGoogleTag } from "./google/tag";
import { noticePage } from "./notice-page";
import { asksAtOnce, pathOf, playUrl } from "./page-basis";
import { rememberedPage } from "./returning/remember";
import { type PageCache, sendPage } from "./send-page";
import { refuse, turnAway } from "./turn-away";

export function sendLanding(context: Context, c: Exchange, at: Arrival, sendCached: PageCache): Response {
  const { stage, basis } = at;
  const elsewhere = withKeptTags(c, basis) ?? rememberedPage(context, c, basis);
  if (elsewhere) return seeOther(elsewhere);
  const status = statusAtDoor(stage);
  if (status === "active") noteCaller(context, c, stage, "visit");

  const prospects = stage.prospects();
  const soFar = stage.content.sections.length > 0 ? stage.soFar() : undefined;
  // A form that a link has filled in is for this visitor alone.
  basis.linkCode = asksAtOnce(basis) ? codeInLink(stage.content, queryOf(c)) : undefined;
  const render = () => {
    const facts = soFar && factsOf(context, stage, basis.content.language, soFar);
    return status === "active"
      ? withGoogleTag(context, basis, landingPage(basis, prospects, facts))
      : closedPage(basis, status, facts);
  };
  return stage.revisionId && !basis.linkCode
    ? sendCached(c, cacheKey(at, prospects, soFar), render, { changesOften: soFar?.left !== undefined })
    : sendPage(c, render());
}

/** All by which one landing page can differ from another. */
function cacheKey(
  { stage, basis }: Arrival,
  { obstacle, winnable, later }: Prospects,
  soFar?: SoFar,
): string {
  const { calendar, timeZone } = stage.content;
  const content = `${stage.revisionId} ${stage.sellOuts} ${basis.content.language}`;
  const state = `${statusAtDoor(stage)} ${stage.forbidsEmbedding} ${stage.canMail}`;
  const day = calendar && dayOf(basis.now, timeZone);
  return `${content} ${state} ${day} ${obstacle} ${later?.length} ${winnable.map(({ id }) => id)} ${soFar && JSON.stringify(soFar)}`;
}

/** The post of Start, or of a calendar's door, which names its `round`. */
export async function startPlay(
  context: Context,
  c: Exchange,
  at: Arrival,
  round?: string,
): Promise<Response> {
  const { stage, basis } = at;
  const refusal = await turnAway(context, c, at, "start");
  if (refusal) {
    const back = refusal.retryAfter && { href: pathOf(basis), label: basis.words.backToGame };
    return refuse(c, noticePage(basis, { ...refusal, link: back || undefined }), refusal);
  }
  const roundId = (stage.content.calendar && round) || null;
  if (!isRoundOpen(stage.content, roundId, basis.now)) return seeOther(pathOf(basis));
  const token = await stage.start(
    basis.content.language,
    callerOf(context, c),
    roundId,
    addressOf(context, c),
  );
  return seeOther(playUrl({ ...basis, token }));
}
