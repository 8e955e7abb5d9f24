import type { Context } from "~/domain/basics/context";
import { codeInLink, isCodeRefusal, wordRefusal } from "~/domain/leads/entry-codes/typed-code";
import type { Returner } from "~/domain/leads/find-leads.server";
import { remindersOf, startReminders, stopReminders } from "~/domain/leads/later-consents.server";
import { tokenOf } from "~/domain/leads/lead-links.server";
import { RETURNING_WORDS } from "~/domain/leads/returning-words";
import { describePlayer } from "~/domain/plays/returning/describe-player.server";
import { withdrawOwnLink } from "~/domain/plays/returning/own-link.server";
import { type LiveStage, statusAtDoor } from "~/domain/plays/stage";
import { addressOf, callerOf, queryOf, typedCodeOf } from "~/play/caller";
import { type Exchange, seeOther } from "~/play/exchange";
import { noticePage } from "~/play/notice-page";
import { type PageBasis, playUrl } from "~/play/page-basis";
import { readFields } from "~/play/read-fields";
import { sendPage } from "~/play/send-page";
import { refuse, turnAway } from "~/play/turn-away";
import { type OwnView, ownPage } from "./own-page";
import { rememberedToken, remembering } from "./remember";
import { OWN_PAGE_WORDS } from "./words";

/** Someone who has come by a valid link. `path` is their own page's. */
export type Arrival = { stage: LiveStage; basis: PageBasis; returner: Returner; token: string; path: string };

export function showOwnPage(context: Context, c: Exchange, at: Arrival) {
  const caller = callerOf(context, c);
  if (caller && statusAtDoor(at.stage) === "active") at.stage.note?.("visit", caller);
  return sendPage(c, pageOf(context, c, at, { typed: codeInLink(at.stage.content, queryOf(c)) }));
}

export async function playAgain(context: Context, c: Exchange, at: Arrival) {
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
    return sendPage(c, pageOf(context, c, at, { typed: posted.code, error: text }), status);
  }
  // The page says why there is no play.
  return played.result === "accepted"
    ? seeOther(playUrl({ ...basis, token: played.token }))
    : backTo(path, basis);
}

export async function takeChoice(
  context: Context,
  c: Exchange,
  { basis, returner: { lead }, token, path }: Arrival,
) {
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
}

export function showReminders(context: Context, c: Exchange, { basis, returner: { lead } }: Arrival) {
  const { stop, stopText, stopped } = OWN_PAGE_WORDS[basis.content.language];
  const isOn = ["standing", "pending"].includes(remindersOf(context, lead));
  const button = isOn ? RETURNING_WORDS[basis.content.language].reminder.stop : undefined;
  return sendPage(c, noticePage(basis, { title: isOn ? stop : stopped, text: stopText, button }));
}

/** A mailbox's one-click post must not be redirected (RFC 8058). */
export function endReminders(context: Context, c: Exchange, at: Arrival) {
  stopReminders(context, at.returner.lead);
  return showReminders(context, c, at);
}

const backTo = (path: string, { languages, content }: PageBasis): Response =>
  seeOther(languages.length > 1 ? `${path}?lang=${content.language}` : path);

function pageOf(
  context: Context,
  c: Exchange,
  { stage, basis, returner, token, path }: Arrival,
  code: OwnView["code"],
) {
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
