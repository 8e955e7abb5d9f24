import type { HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import type { Context } from "~/domain/basics/context";
import { chooseLanguage } from "~/domain/basics/languages/choose-language.server";
import { dayOf } from "~/domain/basics/places/days";
import { found } from "~/domain/basics/problems";
import { returningOf } from "~/domain/campaigns/returning";
import { codeInLink, isCodeRefusal, wordRefusal } from "~/domain/leads/entry-codes/typed-code";
import type { Returner } from "~/domain/leads/find-leads.server";
import { remindersOf, startReminders, stopReminders } from "~/domain/leads/later-consents.server";
import { type Purpose, returnerOfLink, tokenOf } from "~/domain/leads/lead-links.server";
import { RETURNING_WORDS } from "~/domain/leads/returning-words";
import { describePlayer } from "~/domain/plays/returning/describe-player.server";
import { withdrawOwnLink } from "~/domain/plays/returning/own-link.server";
import { type LiveStage, statusAtDoor } from "~/domain/plays/stage";
import { addressOf, callerOf, queryOf, typedCodeOf } from "~/play/caller";
import { type Exchange, seeOther } from "~/play/exchange";
import { noticePage } from "~/play/notice-page";
import { basisOf, type PageBasis, pathOf, playUrl } from "~/play/page-basis";
import { readFields } from "~/play/read-fields";
import { sendPage } from "~/play/send-page";
import { refuse, turnAway } from "~/play/turn-away";
import { sendDays } from "./days-file";
import { type OwnView, ownPage } from "./own-page";
import { rememberedToken, remembering } from "./remember";
import { OWN_PAGE_WORDS } from "./words";

type Arrival = { stage: LiveStage; basis: PageBasis; returner: Returner; token: string; path: string };

/** A returning player's own page, and what is reached from it. Mail scanners fetch every link, so a GET only shows. */
export function returningRoutes(context: Context, stageOf: (slug: string) => LiveStage | undefined) {
  function arrive(c: Exchange, preferred = c.req.header("accept-language")) {
    const slug = (c.req.param("slug") ?? "").toLowerCase();
    const stage = found(stageOf(slug), "game");
    const language = chooseLanguage(stage.content, c.req.query("lang"), preferred);
    return { slug, stage, basis: basisOf(context, stage, `/c/${slug}`, language) };
  }

  const withLink =
    (purpose: Purpose, handle: (c: Exchange, at: Arrival) => Response | Promise<Response>) =>
    (c: Exchange) => {
      const token = c.req.param("token") ?? "";
      const returner = returnerOfLink(context, purpose, token);
      const { slug, stage, basis } = arrive(c, returner?.language);
      if (returner?.slug === slug)
        return handle(c, { stage, basis, returner, token, path: `${basis.base}/me/${token}` });
      const { unknown, unknownText } = OWN_PAGE_WORDS[basis.content.language];
      const link = { href: pathOf(basis), label: basis.words.backToGame };
      return sendPage(c, noticePage(basis, { title: unknown, text: unknownText, link }), 404);
    };

  const backTo = (path: string, { languages, content }: PageBasis): Response =>
    seeOther(languages.length > 1 ? `${path}?lang=${content.language}` : path);

  const daysAt = (basis: PageBasis, path: string): Promise<Response> =>
    sendDays(basis, basis.publicUrl + path, dayOf(context.now(), basis.content.timeZone));

  function pageOf(c: Exchange, { stage, basis, returner, token, path }: Arrival, code: OwnView["code"]) {
    const before = Number(c.req.query("before")) || undefined;
    return ownPage(basis, {
      player: describePlayer(context, stage.content, returner.lead, basis.content.language, before),
      path,
      status: statusAtDoor(stage),
      prospects: stage.prospects(),
      isRemembered: rememberedToken(c) === token,
      code,
      now: context.now(),
    });
  }

  function stopPage(basis: PageBasis, { lead }: Returner) {
    const { stop, stopText, stopped } = OWN_PAGE_WORDS[basis.content.language];
    const isOn = ["standing", "pending"].includes(remindersOf(context, lead));
    const button = isOn ? RETURNING_WORDS[basis.content.language].reminder.stop : undefined;
    return noticePage(basis, { title: isOn ? stop : stopped, text: stopText, button });
  }

  return new Hono<{ Bindings: HttpBindings }>()
    .get(
      "/me/:token",
      withLink("me", (c, at) => {
        const caller = callerOf(context, c);
        if (caller && statusAtDoor(at.stage) === "active") at.stage.note?.("visit", caller);
        return sendPage(c, pageOf(c, at, { typed: codeInLink(at.stage.content, queryOf(c)) }));
      }),
    )
    .post(
      "/me/:token",
      withLink("me", async (c, at) => {
        const { stage, basis, returner, path } = at;
        if (statusAtDoor(stage) !== "active") return backTo(path, basis);
        const posted = await readFields(c);
        const refusal = await turnAway(context, c, at, "entry");
        if (refusal) {
          const link = { href: path, label: RETURNING_WORDS[basis.content.language].toOwnPage };
          return refuse(c, noticePage(basis, { ...refusal, link }), refusal);
        }
        const played = await stage.playAgain({
          leadId: returner.lead.id,
          after: /^\d{1,9}$/.test(posted.after ?? "") ? Number(posted.after) : -1,
          roundId: posted.round || null,
          code: typedCodeOf(context, c, basis, posted.code),
          language: basis.content.language,
          caller: callerOf(context, c),
          address: addressOf(context, c),
        });
        if (isCodeRefusal(played.result)) {
          const { text, status } = wordRefusal(played.result, basis.content.language);
          return sendPage(c, pageOf(c, at, { typed: posted.code, error: text }), status);
        }
        // The page says why there is no play.
        return played.result === "accepted"
          ? seeOther(playUrl({ ...basis, token: played.token }))
          : backTo(path, basis);
      }),
    )
    .post(
      "/me/:token/choice",
      withLink("me", async (c, { basis, returner: { lead }, token, path }) => {
        const { choice } = await readFields(c);
        if (choice === "renew") {
          withdrawOwnLink(context, lead);
          const { renewed, renewedText } = OWN_PAGE_WORDS[basis.content.language];
          const next = tokenOf(context, { ...lead, withdrawnLinks: lead.withdrawnLinks + 1 }, "me");
          // Whoever has asked may be the stranger, so where there is mail, only the mailbox gets the new link.
          const reply = basis.canMail
            ? sendPage(c, noticePage(basis, { title: renewed, text: renewedText }))
            : backTo(`${basis.base}/me/${next}`, basis);
          return remembering(context, basis, reply);
        }
        if (choice === "remind") startReminders(context, lead, basis.content);
        if (choice === "stop") stopReminders(context, lead);
        const reply = backTo(path, basis);
        if (choice === "remember") return remembering(context, basis, reply, token);
        return choice === "forget" ? remembering(context, basis, reply) : reply;
      }),
    )
    .get(
      "/me/:token/days.ics",
      withLink("me", (_, { basis, path }) => daysAt(basis, path)),
    )
    .get("/days.ics", (c) => {
      const { basis } = arrive(c);
      found(returningOf(basis.content), "page");
      return daysAt(basis, pathOf(basis));
    })
    .get(
      "/reminders/:token",
      withLink("reminders", (c, { basis, returner }) => sendPage(c, stopPage(basis, returner))),
    )
    .post(
      "/reminders/:token",
      // A mailbox's one-click post must not be redirected (RFC 8058).
      withLink("reminders", (c, { basis, returner }) => {
        stopReminders(context, returner.lead);
        return sendPage(c, stopPage(basis, returner));
      }),
    );
}
