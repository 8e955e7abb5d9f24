import type { HttpBindings } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { compress } from "hono/compress";
import type { Context } from "~/domain/basics/context";
import { found, NotFound } from "~/domain/basics/problems";
import type { Actor } from "~/domain/companies/access/actor";
import { actorOfSession } from "~/domain/companies/accounts/sessions.server";
import { embedPreviewRoutes, embedRoutes } from "~/play/embed/routes";
import type { Exchange } from "~/play/exchange";
import { leadLinkRoutes } from "~/play/lead-link-routes";
import { mendLink } from "~/play/mend-link";
import { kitPreviewRoutes, pendingPreviewRoutes, previewRoutes } from "~/play/preview-routes";
import { clientProofRoutes, teamProofRoutes } from "~/play/proof/routes";
import { reportRoutes } from "~/play/report/routes";
import { visitorRoutes } from "~/play/routes";
import type { RemixSource } from "~/remix/request-handler.server";
import { offerOtherCompany } from "~/web/other-company.server";
import { loginUrl, sessionToken } from "~/web/session-cookie.server";
import { clientHosts } from "./client-hosts";
import { dashboardHandler } from "./dashboard";
import { answerFailure, lockGate } from "./failures";
import { lazyApi } from "./lazy-api";
import { originGuard } from "./origin-guard";
import { shopWebhook } from "./shop-webhook";
import { stripeWebhook } from "./stripe-webhook";

/** The order matters: visitors' routes answer before any middleware but the hosts' gate is reached. */
export function createApp(context: Context, remix: RemixSource, assetsFolder?: string) {
  const app = new Hono<{ Bindings: HttpBindings }>({ strict: false });
  const actorOf = (c: Exchange): Actor | undefined => actorOfSession(context, sessionToken(c.req.raw));

  const hosts = clientHosts(context);

  app.use((c, next) => {
    const meant = ["GET", "HEAD"].includes(c.req.method) && mendLink(c.env.incoming.url ?? "");
    return meant ? Promise.resolve(c.redirect(meant)) : hosts.gate(c, next);
  });
  // A game's own posts wait in the group commit.
  for (const link of ["win", "redeem", "confirm", "withdraw", "reminders"])
    app.use(`/c/:slug/${link}/:token`, lockGate(context));
  app.use("/c/:slug/me/:token/choice", lockGate(context));
  app.route("/", visitorRoutes(context));
  app.route("/", leadLinkRoutes(context));
  app.route("/", embedRoutes(context));

  app.get("/healthz", (c) => {
    context.db.$client.prepare("select 1 from instance").get();
    return c.json({ status: "ok" }, 200, { "cache-control": "no-store" });
  });

  app.get("/domain-check", hosts.check);

  if (assetsFolder) {
    const serveAsset = serveStatic({ root: assetsFolder, precompressed: true });
    app.get("/assets/*", async (c) => {
      const response = await serveAsset(c, async () => {});
      if (!response) throw new NotFound("file");
      response.headers.set("cache-control", "public, max-age=31536000, immutable");
      return response;
    });
    app.get("/favicon.svg", serveAsset);
    app.get("/robots.txt", serveAsset);
  }

  app.use(hosts.fence);
  app.use(lockGate(context));
  app.post("/stripe/webhook", stripeWebhook(context));
  app.post("/shops/:connectionId/orders", shopWebhook(context));
  app.all("/api/*", lazyApi(context));

  app.use(originGuard(context.settings.publicUrl));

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

  app.use(compress({ encoding: "gzip" }));
  app.all("*", dashboardHandler(context, remix));

  app.onError(answerFailure(context));

  return app;
}
