import type { HttpBindings } from "@hono/node-server";
import { Hono, type Context as HonoContext } from "hono";
import type { Context } from "~/domain/basics/context";
import { readDisguised } from "~/domain/basics/files/read-file.server";
import { chooseLanguage } from "~/domain/basics/languages/choose-language.server";
import { dayOf } from "~/domain/basics/places/days";
import { found, NotFound } from "~/domain/basics/problems";
import { isRevealed, isRoundOpen } from "~/domain/campaigns/calendar/rounds";
import { codeInLink } from "~/domain/leads/entry-codes/typed-code";
import { isTicked } from "~/domain/leads/entry-form";
import { linkAnswers, linkQuery } from "~/domain/leads/link-answers";
import { phaseOf } from "~/domain/plays/engine";
import { factsOf } from "~/domain/plays/so-far.server";
import { type PlayInProgress, type Stage, statusAtDoor } from "~/domain/plays/stage";
import { rulesOf } from "~/games/rules";
import { closedDoorPage } from "./calendar/behind-door";
import { previewTime } from "./calendar/preview-time";
import { addressOf, callerOf, queryOf, withKeptTags } from "./caller";
import { kioskStart } from "./fair/kiosk";
import { closedPage, landingPage, playPage, sharedResultPage, troublePage } from "./game-pages";
import { withGoogleTag } from "./google/tag";
import { legalPage } from "./legal-pages";
import { noticePage } from "./notice-page";
import { asksAtOnce, basisOf, inPlay, LEGAL_PAGES, type PageBasis, pathOf, playUrl } from "./page-basis";
import { readFields } from "./read-fields";
import { rememberedPage, remembering } from "./returning/remember";
import { createPageCache, sendPage } from "./send-page";
import { refuse, takeEntry, turnAway } from "./take-entry";

export type Exchange = HonoContext<{ Bindings: HttpBindings }>;

/** Finds the stage that a request is for, and the path of its landing page. */
export type FindStage = (c: Exchange) => { stage: Stage | undefined; base: string };

