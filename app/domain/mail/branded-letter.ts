import { WORDS } from "~/domain/basics/languages/words";
import { escapeHtml } from "~/domain/basics/text/rich-text.server";
import type { Content } from "~/domain/campaigns/content";
import type { MailSettings } from "~/domain/campaigns/mail-schema";
import { type Letter, type Link, layOutMail } from "./mail-layout";
import { styleOf } from "./mail-style";

/** `html` and `text` are the body alone. */
type Message = Pick<Letter, "to" | "subject" | "html" | "text" | "qr" | "bars"> & {
  heading: string;
  button: { label: string; url: string };
  /** Why the reader gets this mail. */
  reason: string;
  unsubscribe?: Link;
  pictures?: Letter["pictures"];
  background?: string;
};

/** A mail in the campaign's name, colours and language, with the organiser's address at its foot. */
export function brandedLetter(content: Content, mail: MailSettings, message: Message): Letter {
  const { sponsor, imprint, brand, language } = content;
  const { to, subject, heading, button, background, qr, bars, unsubscribe: footerLink } = message;
  const town = `${imprint.legalZipCode} ${imprint.legalCity}`.trim();
  const footer = `${message.reason} ${[sponsor, imprint.legalAddress, town].filter(Boolean).join(", ")}`;
  const spelledOut = ({ label, url }: Message["button"]) => WORDS[language].labelled({ label, value: url });
  const text = [heading, message.text, spelledOut(button), footer, footerLink && spelledOut(footerLink)];
  return {
    to,
    subject,
    qr,
    bars,
    unsubscribeUrl: footerLink?.url,
    senderName: mail.senderName,
    replyTo: mail.replyTo || undefined,
    pictures: { ...message.pictures, ...(brand.logo !== "initials" && { logo: brand.logo }) },
    text: text.filter(Boolean).join("\n\n"),
    html: layOutMail({
      language,
      style: styleOf(content),
      brand: logoHtml(content),
      heading,
      body: message.html,
      button,
      footer,
      footerLink,
      background,
    }),
  };
}

export function logoHtml({ brand, sponsor }: Content): string {
  return brand.logo === "initials"
    ? escapeHtml(sponsor)
    : `<img src="cid:logo" height="56" alt="${escapeHtml(sponsor)}">`;
}

export const bodyOf = (paragraphs: string[]): Pick<Message, "html" | "text"> => ({
  html: paragraphs.map((paragraph) => `<p>${escapeHtml(paragraph)}</p>`).join(""),
  text: paragraphs.join("\n\n"),
});
