import { Readable } from "node:stream";
import type { HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import type { Context } from "~/domain/basics/context";
import { chooseLanguage } from "~/domain/basics/languages/choose-language.server";
import { found } from "~/domain/basics/problems";
import { isRevealed } from "~/domain/campaigns/calendar/rounds";
import { clientsLanguage } from "~/domain/campaigns/sponsor.server";
import { liveStage } from "~/domain/plays/live-stage.server";
import { drawCertificate } from "~/domain/prizes/draws/certificate.server";
import {
  findTicket,
  placings,
  type Results,
  recordText,
  resultsOf,
} from "~/domain/prizes/draws/draw-results.server";
import {
  drawsAtSlug,
  type FoundDraw,
  prizeOfDraw,
  summarizeDraw,
} from "~/domain/prizes/draws/find-draw.server";
import { streamOf } from "~/platform/stream-of";
import { type Exchange, seeOther } from "../exchange";
import { basisOf, type PageBasis } from "../page-basis";
import { readField } from "../read-fields";
import { sendPage } from "../send-page";
import { type DrawView, drawPage, drawsPage, type ShownDraw } from "./pages";
import { drawPath } from "./ticket";

const ALTERNATES_SHOWN = 5;
const MOST_SHOWN = 100;
const LONGEST_SEARCH = 100;

const ticketIn = (typed = ""): string => typed.trim().slice(0, LONGEST_SEARCH);

/** The public side of a campaign's draws. */
export function drawRoutes(context: Context) {
  const routes = new Hono<{ Bindings: HttpBindings }>();

  function arrive(c: Exchange) {
    const slug = (c.req.param("slug") ?? "").toLowerCase();
    const stage = found(liveStage(context, slug), "game");
    const language = chooseLanguage(stage.content, c.req.query("lang"), c.req.header("accept-language"));
    const draws = drawsAtSlug(context, slug, c.req.param("prizeId")).filter(({ prize }) =>
      isRevealed(stage.content, prize.roundId, context.now()),
    );
    return { basis: basisOf(context, stage, `/c/${slug}`, language), draws, draw: found(draws[0], "draw") };
  }

  function show(basis: PageBasis, draw: FoundDraw): ShownDraw {
    const { name, image } = prizeOfDraw(context, draw, basis.content.language);
    return { ...summarizeDraw(context, draw), name, image };
  }

  function viewOf(results: Results, ticket: string): DrawView {
    const shown = Math.min(results.nextRank - 1 + ALTERNATES_SHOWN, results.ranked, MOST_SHOWN);
    return {
      results,
      top: placings(context, results, 1, shown),
      excluded: placings(context, results, results.ranked + 1, MOST_SHOWN),
      match: findTicket(context, results, ticket),
    };
  }

  routes.get("/", (c) => {
    const { basis, draws } = arrive(c);
    const shown = draws.map((draw) => show(basis, draw));
    return sendPage(c, drawsPage(basis, shown, ticketIn(c.req.query("ticket"))));
  });

  routes.get("/:prizeId", (c) => {
    const { basis, draw } = arrive(c);
    const [results, ticket] = [resultsOf(draw), ticketIn(c.req.query("ticket"))];
    return sendPage(c, drawPage(basis, show(basis, draw), ticket, results && viewOf(results, ticket)));
  });

  // The pages' script posts every form, so the search is a post that leads to its own address.
  routes.post("/:prizeId", async (c) => {
    const { basis, draw } = arrive(c);
    return seeOther(drawPath(basis, draw.prize.id, ticketIn(await readField(c, "ticket"))));
  });

  routes.get("/:prizeId/record.json", (c) => {
    const results = found(resultsOf(arrive(c).draw), "record");
    const bytes = Readable.from(recordText(context, results), { objectMode: false });
    return download(streamOf(bytes), "application/json", `draw-${results.prizeId}.json`);
  });

  routes.get("/:prizeId/certificate.pdf", async (c) => {
    const { basis, draw } = arrive(c);
    const results = found(resultsOf(draw), "certificate");
    // The public page's link names the visitor's language.
    const language = c.req.query("lang") ? basis.content.language : clientsLanguage(context, draw.campaign);
    const pdf = await drawCertificate(context, draw, results, language);
    return download(new Uint8Array(pdf), "application/pdf", `draw-${draw.prize.id}.pdf`);
  });

  return routes;
}

function download(body: BodyInit, type: string, name: string): Response {
  return new Response(body, {
    headers: {
      "content-type": type,
      "content-disposition": `attachment; filename="${name}"`,
      "x-content-type-options": "nosniff",
      "cache-control": "no-store",
    },
  });
}