/** The pages and posts of a game, the same on every stage. Only "Remember me" reads or sets a cookie. */
export function stageRoutes(context: Context, findStage: FindStage) {
  const sendCached = createPageCache();

  function arrive(c: Exchange): { stage: Stage; basis: PageBasis } {
    const { stage, base } = findStage(c);
    if (!stage) throw new NotFound("game");
    const language = chooseLanguage(stage.content, c.req.query("lang"), c.req.header("accept-language"));
    const now = stage.isPreview
      ? previewTime(stage.content, c.req.query("date"), context.now())
      : context.now();
    const basis = basisOf(context, stage, base, language, now);
    const { leadForm } = stage.content;
    // A kiosk's pages are its own, so they can keep its link's hidden fields from one player to the next.
    if (stage.isKiosk) basis.query = linkQuery(leadForm, linkAnswers(leadForm, queryOf(c)) ?? {});
    return { stage, basis };
  }

  function note(c: Exchange, stage: Stage, kind: "visit" | "move"): void {
    const caller = callerOf(context, c);
    if (caller) stage.note?.(kind, caller, c.req.param("token"));
  }

  /** After an entry. A device remembers the player only if the play may lead to their own page. */
  async function toPlay(stage: Stage, basis: PageBasis, posted: Record<string, string>): Promise<Response> {
    const reply = seeOther(playUrl(basis));
    const play = isTicked(posted.remember) ? await stage.find(basis.token ?? "") : undefined;
    return play?.ownToken ? remembering(context, basis, reply, play.ownToken) : reply;
  }

  type InPlay = { stage: Stage; basis: PageBasis; play: PlayInProgress; token: string };

  /** Whoever has entered may always finish and see the result. Others stop when the campaign or their door closes. */
  const withPlay =
    (handle: (c: Exchange, at: InPlay) => Response | Promise<Response>) => async (c: Exchange) => {
      const { stage, basis } = arrive(c);
      const token = c.req.param("token") ?? "";
      const play = await stage.find(token);
      if (!play && stage.isKiosk) return seeOther(kioskStart(basis));
      if (!play) return sendPage(c, troublePage(basis, "lostPlay"), 404);
      if (!play.hasEntered && stage.status !== "active") {
        return sendPage(c, closedPage(basis, stage.status), c.req.method === "POST" ? 409 : 200);
      }
      if (
        !play.hasEntered &&
        !stage.isPreview &&
        !isRoundOpen(stage.content, play.roundId ?? null, basis.now)
      )
        return sendPage(c, closedDoorPage(basis), c.req.method === "POST" ? 409 : 200);
      if (c.req.method === "POST") note(c, stage, "move");
      return handle(c, { stage, basis: inPlay(basis, token, play), play, token });
    };

  const routes = new Hono<{ Bindings: HttpBindings }>();

  routes.get("/", (c) => {
    const { stage, basis } = arrive(c);
    const withTags = withKeptTags(c, basis);
    const elsewhere = withTags ?? rememberedPage(context, c, basis);
    if (elsewhere) return seeOther(elsewhere);
    const status = statusAtDoor(stage);
    if (status === "active") note(c, stage, "visit");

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
      ? sendCached(
          c,
          `${stage.revisionId} ${stage.sellOuts} ${stage.content.calendar && dayOf(basis.now, stage.content.timeZone)} ${status} ${basis.content.language} ${stage.forbidsEmbedding} ${stage.canMail} ${prospects.obstacle} ${prospects.winnable.map(({ id }) => id)} ${soFar && JSON.stringify(soFar)}`,
          render,
          { changesOften: soFar?.left !== undefined },
        )
      : sendPage(c, render());
  });

  routes.post("/", async (c) => {
    const { stage, basis } = arrive(c);
    if (statusAtDoor(stage) !== "active") return seeOther(pathOf(basis));
    const posted = await readFields(c);
    const { language } = basis.content;
    // A post without an address is a Start, also where the form has since moved to the first screen.
    if (asksAtOnce(basis) && "email" in posted) {
      return takeEntry(context, c, stage, basis, posted, {
        draw: (shown, attempt) =>
          landingPage(shown, stage.prospects(), factsOf(context, stage, shown.content.language), attempt),
        async enter(entry) {
          const { once, wish } = posted;
          const played = await stage.playAtOnce({
            entry,
            language,
            caller: callerOf(context, c),
            address: addressOf(context, c),
            once,
            wish,
          });
          if (played.result === "accepted") return toPlay(stage, { ...basis, token: played.token }, posted);
          return played.result === "closed" ? seeOther(pathOf(basis)) : played.result;
        },
      });
    }
    const refusal = await turnAway(context, c, stage, basis, "start");
    if (refusal) {
      const back = refusal.retryAfter && { href: pathOf(basis), label: basis.words.backToGame };
      return refuse(c, noticePage(basis, { ...refusal, link: back || undefined }), refusal);
    }
    const roundId = (stage.content.calendar && posted.round) || null;
    if (!isRoundOpen(stage.content, roundId, basis.now)) return seeOther(pathOf(basis));
    const token = await stage.start(language, callerOf(context, c), roundId, addressOf(context, c));
    return seeOther(playUrl({ ...basis, token }));
  });

  routes.get(
    "/play/:token",
    withPlay((c, { stage, basis, play, token }) => {
      const showsLeaders = stage.content.leadForm.showsLeaderboard && phaseOf(play) === "result";
      return sendPage(
        c,
        playPage(basis, play, stage.prospects(play), context.now(), {
          leaders: showsLeaders ? stage.leaderboard(token) : undefined,
        }),
      );
    }),
  );

  routes.post(
    "/play/:token",
    withPlay(async (c, { stage, basis, play, token }) => {
      const posted = await readFields(c);
      if (phaseOf(play) !== "form") return seeOther(playUrl(basis));
      return takeEntry(context, c, stage, basis, posted, {
        draw: (shown, attempt) => playPage(shown, play, stage.prospects(play), context.now(), { attempt }),
        async enter(entry) {
          const result = await stage.enter(token, entry, posted.wish);
          return result === "accepted" || result === "closed" ? toPlay(stage, basis, posted) : result;
        },
      });
    }),
  );

  routes.post(
    "/play/:token/move",
    withPlay(async (c, { stage, basis, token }) => {
      const isLegal = await stage.move(token, await readFields(c));
      return isLegal ? seeOther(playUrl(basis)) : sendPage(c, troublePage(basis, "illegalMove"), 400);
    }),
  );

  routes.get(
    "/play/:token/picture",
    withPlay(async (_, { play: { content, progress } }) => {
      const rules = rulesOf(content.gameId);
      const shown =
        progress.state === null
          ? undefined
          : rules.picture?.(content.gameSettings, progress.state, context.now());
      const { bytes, type } = found(
        shown ? await readDisguised(context, shown.picture, shown.pixels) : null,
        "picture",
      );
      return new Response(bytes, { headers: { "content-type": type, "cache-control": "no-store" } });
    }),
  );

  routes.get("/result/:result", (c) => {
    const { basis } = arrive(c);
    const id = c.req.param("result");
    // In a calendar the door's id comes first.
    const door = basis.content.calendar?.rounds.find((round) => id.startsWith(`${round.id}-`));
    const { gameId, gameSettings } =
      door && isRevealed(basis.content, door.id, basis.now) ? door : basis.content;
    const result = rulesOf(gameId).sharedResult?.(gameSettings, door ? id.slice(door.id.length + 1) : id);
    return sendPage(c, sharedResultPage(basis, id, found(result, "result")));
  });

  for (const page of LEGAL_PAGES) {
    routes.get(`/${page}`, async (c) => {
      const { stage, basis } = arrive(c);
      const withTags = withKeptTags(c, basis);
      if (withTags) return seeOther(withTags);
      const token = c.req.query("play");
      const play = token && (await stage.find(token));
      return sendPage(c, legalPage(play ? inPlay(basis, token, play) : basis, page));
    });
  }

  return routes;
}

export const seeOther = (location: string): Response =>
  new Response(null, { status: 303, headers: { location } });
