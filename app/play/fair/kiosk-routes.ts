import type { HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import type { Context } from "~/domain/basics/context";
import { found } from "~/domain/basics/problems";
import { kioskStage } from "~/domain/plays/kiosk-stage.server";
import { winnerPagePath } from "~/domain/prizes/awards/award-links";
import { type Exchange, seeOther } from "../exchange";
import { basisOf } from "../page-basis";
import { stageRoutes } from "../stage-routes";
import { sendQrCode } from "./send-qr-code";

/** The game's own pages below the kiosk's link, with a way out of each play and a prize to scan. */
export function kioskRoutes(context: Context) {
  function arrive(c: Exchange) {
    const { slug = "", link = "", token = "" } = c.req.param();
    const stage = found(kioskStage(context, slug, link), "kiosk");
    return { stage, slug, token, base: `/c/${slug}/kiosk/${link}` };
  }

  const routes = new Hono<{ Bindings: HttpBindings }>();

  // A page without scripts can only leave by a GET.
  routes.on(["GET", "POST"], "/play/:token/leave", async (c) => {
    const { stage, base, token } = arrive(c);
    await stage.leave(token);
    return seeOther(base + new URL(c.req.url).search);
  });

  routes.get("/play/:token/prize.svg", async (c) => {
    const { stage, slug, token } = arrive(c);
    const play = await stage.find(token);
    const award = found(play?.progress.finishedAt ? play.award?.row : undefined, "prize");
    const { publicUrl, base } = basisOf(context, stage, `/c/${slug}`);
    return sendQrCode(publicUrl + base + winnerPagePath(context, award), "no-store");
  });

  routes.route("/", stageRoutes(context, arrive));

  return routes;
}
