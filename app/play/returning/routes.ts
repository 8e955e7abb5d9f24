import type { HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import type { Context } from "~/domain/basics/context";
import { chooseLanguage } from "~/domain/basics/languages/choose-language.server";
import { dayOf } from "~/domain/basics/places/days";
import { found } from "~/domain/basics/problems";
import { returningOf } from "~/domain/campaigns/returning";
import { type Purpose, returnerOfLink } from "~/domain/leads/lead-links.server";
import type { LiveStage } from "~/domain/plays/stage";
import type { Exchange } from "~/play/exchange";
import { noticePage } from "~/play/notice-page";
import { basisOf, type PageBasis, pathOf } from "~/play/page-basis";
import { sendPage } from "~/play/send-page";
import { sendDays } from "./days-file";
import { type Arrival, endReminders, playAgain, showOwnPage, showReminders, takeChoice } from "./handlers";
import { OWN_PAGE_WORDS } from "./words";

type Handler = (context: Context, c: Exchange, at: Arrival) => Response | Promise<Response>;

/** A returning player's own page, and what is reached from it. Mail scanners fetch every link, so a GET only shows. */
export function returningRoutes(context: Context, stageOf: (slug: string) => LiveStage | undefined) {
  function arrive(c: Exchange, preferred = c.req.header("accept-language")) {
    const slug = (c.req.param("slug") ?? "").toLowerCase();
    const stage = found(stageOf(slug), "game");
    const language = chooseLanguage(stage.content, c.req.query("lang"), preferred);
    return { slug, stage, basis: basisOf(context, stage, `/c/${slug}`, language) };
  }

  const withLink = (purpose: Purpose, handle: Handler) => (c: Exchange) => {
    const token = c.req.param("token") ?? "";
    const returner = returnerOfLink(context, purpose, token);
    const { slug, stage, basis } = arrive(c, returner?.language);
    if (returner?.slug === slug)
      return handle(context, c, { stage, basis, returner, token, path: `${basis.base}/me/${token}` });
    const { unknown, unknownText } = OWN_PAGE_WORDS[basis.content.language];
    const link = { href: pathOf(basis), label: basis.words.backToGame };
    return sendPage(c, noticePage(basis, { title: unknown, text: unknownText, link }), 404);
  };

  const daysAt = (basis: PageBasis, path: string): Promise<Response> =>
    sendDays(basis, basis.publicUrl + path, dayOf(context.now(), basis.content.timeZone));

  return new Hono<{ Bindings: HttpBindings }>()
    .get("/me/:token", withLink("me", showOwnPage))
    .post("/me/:token", withLink("me", playAgain))
    .post("/me/:token/choice", withLink("me", takeChoice))
    .get(
      "/me/:token/days.ics",
      withLink("me", (_context, _c, { basis, path }) => daysAt(basis, path)),
    )
    .get("/days.ics", (c) => {
      const { basis } = arrive(c);
      found(returningOf(basis.content), "page");
      return daysAt(basis, pathOf(basis));
    })
    .get("/reminders/:token", withLink("reminders", showReminders))
    .post("/reminders/:token", withLink("reminders", endReminders));
}
