import type { Context } from "~/domain/basics/context";
import { pictureUrl } from "~/domain/basics/files/pictures";
import { shopLinkFor, shownCode, showsCode } from "~/domain/basics/handover";
import { longDate } from "~/domain/basics/languages/long-date";
import { WORDS } from "~/domain/basics/languages/words";
import { escapeHtml, type Filler, renderHtml, renderText } from "~/domain/basics/text/rich-text.server";
import type { Content } from "~/domain/campaigns/content";
import type { MailSettings } from "~/domain/campaigns/mail-schema";
import { mapMailTexts } from "~/domain/campaigns/own-texts";
import { fillPlaceholders, type Placeholder, withoutWinnerName } from "~/domain/campaigns/placeholders";
import { deadLink, type LinkMaker } from "~/domain/leads/lead-links.server";
import { redemptionUrl, winnerPageUrl } from "~/domain/prizes/awards/award-links";
import { inWinnersLanguage, type Win } from "~/domain/prizes/awards/find-award.server";
import { barsOf } from "~/domain/prizes/handover/draw-barcode.server";
import { HANDOVER_WORDS } from "~/domain/prizes/handover/handover-words";
import type { Award, Prize } from "~db/schema";
import { brandedLetter, logoHtml } from "./branded-letter";
import { type Letter, type Link, prizePanel } from "./mail-layout";
import { styleOf } from "./mail-style";
import { MAIL_WORDS } from "./mail-words";
import { unsubscribeLink } from "./unsubscribe-link.server";

/** Built from an award and from nothing else, so that nobody without one can be told they won. */
export function winnerMail(context: Context, win: Win, linkTo: LinkMaker): Letter {
  const { award, lead } = win;
  return composeWinnerMail(context, {
    ...inWinnersLanguage(context, win),
    winner: lead,
    award,
    link: winnerPageUrl(context, win, linkTo !== deadLink),
    qr: redemptionUrl(context, win),
    unsubscribe: unsubscribeLink(context, win, win.language, linkTo),
  });
}

type Parts = Pick<Letter, "qr"> & {
  unsubscribe?: Link;
  content: Content;
  mail: MailSettings;
  prize: Pick<Prize, "name" | "description" | "image" | "validUntil" | "barcode" | "shopUrl">;
  winner: { name: string; email: string };
  award: Pick<Award, "code" | "handover" | "claimBy"> & Partial<Pick<Award, "codePin" | "claimedAt">>;
  link: string;
};

export function composeWinnerMail({ settings }: Context, parts: Parts): Letter {
  const { content, prize, winner, award, link, unsubscribe } = parts;
  const hasCode = showsCode(award.handover);
  const mail = winner.name ? parts.mail : mapMailTexts(parts.mail, ({ text }) => withoutWinnerName(text));
  const words = { ...WORDS[content.language], ...MAIL_WORDS[content.language] };
  const picture = mail.prizeImage || prize.image;
  const width = picture.startsWith("art:") ? 96 : 240;
  const image = `<img src="cid:prize" width="${width}" alt="" style="max-width:100%;border-radius:8px">`;
  const filler = fillerFor(
    {
      "Winner name": winner.name,
      Link: link,
      "Prize name": prize.name,
      "Prize Unique ID": shownCode(award),
      "Code PIN": award.codePin ?? "",
      Image: "",
      "Campaign name": content.name,
      "Sponsor name": content.sponsor,
      "Company logo": content.sponsor,
    },
    {
      Link: `<a href="${escapeHtml(link)}">${escapeHtml(link)}</a>`,
      Image: image,
      "Company logo": logoHtml(content),
    },
  );
  const background = pictureUrl(mail.mailBackground, "share.jpg");

  // The code and the link are in every mail, whatever its author left out.
  const codes = [
    ...(hasCode ? [{ label: words.yourCode, value: award.code }] : []),
    ...(award.codePin ? [{ label: words.codePin, value: award.codePin }] : []),
  ];
  const { dates, button, sideLink } = nextStep(parts);
  const qr = award.handover === "till" ? parts.qr : undefined;
  const bars = barsOf(prize, award);
  const panel = {
    ...prize,
    image,
    codes,
    qrLabel: qr && words.showQr,
    hasBarcode: Boolean(bars),
    dates,
    sideLink,
  };
  const panelText = [
    ...[prize.name, prize.description, ...codes.map((code) => words.labelled(code)), ...dates],
    sideLink && words.labelled({ label: sideLink.label, value: sideLink.url }),
  ];
  return brandedLetter(content, mail, {
    to: winner.email,
    subject: filler.text(mail.subject) || prize.name,
    heading: filler.text(mail.introduction),
    html: renderHtml(mail.body, filler) + prizePanel(panel, styleOf(content)),
    text: `${renderText(mail.body, filler)}\n\n${panelText.filter(Boolean).join("\n")}`,
    button,
    reason: words.reason({ campaign: content.name }),
    pictures: { prize: picture },
    // Mail clients show no attached picture as a background, so this one is linked.
    background: background && settings.publicUrl + background,
    qr,
    bars,
    unsubscribe,
  });
}

/** What the winner is to do, and by when. */
function nextStep({ content, prize, award, link }: Parts): {
  dates: string[];
  button: Link;
  sideLink?: Link;
} {
  const [words, own] = [MAIL_WORDS[content.language], HANDOVER_WORDS[content.language]];
  const date = award.claimBy && !award.claimedAt ? longDate(content, award.claimBy) : undefined;
  const validity = prize.validUntil ? [words.validUntil({ date: longDate(content, prize.validUntil) })] : [];
  const toPage = (label: string): Link => ({ label, url: link });
  if (award.handover === "post")
    return date
      ? { dates: [own.addressBy({ date })], button: toPage(own.giveAddress) }
      : { dates: [own.hasAddress], button: toPage(own.seeAddress) };
  if (award.handover === "download")
    return {
      dates: [...(date ? [own.downloadBy({ date })] : []), ...validity],
      button: toPage(own.download),
    };
  const shop =
    award.handover === "online" && prize.shopUrl
      ? { label: own.toShop, url: shopLinkFor(prize.shopUrl, award.code) }
      : undefined;
  if (date) {
    const dates = [words.claimBy({ date }), words.howToClaim({ button: words.claim }), ...validity];
    return { dates, button: toPage(words.claim), sideLink: shop };
  }
  return {
    dates: validity,
    button: shop ?? toPage(words.seePrize),
    sideLink: shop && toPage(words.seePrize),
  };
}

function fillerFor(
  asText: Record<Placeholder, string>,
  asHtml: Partial<Record<Placeholder, string>>,
): Filler {
  const escaped = Object.entries(asText).map(([name, value]) => [name, escapeHtml(value)]);
  const html = { ...Object.fromEntries(escaped), ...asHtml };
  return {
    text: (text) => fillPlaceholders(text, asText),
    html: (text) => fillPlaceholders(text, html, escapeHtml),
  };
}
