// The certificate's typeface. A PDF's built-in ones have Western European letters only.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Font } from "fontkit";

const fileOf = (weight: string): string =>
  createRequire(import.meta.url).resolve(`@expo-google-fonts/noto-sans/${weight}/NotoSans_${weight}.ttf`);

export const fontFiles = () => ({ regular: fileOf("400Regular"), bold: fileOf("700Bold") });

let regular: Font | undefined;

export async function loadFont(): Promise<Font> {
  regular ??= (await import("fontkit")).create(readFileSync(fontFiles().regular)) as Font;
  return regular;
}

const SCRIPTS = /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Common}\p{sc=Inherited}]/u;

/** Drops emoji. Undefined for a name in a script other than Latin, Greek and Cyrillic. */
export function printable(font: Font, name: string): string | undefined {
  const canPrint = (sign: string): boolean =>
    SCRIPTS.test(sign) && font.hasGlyphForCodePoint(sign.codePointAt(0) ?? 0);
  const signs = [...name.normalize("NFC").replace(/\p{Cf}/gu, "")].map((sign) =>
    canPrint(sign) ? sign : sign.normalize("NFKD").replace(/[\p{M}\p{So}\p{Sk}]/gu, ""),
  );
  const text = signs.join("").replace(/\s+/g, " ").trim();
  return text && [...text].every(canPrint) ? text : undefined;
}
