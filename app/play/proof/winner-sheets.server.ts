// What entrants get outside the game: a winner's page for each prize, and every mail.
import type { Language } from "~/domain/basics/languages/languages";
import { escapeHtml } from "~/domain/basics/text/rich-text.server";
import { reminderHourOf, returningOf } from "~/domain/campaigns/returning";
import { deadLink } from "~/domain/leads/lead-links.server";
import { confirmMail } from "~/domain/mail/confirm-mail.server";
import type { Letter } from "~/domain/mail/mail-layout";
import { addressReminder, parcelMail } from "~/domain/mail/parcel-mail.server";
import { resumeMail } from "~/domain/mail/resume-mail.server";
import { linkMail, reminderMail } from "~/domain/mail/returning-mail.server";
import { showLetter } from "~/domain/mail/send-letter.server";
import { winnerMail } from "~/domain/mail/winner-mail.server";
import { inWinnersLanguage, type Win } from "~/domain/prizes/awards/find-award.server";
import { currentPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import { HANDOVER_WORDS } from "~/domain/prizes/handover/handover-words";
import { rulesOf } from "~/games/rules";
import { winnerPage } from "../awards/pages";
import { picturesOf } from "../awards/pictures.server";
import type { Page } from "../document";
import { sampleEntrant, sampleWin } from "./sample-people.server";
import { basisIn, type Proof, type Sheet } from "./sheets.server";
import { PROOF_WORDS } from "./words";

export const winsIn = ({ context, campaign }: Proof, language: Language): Win[] =>
  currentPrizes(context, campaign.id).map((prize) => sampleWin(campaign, prize, language, campaign.startsAt));

export const prizeNameOf = ({ context }: Proof, win: Win): string =>
  inWinnersLanguage(context, win).prize.name;

export function prizeSheets(proof: Proof, language: Language): Sheet[] {
  const { context, campaign } = proof;
  return winsIn(proof, language).map((win) => ({
    id: `prize-${win.prize.id}`,
    title: prizeNameOf(proof, win),
    async draw() {
      const { award: row } = win;
      const { prize } = inWinnersLanguage(context, win);
      const shipping = row.handover === "post" ? { action: "", typed: {}, faults: {} } : undefined;
      const extras = { ...(await picturesOf(context, win)), shipping };
      return winnerPage(basisIn(proof, language), { prize, code: row.code, row }, campaign.startsAt, extras);
    },
  }));
}

export function mailSheets(proof: Proof, language: Language): Sheet[] {
  const { campaign, reader, stage } = proof;
  const context = { ...proof.context, now: () => campaign.startsAt };
  const words = PROOF_WORDS[reader].sheet;
  const entrant = sampleEntrant(campaign, language);
  const wins = winsIn(proof, language);
  const parcel = wins.find(({ award }) => award.handover === "post");
  const { confirmsAddress, hasDoubleOptIn } = campaign.entryRules;
  const returns = returningOf(stage.content) !== undefined;

  const sheet = (id: string, title: string, write: () => Letter): Sheet => ({
    id: `mail-${id}`,
    title,
    draw: () => mailPage(proof, write()),
  });
  const toEntrant = (
    [
      [confirmsAddress || hasDoubleOptIn, "confirm", confirmMail],
      [!returns && !rulesOf(campaign.gameId).isJustForm, "resume", resumeMail],
      [returns, "link", linkMail],
      [returns && reminderHourOf(stage.content) !== undefined, "reminder", reminderMail],
    ] as const
  ).flatMap(([isSent, id, write]) =>
    isSent ? sheet(id, words[id], () => write(context, entrant, deadLink)) : [],
  );
  const { reminder, sent } = HANDOVER_WORDS[reader];
  return [
    ...wins.map((win) =>
      sheet(win.prize.id, words.win({ prize: prizeNameOf(proof, win) }), () =>
        winnerMail(context, win, deadLink),
      ),
    ),
    ...(parcel
      ? [
          sheet("address", reminder, () => addressReminder(context, parcel, deadLink)),
          sheet("sent", sent, () => parcelMail(context, parcel, deadLink)),
        ]
      : []),
    ...toEntrant,
  ];
}

/** With the sender and the subject above it, as a mailbox shows them. */
async function mailPage({ context }: Proof, letter: Letter): Promise<Page> {
  const { senderName, subject, html } = await showLetter(context, letter);
  const head = `<div style="padding:12px 16px;border-bottom:1px solid #ddd;background:#fff;color:#222;font:14px/1.4 system-ui,sans-serif">${escapeHtml(senderName)}<br><b>${escapeHtml(subject)}</b></div>`;
  return {
    html: html.replace(/<body[^>]*>/, (body) => body + head),
    policy: "default-src 'none'; style-src 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'self'",
  };
}
