import type { HttpBindings } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { compress } from "hono/compress";
import { TrieRouter } from "hono/router/trie-router";
import type { Context } from "~/domain/basics/context";
import { NotFound } from "~/domain/basics/problems";
import { embedRoutes } from "~/play/embed/routes";
import { leadLinkRoutes } from "~/play/lead-link-routes";
import { mendLink } from "~/play/mend-link";
import { visitorRoutes } from "~/play/routes";
import type { RemixSource } from "~/remix/request-handler.server";
import { clientHosts } from "./client-hosts";
import { dashboardHandler } from "./dashboard";
import { answerFailure, lockGate } from "./failures";
import { lazyApp } from "./lazy-app";
import { originGuard } from "./origin-guard";
import { shopWebhook } from "./shop-webhook";
import { stripeWebhook } from "./stripe-webhook";

const REVIEW_PATHS = ["/preview/*", "/campaigns/:campaignId/proof/*", "/proof/*", "/report/*"];

/** The order matters: visitors' routes answer before any middleware but the hosts' gate is reached. */
export function createApp(context: Context, remix: RemixSource, assetsFolder?: string) {
  // Hono would first try a router that cannot take these paths.
  const app = new Hono<{ Bindings: HttpBindings }>({ strict: false, router: new TrieRouter() });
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
  app.all(
    "/api/*",
    lazyApp(async () => (await import("~/api/api")).createApi(context)),
  );

  app.use(originGuard(context.settings.publicUrl));

  const dashboard = new Hono<{ Bindings: HttpBindings }>()
    .use(compress({ encoding: "gzip" }))
    .all("*", dashboardHandler(context, remix));
  const reviews = lazyApp(async () => (await import("./review-app")).createReviewApp(context, dashboard));
  for (const path of REVIEW_PATHS) app.all(path, reviews);
  app.route("/", dashboard);

  app.onError(answerFailure(context));

  return app;
}
