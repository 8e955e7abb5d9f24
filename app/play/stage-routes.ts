import type { HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import type { Context } from "~/domain/basics/context";
import { readDisguised } from "~/domain/basics/files/read-file.server";
import { found } from "~/domain/basics/problems";
import { isRevealed, isRoundOpen } from "~/domain/campaigns/calendar/rounds";
import { phaseOf } from "~/domain/plays/engine";
import { type PlayInProgress, type Stage, statusAtDoor } from "~/domain/plays/stage";
import { rulesOf } from "~/games/rules";
import { type Arrival, arriveAt, type InPlay, noteCaller } from "./arrival";
import { closedDoorPage } from "./calendar/behind-door";
import { withKeptTags } from "./caller";
import type { Page } from "./document";
import { type Exchange, seeOther } from "./exchange";
import { kioskStart } from "./fair/kiosk";
import { closedPage, playPage, sharedResultPage, troublePage } from "./game-pages";
import { sendLanding, startPlay } from "./landing";
import { legalPage } from "./legal-pages";
import type { LegalPage } from "./page-basis";
import { asksAtOnce, inPlay, LEGAL_PAGES, pathOf, playUrl } from "./page-basis";
import { readFields } from "./read-fields";
import { createPageCache, sendPage } from "./send-page";
import { enterAtOnce, enterInPlay } from "./take-entry";

/** Finds the stage that a request is for, and the path of its landing page. */
type FindStage = (c: Exchange) => { stage: Stage | undefined; base: string };

type Handler<At> = (context: Context, c: Exchange, at: At) => Response | Promise<Response>;

/** The pages and posts of a game, the same on every stage. Only "Remember me" reads or sets a cookie. */
export function stageRoutes(context: Context, findStage: FindStage) {
  const sendCached = createPageCache();

  function arrive(c: Exchange): Arrival {
    const { stage, base } = findStage(c);
    return arriveAt(context, c, found(stage, "game"), base);
  }

  const withPlay = (handle: Handler<InPlay>) => async (c: Exchange) => {
    const at = arrive(c);
    const { stage, basis } = at;
    const token = c.req.param("token") ?? "";
    const play = await stage.find(token);
    if (!play)
      return stage.isKiosk ? seeOther(kioskStart(basis)) : sendPage(c, troublePage(basis, "lostPlay"), 404);
    const closed = closedTo(play, at);
    if (closed) return sendPage(c, closed, c.req.method === "POST" ? 409 : 200);
    if (c.req.method === "POST") noteCaller(context, c, stage, "move");
    return handle(context, c, { stage, basis: inPlay(basis, token, play), play, token });
  };

  const routes = new Hono<{ Bindings: HttpBindings }>();
  routes.get("/", (c) => sendLanding(context, c, arrive(c), sendCached));
  routes.post("/", (c) => startOrEnter(context, c, arrive(c)));
  routes.get("/play/:token", withPlay(sendPlay));
  routes.post("/play/:token", withPlay(takeForm));
  routes.post("/play/:token/move", withPlay(takeMove));
  routes.get("/play/:token/picture", withPlay(sendPicture));
  routes.get("/result/:result", (c) => sendSharedResult(c, arrive(c), c.req.param("result")));
  for (const page of LEGAL_PAGES) routes.get(`/${page}`, (c) => sendLegal(c, arrive(c), page));
  return routes;
}

/** Whoever has entered may always finish and see the result. Others stop when the campaign or their door closes. */
function closedTo(
  { hasEntered, roundId = null }: PlayInProgress,
  { stage, basis }: Arrival,
): Page | undefined {
  if (hasEntered) return undefined;
  if (stage.status !== "active") return closedPage(basis, stage.status);
  return stage.isPreview || isRoundOpen(stage.content, roundId, basis.now)
    ? undefined
    : closedDoorPage(basis);
}

const startOrEnter: Handler<Arrival> = async (context, c, at) => {
  if (statusAtDoor(at.stage) !== "active") return seeOther(pathOf(at.basis));
  const posted = await readFields(c);
  // A post without an address is a Start, also where the form has since moved to the first screen.
  return asksAtOnce(at.basis) && "email" in posted
    ? enterAtOnce(context, c, at, posted)
    : startPlay(context, c, at, posted.round);
};

const sendPlay: Handler<InPlay> = (context, c, { stage, basis, play, token }) => {
  const showsLeaders = stage.content.leadForm.showsLeaderboard && phaseOf(play) === "result";
  const leaders = showsLeaders ? stage.leaderboard(token) : undefined;
  return sendPage(c, playPage(basis, play, stage.prospects(play), context.now(), { leaders }));
};

const takeForm: Handler<InPlay> = async (context, c, at) => {
  const posted = await readFields(c);
  return phaseOf(at.play) === "form" ? enterInPlay(context, c, at, posted) : seeOther(playUrl(at.basis));
};

const takeMove: Handler<InPlay> = async (_, c, { stage, basis, token }) => {
  const isLegal = await stage.move(token, await readFields(c));
  return isLegal ? seeOther(playUrl(basis)) : sendPage(c, troublePage(basis, "illegalMove"), 400);
};

const sendPicture: Handler<InPlay> = async (context, _, { play: { content, progress } }) => {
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
};

/** In a calendar, `id` begins with the door's. */
function sendSharedResult(c: Exchange, { basis }: Arrival, id: string): Response {
  const door = basis.content.calendar?.rounds.find((round) => id.startsWith(`${round.id}-`));
  const { gameId, gameSettings } =
    door && isRevealed(basis.content, door.id, basis.now) ? door : basis.content;
  const result = rulesOf(gameId).sharedResult?.(gameSettings, door ? id.slice(door.id.length + 1) : id);
  return sendPage(c, sharedResultPage(basis, id, found(result, "result")));
}

async function sendLegal(c: Exchange, { stage, basis }: Arrival, page: LegalPage): Promise<Response> {
  const withTags = withKeptTags(c, basis);
  if (withTags) return seeOther(withTags);
  const token = c.req.query("play");
  const play = token && (await stage.find(token));
  return sendPage(c, legalPage(play ? inPlay(basis, token, play) : basis, page));
}
