import { buffer } from "node:stream/consumers";
import { LRUCache } from "lru-cache";
import { DateTime } from "luxon";
import type { Context } from "~/domain/basics/context";
import { readPictureForMail } from "~/domain/basics/files/read-file.server";
import type { Language } from "~/domain/basics/languages/languages";
import { WORDS } from "~/domain/basics/languages/words";
import { mix } from "~/domain/basics/text/colors";
import { drawPageUrl } from "~/domain/prizes/awards/award-links";
import { perDatabase } from "~db/connection";
import { roundUrl, timeOfRound } from "./beacon";
import { type Placing, placings, type Results } from "./draw-results.server";
import { CERTIFICATE_WORDS, DRAW_WORDS } from "./draw-words";
import type { FoundDraw } from "./find-draw.server";
import { beaconWords, certificateWords, drawWords } from "./ranking-words";
import { fontFiles, loadFont, printable } from "./typeface.server";

const RANKS_PRINTED = 300;
const EXCLUSIONS_PRINTED = 100;
const [LEFT, WIDTH, INK, QUIET] = [56, 483, "#1c1917", "#57534e"];

const recent = perDatabase(() => new LRUCache<string, Promise<Buffer>>({ max: 20 }));

/** Anyone may ask for it, so it is made again only when the winners have changed. */
export function drawCertificate(
  context: Context,
  found: Pick<FoundDraw, "campaign" | "prize">,
  results: Results,
  language: Language,
): Promise<Buffer> {
  const key = `${results.prizeId} ${language} ${results.nextRank} ${results.vacant}`;
  const pdf = recent(context.db).get(key) ?? makeCertificate(context, found, results, language);
  recent(context.db).set(key, pdf);
  return pdf;
}

async function makeCertificate(
  context: Context,
  found: Pick<FoundDraw, "campaign" | "prize">,
  results: Results,
  language: Language,
): Promise<Buffer> {
  const byScore = results.terms.method === "scores";
  const words = certificateWords(language, byScore);
  const { tickets, ranking, seed } = drawWords(language, byScore);
  const { locale, labelled } = WORDS[language];
  const { terms, ranked, excluded, beacon } = results;
  const ofBeacon = beaconWords(language, byScore);
  const { brand, timeZone } = found.campaign;
  const listed = [
    ...placings(context, results, 1, Math.min(ranked, RANKS_PRINTED)),
    ...placings(context, results, ranked + 1, EXCLUSIONS_PRINTED),
  ];
  const [{ default: Pdf }, { default: qr }, font] = await Promise.all([
    import("pdfkit"),
    import("qrcode"),
    loadFont(),
  ]);
  const logo = brand.logo === "initials" ? undefined : await readPictureForMail(context, brand.logo);
  const pdf = new Pdf({
    size: "A4",
    margin: LEFT,
    lang: language,
    displayTitle: true,
    bufferPages: true,
    info: {
      Title: labelled({ label: words.title, value: `${terms.prize}, ${terms.campaign}` }),
      Author: terms.organiser,
    },
  });
  pdf.registerFont("regular", fontFiles().regular).registerFont("bold", fontFiles().bold);
  const url = drawPageUrl(context, found);
  const time = (instant: number) =>
    `${DateTime.fromMillis(instant, { zone: timeZone, locale }).toFormat("DDD, HH:mm:ss")} (${timeZone})`;
  const name = (text: string) => printable(font, text) ?? words.unprintable;
  const fact = (label: string, value: string, font = "regular", link?: string): void => {
    const top = pdf.y;
    pdf
      .font("regular")
      .fontSize(9)
      .fillColor(QUIET)
      .text(label, LEFT, top + 1);
    // Courier has less room above and below its letters.
    const [size, drop, gap] = font === "Courier" ? [9.5, 4, 0.5] : [10, 0, 0.45];
    pdf.font(font).fontSize(size).fillColor(INK);
    pdf.text(value, LEFT + 105, top + drop, { width: WIDTH - 105, link }).moveDown(gap);
  };

  pdf.rect(0, 0, pdf.page.width, 14).fill(brand.primaryColor);
  printQr(pdf, qr.create(url).modules);
  if (logo) pdf.image(logo, LEFT, 32, { fit: [160, 36] });
  pdf
    .font("bold")
    .fontSize(26)
    .fillColor(INK)
    .text(words.title, LEFT, logo ? 74 : 52);
  pdf.font("regular").fontSize(10.5).fillColor(QUIET).text(words.scan);
  pdf.y = 140;
  fact(words.prize, `${terms.quantity.toLocaleString(locale)} × ${name(terms.prize)}`, "bold");
  fact(words.campaign, name(terms.campaign));
  fact(words.organiser, name(terms.organiser));
  fact(words.closed, time(Date.parse(terms.closedAt)));
  fact(words.drawn, time(results.ranAt));
  fact(tickets, words.counts({ ranked, excluded }));
  fact(ranking, words.methods[terms.method] + (beacon ? `. ${ofBeacon.mixed}` : ""));
  if (beacon)
    fact(
      ofBeacon.round,
      `${beacon.round}, ${time(timeOfRound(beacon.round))}`,
      "regular",
      roundUrl(beacon.round),
    );
  pdf
    .roundedRect(LEFT - 10, pdf.y, WIDTH + 20, beacon ? 85 : 66, 6)
    .fill(mix(brand.primaryColor, "#ffffff", 0.92));
  pdf.y += 7;
  fact(words.seedHash, terms.seedHash, "Courier");
  fact(seed, results.seed, "Courier");
  if (beacon) fact(ofBeacon.frozenHash, beacon.frozenHash, "Courier");
  fact(words.listHash, results.listHash, "Courier");
  pdf.y += 16;
  fact(words.publicPage, url, "regular", url);
  fact(words.asOf, time(context.now()));

  const scope = listed.length < results.total ? `${words.excerpt({ count: listed.length })} ` : "";
  pdf
    .font("regular")
    .fontSize(9)
    .fillColor(QUIET)
    .text(scope + words.note, LEFT, pdf.y + 4, { width: WIDTH });
  pdf.moveDown(1.5).font("bold").fontSize(14).fillColor(INK).text(tickets).moveDown(0.5);
  for (const standing of listed) printTicket(pdf, standing, language);
  numberPages(pdf, language);
  pdf.end();
  return buffer(pdf);
}

