// The win that a request names. Its token opens the winner's page and the till's.
import type { Context } from "~/domain/basics/context";
import { found } from "~/domain/basics/problems";
import { canMail } from "~/domain/basics/sender-of.server";
import { isWinnersKey, winnerPagePath } from "~/domain/prizes/awards/award-links";
import { awardByToken, inWinnersLanguage, type Win } from "~/domain/prizes/awards/find-award.server";
import type { Exchange } from "../exchange";
import { basisOf } from "../page-basis";

export const winOf = (context: Context, c: Exchange): Win =>
  found(awardByToken(context, c.req.param("slug") ?? "", c.req.param("token") ?? ""), "prize");

export const isWinner = (context: Context, c: Exchange, { award }: Win): boolean =>
  isWinnersKey(context, award, c.req.query("key"));

/** A page that was opened with the token alone must not give the key away. */
export const pageOf = (context: Context, c: Exchange, win: Win): string =>
  `/c/${win.campaign.slug}${winnerPagePath(context, win.award, isWinner(context, c, win))}`;

/** What its pages are drawn from. */
export function shownOf(context: Context, c: Exchange, win: Win, language = win.language) {
  const { content, prize } = inWinnersLanguage(context, { ...win, language });
  const stage = { content, isPreview: false, canMail: canMail(context, win.campaign) };
  const basis = basisOf(context, stage, `/c/${win.campaign.slug}`);
  return {
    basis: { ...basis, winnerPageOf: () => pageOf(context, c, win) },
    award: { prize, code: win.award.code, row: win.award },
  };
}
