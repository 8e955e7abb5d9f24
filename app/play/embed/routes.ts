import { gzipSync } from "node:zlib";
import type { HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import { etag } from "hono/etag";
import { LRUCache } from "lru-cache";
import type { Context } from "~/domain/basics/context";
import { chooseLanguage } from "~/domain/basics/languages/choose-language.server";
import { defineWords } from "~/domain/basics/languages/define-words";
import { found, Problem } from "~/domain/basics/problems";
import { mayFrame } from "~/domain/campaigns/embed/allowed-sites";
import { pathsPattern } from "~/domain/campaigns/embed/reach";
import { readScriptName } from "~/domain/campaigns/embed/script-name";
import { readTrigger, triggerFields } from "~/domain/campaigns/embed/triggers";
import { linkParameters } from "~/domain/campaigns/form-rows";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { followLink } from "~/domain/campaigns/links/follow-link.server";
import { localize } from "~/domain/campaigns/translate";
import type { Actor } from "~/domain/companies/access/actor";
import { campaignOrigin, holderOf, originOf } from "~/domain/companies/clients/client-domains.server";
import { liveStage } from "~/domain/plays/live-stage.server";
import { campaignPreview } from "~/domain/plays/preview-stage.server";
import { type Stage, statusAtDoor } from "~/domain/plays/stage";
import type { Exchange } from "../exchange";
import { sendPage } from "../send-page";
import loader from "./loader.ts?script";
import { sampleSite } from "./sample-site";

/** What the loader needs in order to show a campaign. Null in its place tells it to show nothing. */
export type Offer = {
  title: string;
  close: string;
  /** What the tab says, and what stands before a code on it. */
  tab: string;
  code: string;
  /** The parameters of the host page's link that fill hidden fields. */
  keeps?: string[];
  /** What the tag's paths come to. The page's own path is compared in the browser, and never sent. */
  paths?: string;
};

const WORDS = defineWords("embed", {
  close: "Close",
  /** On a small tab in a corner of the client's site. */
  tab: "Open the game",
  code: "Your code: {code}",
});

/** In the language that the frame will open in. */
function offerOf(c: Exchange, { content }: Stage): Offer {
  const language = chooseLanguage(content, undefined, c.req.header("accept-language"));
  const keeps = linkParameters(content.leadForm);
  return {
    title: localize(content, language).name,
    close: WORDS[language].close,
    tab: WORDS[language].tab,
    code: WORDS[language].code({ code: "" }),
    ...(keeps.length > 0 && { keeps }),
    paths: pathsPattern(c.req.query("paths")),
  };
}

const FOR_ANY_SITE = {
  "access-control-allow-origin": "*",
  "cross-origin-resource-policy": "cross-origin",
  "x-content-type-options": "nosniff",
};

const zipped = new LRUCache<string, Buffer<ArrayBuffer>>({ max: 200 });

/** `served` is written in ASCII and without `<`, since a cache plug-in may put the file into its page. */
function sendLoader(c: Exchange, served: { origin: string } & Record<string, string | undefined>): Response {
  const json = JSON.stringify(served).replace(
    /[^ -;=-~]/g,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  const code = `(SERVED=>{${loader}})(${json});`;
  const isGzip = c.req.header("accept-encoding")?.includes("gzip");
  if (isGzip && !zipped.has(json)) zipped.set(json, gzipSync(code, { level: 9 }));
  return new Response(isGzip ? zipped.get(json) : code, {
    headers: {
      ...FOR_ANY_SITE,
      "content-type": "text/javascript; charset=utf-8",
      "cache-control": "public, max-age=3600",
      vary: "accept-encoding",
      ...(isGzip && { "content-encoding": "gzip" }),
    },
  });
}

/** What other sites load. */
export function embedRoutes(context: Context) {
  const routes = new Hono<{ Bindings: HttpBindings }>();

  // The tag of 0.1.0 says all in its attributes.
  routes.get("/embed.js", etag(), (c) => {
    const { hostname } = new URL(c.req.url);
    return sendLoader(c, { origin: originOf(context, holderOf(context, hostname) && hostname) });
  });

  routes.get("/c/:slug/embed/:file", etag(), (c) => {
    const campaign = c.req.param("slug").toLowerCase();
    const options = found(
      /^[a-z\d-]{1,60}$/.test(campaign) ? readScriptName(c.req.param("file")) : undefined,
      "file",
    );
    const quietDays = /^[\d.]{1,6}$/.exec(c.req.query("quiet-days") ?? "")?.[0];
    return sendLoader(c, {
      origin: campaignOrigin(context, { slug: campaign }),
      campaign,
      ...options,
      quietDays,
    });
  });

  // Always 200, so that a tag left on a site after the campaign puts no error in its console.
  routes.get("/c/:slug/embed.json", (c) => {
    const slug = c.req.param("slug").toLowerCase();
    const stage = liveStage(context, slug) ?? liveStage(context, followLink(context, slug)?.slug ?? "");
    const isShown =
      stage &&
      statusAtDoor(stage) === "active" &&
      !stage.forbidsEmbedding &&
      mayFrame(stage.content.allowedSites, c.req.header("origin"));
    return c.json(isShown ? offerOf(c, stage) : null, 200, { ...FOR_ANY_SITE, "cache-control": "no-store" });
  });

  return routes;
}

/** A host page on which the team tries the embed, whatever the campaign's status. */
export function embedPreviewRoutes(context: Context, actorOf: (c: Exchange) => Actor) {
  const routes = new Hono<{ Bindings: HttpBindings }>();
  const idOf = (c: Exchange): string => c.req.param("campaignId") ?? "";

  routes.get("/embed.json", (c) =>
    c.json(offerOf(c, campaignPreview(context, actorOf(c), idOf(c))), 200, { "cache-control": "no-store" }),
  );

  routes.get("/site", (c) => {
    const campaign = getCampaign(context, actorOf(c), idOf(c), "view");
    const fields = triggerFields(campaign.embedTrigger, new URL(c.req.url).searchParams);
    const { trigger, problem } = readTrigger(new URLSearchParams(fields));
    if (!trigger) throw new Problem(problem, 400);
    return sendPage(c, sampleSite(campaign, trigger));
  });

  return routes;
}