/** As shapes, in the top right corner, so that it stays sharp in print. */
function printQr(pdf: PDFKit.PDFDocument, { size, data }: { size: number; data: Uint8Array }): void {
  const side = 80;
  pdf
    .save()
    .translate(LEFT + WIDTH - side, 44)
    .scale(side / size);
  for (const [i, isDark] of data.entries()) if (isDark) pdf.rect(i % size, Math.floor(i / size), 1, 1);
  pdf.fill(INK).restore();
}

function numberPages(pdf: PDFKit.PDFDocument, language: Language): void {
  const { count } = pdf.bufferedPageRange();
  for (let page = 0; page < count; page++) {
    pdf.switchToPage(page);
    pdf.font("regular").fontSize(8).fillColor(QUIET);
    const number = CERTIFICATE_WORDS[language].page({ page: page + 1, pages: count });
    pdf.text(number, LEFT, pdf.page.height - 40, { lineBreak: false });
  }
}

function printTicket(pdf: PDFKit.PDFDocument, placing: Placing, language: Language): void {
  const { rank, ticket, verdict } = placing;
  const [result, font] = [resultOf(placing, language), verdict === "winner" ? "bold" : "regular"];
  const column = { width: WIDTH - 222 };
  const height = pdf.font(font).fontSize(9).heightOfString(result, column) + 4.75;
  if (pdf.y + height > pdf.page.height - LEFT - 3) pdf.addPage();
  const top = pdf.y;
  if (verdict === "winner") pdf.rect(LEFT, top, WIDTH, height).fill("#dcfce7");
  pdf.rect(LEFT, top, WIDTH, 0.5).fill("#e7e5e4").fillColor(INK);
  pdf.font("regular").text(verdict === "excluded" ? "–" : String(rank), LEFT + 6, top + 2.25);
  pdf.font("Courier").text(ticket, LEFT + 36, top + 5.5);
  pdf.font(font).text(result, LEFT + 222, top + 2.25, column);
  pdf.y = top + height;
}

function resultOf({ verdict, reason, score }: Placing, language: Language): string {
  const { verdicts, reasons } = DRAW_WORDS[language];
  const label = verdicts[verdict];
  const result = reason ? WORDS[language].labelled({ label, value: reasons[reason] }) : label;
  return score === null ? result : `${result} (${CERTIFICATE_WORDS[language].points({ score })})`;
}
