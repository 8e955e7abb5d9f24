import type { HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import type { Context } from "~/domain/basics/context";
import { chooseLanguage } from "~/domain/basics/languages/choose-language.server";
import { found } from "~/domain/basics/problems";
import { scannedUrl } from "~/domain/campaigns/qr-code.server";
import { campaignOfScreen, hasLeaderboard, latestWins } from "~/domain/plays/big-screen.server";
import { liveStage } from "~/domain/plays/live-stage.server";
import { statusAtDoor } from "~/domain/plays/stage";
import type { Exchange } from "../exchange";
import { basisOf } from "../page-basis";
import { sendPage } from "../send-page";
import { bigScreenPage } from "./big-screen";
import { sendQrCode } from "./send-qr-code";

/** The big screen. Looking at it counts as no visit. */
export function screenRoutes(context: Context) {
  function arrive(c: Exchange) {
    const { slug = "", link = "" } = c.req.param();
    const campaignId = found(campaignOfScreen(context, slug, link), "screen");
    const stage = found(liveStage(context, slug), "screen");
    // A TV's browser says nothing of the language of those who look at it.
    const language = chooseLanguage(stage.content, c.req.query("lang"), undefined);
    return { campaignId, stage, link, basis: basisOf(context, stage, `/c/${slug}`, language) };
  }

  const routes = new Hono<{ Bindings: HttpBindings }>();

  routes.get("/", (c) => {
    const { campaignId, stage, link, basis } = arrive(c);
    const showsLeaders = hasLeaderboard(stage.content) && c.req.query("show") !== "wins";
    return sendPage(
      c,
      bigScreenPage(basis, {
        status: statusAtDoor(stage),
        prospects: stage.prospects(),
        qrUrl: `${basis.base}/screen/${link}/qr.svg`,
        now: context.now(),
        ...(showsLeaders
          ? { leaders: stage.leaderboard("") }
          : { wins: latestWins(context, campaignId, basis.content.language) }),
      }),
    );
  });

  routes.get("/qr.svg", (c) => {
    const { publicUrl, base } = arrive(c).basis;
    return sendQrCode(scannedUrl(publicUrl + base), "private, max-age=300");
  });

  return routes;
}
