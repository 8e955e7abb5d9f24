// A letter's two ways out: to a mailbox, and onto a member's screen.

import type { Context } from "~/domain/basics/context";
import { pictureUrl } from "~/domain/basics/files/pictures";
import { readPictureForMail } from "~/domain/basics/files/read-file.server";
import { barcodeSvg } from "~/domain/prizes/handover/draw-barcode.server";
import { loadSharp } from "~/platform/images";
import { MailError } from "~/platform/mail-error";
import { keyedHash } from "~/platform/secrets";
import type { SendMail } from "~/platform/smtp";
import type { Sender } from "~db/schema";
import type { Letter } from "./mail-layout";
import { qrPicture } from "./qr-picture.server";
import { smtpOf, watchSender } from "./senders/own-sender.server";

/** Through `sender`, or else the server's own account. */
export async function sendLetter(
  context: Context,
  letter: Letter,
  key: string,
  sender?: Sender,
): Promise<void> {
  const through = (from: string, send: SendMail) => sendLetterThrough(context, { from, send }, letter, key);
  if (sender)
    return watchSender(context, sender, () => through(sender.address, smtpOf(context, sender).send));
  if (!context.sendMail) throw new MailError("SMTP_URL is not set.", "held");
  await through(context.settings.mailFrom, context.sendMail);
}

/** The same `key` gives the same Message-ID, which lets a mailbox drop a mail that a retry has sent twice. */
export async function sendLetterThrough(
  context: Context,
  { from, send }: { from: string; send: SendMail },
  letter: Letter,
  key: string,
): Promise<void> {
  const { senderName, pictures, qr, bars, ...parts } = letter;
  const attachments = [...(await drawCodes(letter))].map(([cid, content]) => ({
    cid,
    filename: `${cid}.png`,
    content,
  }));
  for (const [cid, picture] of Object.entries(pictures)) {
    const content = await readPictureForMail(context, picture);
    if (content) attachments.push({ cid, filename: `${cid}.png`, content });
  }
  await send({
    ...parts,
    from: { name: senderName, address: from },
    messageId: `<${keyedHash(context.secret, `mail:${key}`).slice(0, 32)}@${from.split("@")[1]}>`,
    attachments,
  });
}

export type ShownLetter = Pick<Letter, "to" | "senderName" | "subject" | "html">;

/** With its pictures from this server, under whatever name the member reaches it. */
export async function showLetter({ settings }: Context, letter: Letter): Promise<ShownLetter> {
  const { to, senderName, subject, pictures } = letter;
  const codes = await drawCodes(letter);
  const urlOf = (key: string) =>
    codes.has(key)
      ? `data:image/png;base64,${codes.get(key)?.toString("base64")}`
      : pictureUrl(pictures[key] ?? "", "mail.png");
  const html = letter.html
    .replace(/<img src="cid:(\w+)"/g, (_, key: string) => `<img src="${urlOf(key)}"`)
    .replaceAll(`${settings.publicUrl}/files/`, "/files/")
    // The frame may open no window, so links in it do nothing.
    .replace("<head>", '<head><base target="_blank">');
  return { to, senderName, subject, html };
}

/** The letter's QR code and barcode as PNG, by their keys. */
async function drawCodes({ qr, bars }: Letter): Promise<Map<string, Buffer>> {
  const drawn = new Map<string, Buffer>();
  if (qr) drawn.set("qr", await qrPicture(qr));
  if (bars)
    drawn.set(
      "barcode",
      await (await loadSharp())(Buffer.from(await barcodeSvg(bars)))
        .png()
        .toBuffer(),
    );
  return drawn;
}
