import type { HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import type { Context } from "~/domain/basics/context";
import { chooseLanguage } from "~/domain/basics/languages/choose-language.server";
import { found } from "~/domain/basics/problems";
import { canMail } from "~/domain/basics/sender-of.server";
import { getRevision } from "~/domain/campaigns/revisions.server";
import { awaitedOf, confirmEntry } from "~/domain/leads/confirm-entry.server";
import type { Entrant } from "~/domain/leads/find-leads.server";
import { entrantOfLink, type Purpose } from "~/domain/leads/lead-links.server";
import { optInsGiven } from "~/domain/leads/opt-ins.server";
import { openConsents, withdrawConsent } from "~/domain/leads/withdraw-consent.server";
import { liveStage } from "~/domain/plays/live-stage.server";
import { prospectsOfEntrant } from "~/domain/plays/stored-play.server";
import { howLeft } from "~/domain/plays/way-back.server";
import { type Exchange, seeOther } from "./exchange";
import { confirmPage, resumePage, unknownLinkPage, withdrawPage } from "./lead-link-pages";
import { basisOf, type PageBasis, playUrl } from "./page-basis";
import { readFields } from "./read-fields";
import { sendPage } from "./send-page";

/** Where the links in an entrant's mail lead. Mail scanners fetch every link, so a GET only asks. */
export function leadLinkRoutes(context: Context) {
  const withLink =
    (
      purpose: Purpose,
      handle: (c: Exchange, entrant: Entrant, basis: PageBasis) => Response | Promise<Response>,
    ) =>
    (c: Exchange) => {
      const slug = c.req.param("slug") ?? "";
      const entrant = entrantOfLink(context, purpose, c.req.param("token") ?? "");
      if (entrant?.campaign.slug !== slug) {
        const stage = found(liveStage(context, slug), "game");
        const language = chooseLanguage(stage.content, undefined, c.req.header("accept-language"));
        return sendPage(c, unknownLinkPage(basisOf(context, stage, `/c/${slug}`, language)), 404);
      }
      const content = getRevision(context, entrant.lead.revisionId);
      return handle(
        c,
        entrant,
        basisOf(
          context,
          { content, isPreview: false, canMail: canMail(context, entrant.campaign) },
          `/c/${slug}`,
          entrant.play.language,
        ),
      );
    };

  return new Hono<{ Bindings: HttpBindings }>()
    .get(
      "/c/:slug/confirm/:token",
      withLink("confirm", (c, entrant, basis) =>
        sendPage(
          c,
          confirmPage(
            basis,
            entrant,
            awaitedOf(context, entrant),
            prospectsOfEntrant(context, entrant),
            optInsGiven(context, entrant.lead.id),
          ),
        ),
      ),
    )
    .post(
      "/c/:slug/confirm/:token",
      withLink("confirm", async (c, { lead }) => {
        confirmEntry(context, lead.id, { withConsent: (await readFields(c)).marketing === "on" });
        return seeOther(c.req.path);
      }),
    )
    .get(
      "/c/:slug/resume/:token",
      withLink("resume", (c, { play }, basis) => {
        const [left, url] = [howLeft(context, play), playUrl({ ...basis, token: play.token })];
        return left === "running" || left === "finished"
          ? seeOther(url)
          : sendPage(c, resumePage(basis, left, url));
      }),
    )
    .get(
      "/c/:slug/withdraw/:token",
      withLink("withdraw", (c, entrant, basis) =>
        sendPage(c, withdrawPage(basis, openConsents(context, entrant))),
      ),
    )
    .post(
      "/c/:slug/withdraw/:token",
      // A mailbox's one-click post may be multipart, and must not be redirected (RFC 8058).
      withLink("withdraw", async (c, entrant, basis) => {
        withdrawConsent(context, entrant, (await readFields(c)).only);
        return sendPage(c, withdrawPage(basis, openConsents(context, entrant), true));
      }),
    );
}
