import type { HttpBindings } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import type { Context } from "~/domain/basics/context";
import { NotFound } from "~/domain/basics/problems";
import { embedRoutes } from "~/play/embed/routes";
import { leadLinkRoutes } from "~/play/lead-link-routes";
import { mendLink } from "~/play/mend-link";
import { visitorRoutes } from "~/play/routes";
import type { RemixSource } from "~/remix/request-handler.server";
import { gzipReplies } from "~/web/gzip-replies.server";
import { clientHosts } from "./client-hosts";
import { dashboardHandler } from "./dashboard";
import { answerFailure, lockGate } from "./failures";
import { lazyApp } from "./lazy-app";
import { originGuard } from "./origin-guard";
import { Router } from "./router";
import { shopWebhook } from "./shop-webhook";
import { stripeWebhook } from "./stripe-webhook";

const REVIEW_PATHS = ["/preview/*", "/campaigns/:campaignId/proof/*", "/proof/*", "/report/*"];

type Hosts = ReturnType<typeof clientHosts>;

const newApp = (context: Context) =>
  new Hono<{ Bindings: HttpBindings }>({ strict: false, router: new Router() }).onError(
    answerFailure(context),
  );

const meantBy = ({ incoming: { method, url = "" } }: HttpBindings): string | undefined =>
  method === "GET" || method === "HEAD" ? mendLink(url) : undefined;

/** Visitors have an app of their own, since Hono is quickest where a request meets no middleware. */
export function createApp(context: Context, remix: RemixSource, assetsFolder?: string) {
  const hosts = clientHosts(context);
  const rest = restApp(context, hosts, remix, assetsFolder);
  const visitors = visitorsApp(context).notFound((c) => rest.fetch(c.req.raw, c.env));
  const checked = newApp(context).all("*", (c) => {
    const meant = meantBy(c.env);
    if (meant) return c.redirect(meant);
    if (!hosts.admits(c)) throw new NotFound("page");
    return visitors.fetch(c.req.raw, c.env);
  });

  function fetch(request: Request, bindings: unknown): Response | Promise<Response> {
    const env = bindings as HttpBindings;
    return (meantBy(env) || !hosts.isForServer(request) ? checked : visitors).fetch(request, env);
  }

  return { fetch, routes: [...visitors.routes, ...rest.routes] };
}

function visitorsApp(context: Context) {
  const app = newApp(context);
  // A game's own posts wait in the group commit.
  for (const link of ["win", "redeem", "confirm", "withdraw", "reminders"])
    app.use(`/c/:slug/${link}/:token`, lockGate(context));
  app.use("/c/:slug/me/:token/choice", lockGate(context));
  return app
    .route("/", visitorRoutes(context))
    .route("/", leadLinkRoutes(context))
    .route("/", embedRoutes(context));
}

/** The order matters: a route meets only the middleware above it. */
function restApp(context: Context, hosts: Hosts, remix: RemixSource, assetsFolder?: string) {
  const app = newApp(context);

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
    .use(gzipReplies)
    .all("*", dashboardHandler(context, remix));
  const reviews = lazyApp(async () => (await import("./review-app")).createReviewApp(context, dashboard));
  for (const path of REVIEW_PATHS) app.all(path, reviews);
  return app.route("/", dashboard);
}
