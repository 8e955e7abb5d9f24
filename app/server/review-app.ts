import type { HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import type { Context } from "~/domain/basics/context";
import { found } from "~/domain/basics/problems";
import type { Actor } from "~/domain/companies/access/actor";
import { actorOfSession } from "~/domain/companies/accounts/sessions.server";
import { embedPreviewRoutes } from "~/play/embed/routes";
import type { Exchange } from "~/play/exchange";
import { kitPreviewRoutes, pendingPreviewRoutes, previewRoutes } from "~/play/preview-routes";
import { clientProofRoutes, teamProofRoutes } from "~/play/proof/routes";
import { reportRoutes } from "~/play/report/routes";
import { offerOtherCompany } from "~/web/other-company.server";
import { loginUrl, sessionToken } from "~/web/session-cookie.server";
import { answerFailure } from "./failures";

/** Previews, proof books and reports, for the team and its clients. What they pass on goes to `dashboard`. */
export function createReviewApp(context: Context, dashboard: Hono<{ Bindings: HttpBindings }>) {
  const app = new Hono<{ Bindings: HttpBindings }>({ strict: false });
  const actorOf = (c: Exchange): Actor | undefined => actorOfSession(context, sessionToken(c.req.raw));

  for (const path of ["/preview/:campaignId/*", "/campaigns/:campaignId/proof/*"]) {
    app.use(path, async (c, next) => {
      if (!actorOf(c)) return c.redirect(loginUrl(c.req.raw));
      const offer = c.req.method === "GET" && offerOtherCompany(context, c.req.raw, c.req.param());
      return offer ? c.redirect(offer) : next();
    });
  }
  const memberOf = (c: Exchange): Actor => found(actorOf(c), "page");
  app.route("/preview/kit/:ownerId", kitPreviewRoutes(context, memberOf));
  app.route("/preview/:campaignId/pending", pendingPreviewRoutes(context, memberOf));
  app.route("/campaigns/:campaignId/proof", teamProofRoutes(context, memberOf));
  app.route("/proof/:link", clientProofRoutes(context));
  app.route("/report", reportRoutes(context));
  app.route("/preview/:campaignId", previewRoutes(context, memberOf));
  app.route("/preview/:campaignId", embedPreviewRoutes(context, memberOf));

  app.route("/", dashboard);

  return app.onError(answerFailure(context));
}
