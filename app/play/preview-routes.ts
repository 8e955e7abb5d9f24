import type { HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import type { Context } from "~/domain/basics/context";
import { idsOf } from "~/domain/basics/ids-of";
import { chooseLanguage } from "~/domain/basics/languages/choose-language.server";
import { found } from "~/domain/basics/problems";
import { STAGED_SCREENS, stageScreen } from "~/domain/builder/editor/stage-screen.server";
import { showcaseStage } from "~/domain/builder/showcase-stage.server";
import { getShownKitOwner } from "~/domain/campaigns/brand/kits.server";
import { isRevealed } from "~/domain/campaigns/calendar/rounds";
import type { Actor } from "~/domain/companies/access/actor";
import { opensWithForm } from "~/domain/plays/engine";
import { campaignPreview, type PreviewStage } from "~/domain/plays/preview-stage.server";
import { factsOf } from "~/domain/plays/so-far.server";
import { asksToQualify, GAMES } from "~/games/rules";
import { previewTime } from "./calendar/preview-time";
import { type Exchange, seeOther } from "./exchange";
import { closedPage } from "./game-pages";
import { basisOf, pathOf, playUrl } from "./page-basis";
import { sendPage } from "./send-page";
import { stageRoutes } from "./stage-routes";

// These are mounted behind the login and the cross-origin guard.
type ActorOf = (c: Exchange) => Actor;

/** A campaign for its team to try. */
export const previewRoutes = (context: Context, actorOf: ActorOf) =>
  withScreens(context, (c) => {
    const id = c.req.param("campaignId") ?? "";
    return { stage: campaignPreview(context, actorOf(c), id), base: `/preview/${id}` };
  });

/** The same with its pending change. */
export const pendingPreviewRoutes = (context: Context, actorOf: ActorOf) =>
  withScreens(context, (c) => {
    const id = c.req.param("campaignId") ?? "";
    const actor = { ...actorOf(c), editsPending: true };
    return { stage: campaignPreview(context, actor, id), base: `/preview/${id}/pending` };
  });

/** Any template and game in the kit of a client, or of the company, whose id `ownerId` then is. */
export function kitPreviewRoutes(context: Context, actorOf: ActorOf) {
  const showcase = withScreens(context, (c) => {
    const { ownerId = "", template = "", game = "" } = c.req.param();
    const owner = getShownKitOwner(context, actorOf(c), ownerId);
    const stage = found(showcaseStage(context, template, game, owner), "game");
    return { stage, base: `/preview/kit/${ownerId}/${template}/${game}` };
  });
  return new Hono<{ Bindings: HttpBindings }>()
    .get("/screen", (c) => {
      getShownKitOwner(context, actorOf(c), c.req.param("ownerId") ?? "");
      const game = idsOf(GAMES).find((id) => id === c.req.query("game")) ?? idsOf(GAMES)[0];
      return seeOther(`plain/${game}/screen?${new URLSearchParams({ name: c.req.query("name") ?? "" })}`);
    })
    .route("/:template/:game", showcase);
}

/** A stage's routes, and for the editor any one screen at once. */
function withScreens(context: Context, findStage: (c: Exchange) => { stage: PreviewStage; base: string }) {
  return stageRoutes(context, findStage).get("/screen", async (c) => {
    const { stage, base } = findStage(c);
    const language = chooseLanguage(stage.content, c.req.query("lang"), undefined);
    const basis = basisOf(
      context,
      stage,
      base,
      language,
      previewTime(stage.content, undefined, context.now()),
    );
    const door = stage.content.calendar?.rounds.findLast(({ id }) =>
      isRevealed(stage.content, id, basis.now),
    );
    const name = c.req.query("name");
    const screen = STAGED_SCREENS.find((each) => each === name);
    if (name === "closed") return sendPage(c, closedPage(basis, "ended", factsOf(context, stage, language)));
    const isOnFirstScreen =
      opensWithForm(stage.content) &&
      (screen === "form" || (screen === "game" && !asksToQualify(stage.content)));
    if (!screen || isOnFirstScreen) return seeOther(pathOf(basis));
    return seeOther(
      playUrl({ ...basis, token: await stageScreen(context, stage, screen, language, door?.id) }),
    );
  });
}
