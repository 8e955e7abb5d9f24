import type { HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import type { Context } from "~/domain/basics/context";
import { showcaseStage } from "~/domain/builder/showcase-stage.server";
import { liveStage } from "~/domain/plays/live-stage.server";
import { clientPreview } from "~/domain/plays/preview-stage.server";
import { perTurn } from "~/platform/per-turn";
import { tillRoutes } from "./awards/till-routes";
import { winnerRoutes } from "./awards/winner-routes";
import { drawRoutes } from "./draws/routes";
import type { Exchange } from "./exchange";
import { kioskRoutes } from "./fair/kiosk-routes";
import { screenRoutes } from "./fair/screen-routes";
import { fileRoutes } from "./file-routes";
import { leaveIfFurtherLink } from "./further-links";
import { CONSENT_PATH, sendConsentScript, sendConsentWords } from "./google/tag";
import { returningRoutes } from "./returning/routes";
import { stageRoutes } from "./stage-routes";

const param = (c: Exchange, name: string): string => c.req.param(name) ?? "";

/** All that visitors reach. */
export function visitorRoutes(context: Context) {
  const routes = new Hono<{ Bindings: HttpBindings }>();
  const stageOf = perTurn((slug) => liveStage(context, slug));

  routes.route(
    "/c/:slug",
    stageRoutes(context, (c) => {
      // Links are typed off posters, and phones capitalise.
      const slug = param(c, "slug").toLowerCase();
      return { stage: stageOf(slug) ?? leaveIfFurtherLink(context, c, slug), base: `/c/${slug}` };
    }),
  );

  routes.route("/c/:slug", returningRoutes(context, stageOf));
  routes.route("/c/:slug/kiosk/:link", kioskRoutes(context));
  routes.route("/c/:slug/screen/:link", screenRoutes(context));
  routes.route("/c/:slug", winnerRoutes(context));
  routes.route("/c/:slug", tillRoutes(context));
  routes.route("/c/:slug/draws", drawRoutes(context));

  routes.route(
    "/shared/:link",
    stageRoutes(context, (c) => ({
      stage: clientPreview(context, param(c, "link")),
      base: `/shared/${param(c, "link")}`,
    })),
  );

  routes.route(
    "/try/:template/:game",
    stageRoutes(context, (c) => {
      const [template, game] = [param(c, "template"), param(c, "game")];
      return { stage: showcaseStage(context, template, game), base: `/try/${template}/${game}` };
    }),
  );

  routes.route("/", fileRoutes(context));
  routes.get(CONSENT_PATH, sendConsentScript);
  routes.get("/c/:slug/google-consent.json", (c) => sendConsentWords(c.req.query("lang")));

  return routes;
}
