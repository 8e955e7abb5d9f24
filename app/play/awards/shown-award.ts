import { type Handover, showsCode } from "~/domain/basics/handover";
import type { OfferedPrize } from "~/domain/basics/offered-prize";
import { FAIR_PLAY_WORDS } from "~/domain/leads/fair-play-words";
import { type AwardState, awardState, canDownload, isUsable } from "~/domain/prizes/awards/award-state";
import { DRAW_WORDS } from "~/domain/prizes/draws/draw-words";
import { publicReason } from "~/domain/prizes/draws/reasons";
import { HANDOVER_WORDS } from "~/domain/prizes/handover/handover-words";
import type { Award } from "~db/schema";
import { dateIn, type PageBasis } from "../page-basis";
import { AWARD_WORDS } from "./words";

export type Won = Pick<
  OfferedPrize,
  "name" | "description" | "image" | "url" | "valueType" | "amount" | "validUntil" | "handover" | "shopUrl"
>;

/** A preview's win has no row, and is always ready. */
export type ShownAward = { prize: Won; code: string; row?: Award };

export const handoverOf = ({ prize, row }: ShownAward): Handover => (row ?? prize).handover;

/** To its winner, a download that has been opened is as ready as before. */
export function stateOf({ prize, row }: ShownAward, now: number): AwardState {
  if (!row) return "ready";
  if (row.handover === "download" && row.status === "redeemed")
    return canDownload(row, prize, now) ? "ready" : "lapsed";
  return awardState(row, prize, now);
}

/** Undefined for an award that can be used. */
export function noticeOf(
  basis: PageBasis,
  award: ShownAward,
  now: number,
): { title: string; text: string } | undefined {
  const { prize, row } = award;
  const state = stateOf(award, now);
  if (!row || isUsable(state)) return undefined;
  const { language } = basis.content;
  const [words, own] = [AWARD_WORDS[language], HANDOVER_WORDS[language]];
  const date = dateIn(basis, row.redeemedAt ?? now);
  if (state === "redeemed" && row.handover === "post")
    return { title: own.sent, text: own.sentText({ date }) };
  const whileHeld = showsCode(row.handover) ? words : own;
  const isUnclaimed = row.status === "released" || row.reason === "unclaimed";
  const text = {
    unconfirmed: whileHeld.unconfirmedText,
    unapproved: basis.canMail ? whileHeld.unapprovedText : FAIR_PLAY_WORDS[language].heldWithoutMail,
    revoked: words.revokedText({ reason: DRAW_WORDS[language].reasons[publicReason(row.reason)] }),
    expired: isUnclaimed ? words.unclaimedText : words.expiredText,
    lapsed: words.lapsedText({ date: dateIn(basis, prize.validUntil ?? now) }),
    redeemed: words.redeemedText({ date }),
  }[state];
  return { title: words[state], text };
}
