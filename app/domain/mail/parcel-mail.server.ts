// What follows the winner's mail when a prize goes by post.
import type { Context } from "~/domain/basics/context";
import { longDate } from "~/domain/basics/languages/long-date";
import { WORDS } from "~/domain/basics/languages/words";
import { deadLink, type LinkMaker } from "~/domain/leads/lead-links.server";
import { winnerPageUrl } from "~/domain/prizes/awards/award-links";
import { inWinnersLanguage, type Win } from "~/domain/prizes/awards/find-award.server";
import { HANDOVER_WORDS } from "~/domain/prizes/handover/handover-words";
import { bodyOf, brandedLetter } from "./branded-letter";
import type { Letter } from "./mail-layout";
import { MAIL_WORDS } from "./mail-words";

export function addressReminder(context: Context, win: Win, linkTo: LinkMaker): Letter {
  const { content, words, page, write } = begin(context, win, linkTo);
  const date = longDate(content, win.award.claimBy ?? context.now());
  return write(words.reminder, words.addressBy({ date }), { label: words.giveAddress, url: page });
}

export function parcelMail(context: Context, win: Win, linkTo: LinkMaker): Letter {
  const { content, words, page, write } = begin(context, win, linkTo);
  const { trackingUrl, redeemedAt } = win.award;
  const date = longDate(content, redeemedAt ?? context.now());
  const button = trackingUrl
    ? { label: words.track, url: trackingUrl }
    : { label: MAIL_WORDS[content.language].seePrize, url: page };
  return write(words.sent, words.sentText({ date }), button);
}

function begin(context: Context, win: Win, linkTo: LinkMaker) {
  const { content, prize, mail } = inWinnersLanguage(context, win);
  const { language } = content;
  const write = (heading: string, text: string, button: { label: string; url: string }): Letter =>
    brandedLetter(content, mail, {
      to: win.lead.email,
      subject: WORDS[language].labelled({ label: heading, value: prize.name }),
      heading,
      ...bodyOf([HANDOVER_WORDS[language].youWon({ prize: prize.name, campaign: content.name }), text]),
      button,
      reason: MAIL_WORDS[language].reason({ campaign: content.name }),
    });
  const page = winnerPageUrl(context, win, linkTo !== deadLink);
  return { content, words: HANDOVER_WORDS[language], page, write };
}
