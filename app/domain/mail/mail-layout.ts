import type { Picture } from "~/domain/basics/files/pictures";
import { escapeHtml } from "~/domain/basics/text/rich-text.server";
import type { Bars } from "~/domain/prizes/handover/draw-barcode.server";
import type { Mail } from "~/platform/smtp";
import type { MailStyle } from "./mail-style";

/** A mail before it has a sender's address and an id. Its HTML shows each picture as `cid:{key}`. */
export type Letter = Pick<Mail, "to" | "replyTo" | "subject" | "text" | "html" | "unsubscribeUrl"> & {
  senderName: string;
  pictures: Record<string, Picture>;
  /** What the QR code at `cid:qr` holds. */
  qr?: string;
  /** What the barcode at `cid:barcode` holds. */
  bars?: Bars;
};

export type Link = { label: string; url: string };

type Layout = {
  language: string;
  style: MailStyle;
  heading: string;
  /** These two are HTML. */
  brand: string;
  body: string;
  button: Link;
  footer: string;
  footerLink?: Link;
  /** The address of a picture behind the mail. Clients that drop it show the tinted paper. */
  background?: string;
};

const TABLE = 'role="presentation" cellpadding="0" cellspacing="0" border="0"';

/** Tables and inline styles, which is what mail clients keep. */
export function layOutMail(layout: Layout): string {
  const { language, style, brand, heading, body, button, footer, footerLink, background } = layout;
  const { page: paper, quietOnPage: quiet } = style;
  const [font, titleFont] = [style.font, style.titleFont].map((stack) => `font-family:${stack}`);
  const url = escapeHtml(background ?? "");
  const backdrop = url && ` background="${url}" style="background:${paper} url(${url}) center/cover"`;
  const link = footerLink
    ? `<br><a href="${escapeHtml(footerLink.url)}" style="color:${quiet}">${escapeHtml(footerLink.label)}</a>`
    : "";
  return `<!doctype html>
<html lang="${language}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1"><title>${escapeHtml(heading)}</title></head>
<body style="margin:0;background:${paper}"><div role="main">
<table ${TABLE} width="100%" bgcolor="${paper}"${backdrop}><tr><td align="center" style="padding:24px 12px">
<table ${TABLE} width="100%" bgcolor="${paper}" style="max-width:560px;border-radius:12px;${font};color:${style.onPage};font-size:16px;line-height:1.55;word-break:break-word;hyphens:auto">
<tr><td align="center" style="padding:18px 12px;${titleFont};font-size:18px;line-height:1.3;font-weight:bold">${brand}</td></tr>
<tr><td bgcolor="${style.card}" style="padding:28px 22px;${style.edge};border-radius:${style.radius}px;color:${style.text}">
${heading && `<h1 style="margin:0 0 16px;${titleFont};font-size:23px;line-height:1.25">${escapeHtml(heading)}</h1>`}
${style.link ? body.replaceAll("<a href", `<a style="color:${style.link}" href`) : body}
<table ${TABLE} align="center" style="margin:24px auto 0"><tr><td bgcolor="${style.button}" style="border-radius:${style.buttonRadius}px">
<a href="${escapeHtml(button.url)}" style="display:inline-block;padding:13px 26px;${font};font-weight:bold;color:${style.onButton};text-decoration:none">${escapeHtml(button.label)}</a>
</td></tr></table>
</td></tr>
<tr><td align="center" style="padding:20px 12px;font-size:13px;color:${quiet}">${escapeHtml(footer)}${link}</td></tr>
</table></td></tr></table></div></body></html>`;
}

type Prize = {
  image: string;
  name: string;
  description: string;
  /** The code, and its PIN if it has one. */
  codes: { label: string; value: string }[];
  /** Without it there is no QR code. */
  qrLabel?: string;
  hasBarcode: boolean;
  dates: string[];
  sideLink?: Link;
};

const labelledCode = ({ label, value }: Prize["codes"][number], style: MailStyle): string =>
  `<div style="margin-top:16px;font-size:13px;color:${style.quiet}">${escapeHtml(label)}</div>
<div style="font-family:Menlo,Consolas,monospace;font-size:24px;font-weight:bold;letter-spacing:2px;hyphens:none">${escapeHtml(value)}</div>`;

/** `image` is HTML. */
export function prizePanel(
  { image, name, description, codes, qrLabel, hasBarcode, dates, sideLink }: Prize,
  style: MailStyle,
): string {
  const barcode = '<img src="cid:barcode" width="320" alt="" style="max-width:100%;margin-top:12px"><br>';
  const qr = `<img src="cid:qr" width="168" height="168" alt="" style="margin-top:16px;border-radius:8px">
<div style="font-size:13px;color:${style.quiet}">${escapeHtml(qrLabel ?? "")}</div>`;
  const link = sideLink
    ? `<div style="margin-top:12px"><a style="color:${style.text}" href="${escapeHtml(sideLink.url)}">${escapeHtml(sideLink.label)}</a></div>`
    : "";
  return `<table ${TABLE} width="100%" style="margin-top:20px"><tr>
<td align="center" bgcolor="${style.panel}" style="padding:22px 14px;border-radius:${Math.min(style.radius, 10)}px">${image}
<div style="margin:8px 0 4px;font-size:20px;line-height:1.25;font-weight:bold">${escapeHtml(name)}</div>
<div style="color:${style.quiet}">${escapeHtml(description).replaceAll("\n", "<br>")}</div>
${codes.map((code) => labelledCode(code, style)).join("\n")}
${hasBarcode ? barcode : ""}${qrLabel ? qr : ""}
${dates.map((date) => `<div style="margin-top:8px;font-size:14px;font-weight:bold">${escapeHtml(date)}</div>`).join("")}${link}
</td></tr></table>`;
}
