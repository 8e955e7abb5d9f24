import { extractText } from "unpdf";
import { expect, test } from "vitest";
import { newDraw } from "../../../../tests/support/draws";
import { drawCertificate } from "./certificate.server";
import { resultsOf } from "./draw-results.server";
import { drawsAtSlug } from "./find-draw.server";
import { loadFont, printable } from "./typeface.server";

const font = await loadFont();

async function certificateText(details, language = "en") {
  const draw = await newDraw(details);
  await draw.runAt();
  const [found] = drawsAtSlug(draw.context, draw.campaign.slug);
  const pdf = await drawCertificate(draw.context, found, resultsOf(found), language);
  return (await extractText(new Uint8Array(pdf), { mergePages: true })).text;
}

test.each([
  ["Café Löwen – 5 €", "Café Löwen – 5 €"],
  ["Łódź 🎁 Dvořák", "Łódź Dvořák"],
  ["春のくじ", undefined],
  ["Приз 2027", "Приз 2027"],
  ["🎁", undefined],
  ["Family 👨‍👩‍👧 ❤️ day", "Family day"],
  ["جائزة", undefined],
])("the certificate prints %s as %s", (name, printed) => {
  expect(printable(font, name)).toBe(printed);
});

test.each([
  "Łódź, Dvořák, İğneada, Ħamrun, Timișoara",
  "Giải thưởng Nguyễn",
  "Μεγάλη κλήρωση, Ἀθῆναι",
  "Розіграш призів, Ђурђевдан, Қазақстан",
])("the PDF has %s as its prize and its campaign, letter for letter", async (name) => {
  const text = await certificateText({ name, terms: { name } });
  expect(text).toContain(`Prize 2 × ${name}`);
  expect(text).toContain(`Campaign ${name}`);
});

test("for a name in another script, the PDF points to the public page", async () => {
  expect(await certificateText({ name: "春のくじ" })).toContain("Campaign As named on the public page");
});

test.each([
  ["en", /Draw certificate.*Entries closed 1 February 2027, 12:0.*Winner.*Page 1 of 1/s],
  ["es", /Certificado del sorteo.*Fin del plazo 1 de febrero de 2027, 12:0.*Ganador.*Página 1 de 1/s],
  ["nl", /Trekkingscertificaat.*Deelname gesloten 1 februari 2027, 12:0.*Winnaar.*Pagina 1 van 1/s],
])("the PDF's words and dates are in %s if that is asked for", async (language, words) => {
  expect(await certificateText({}, language)).toMatch(words);
});
