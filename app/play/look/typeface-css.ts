import { VARIABLE_FACE } from "~/domain/basics/files/pictures";
import { SUBSETS } from "~/domain/basics/files/read-typeface.server";
import type { Look } from "~/domain/campaigns/brand/look";
import { familyOf, isUploadedFace, stackOf, type Typeface } from "~/domain/campaigns/brand/typefaces";

/** Display faces can be wide, and a heading that is a little small beats one that breaks in a word. */
const UPLOADED = { weight: 700, letterWidth: 0.74 };
/** Keeps the browser from smearing a file into a bold. WebKit does that even to a variable face's own bold. */
const ALL_WEIGHTS = "font-weight:1 1000";

/** Text shows at once in a face of the device's, and changes when the brand's has arrived. */
export function typefaceCss({ typeface, boldTypeface, headingTypeface }: Look): string {
  const hasOwnHeading = headingTypeface !== "" && headingTypeface !== typeface;
  const heading = hasOwnHeading ? headingTypeface : typeface;
  const text = stackWith("T", typeface);
  const title = hasOwnHeading ? stackWith("H", heading) : text;
  const measures = isUploadedFace(heading) ? UPLOADED : familyOf(heading);
  const variables = [
    text && `--body-font:${text}`,
    title && `--title-font:${title}`,
    measures && `--title-weight:${measures.weight};--letter-width:${measures.letterWidth}`,
  ].filter(Boolean);
  const textFaces =
    isUploadedFace(typeface) && boldTypeface
      ? facesOf("T", typeface, "font-weight:1 549") + facesOf("T", boldTypeface, "font-weight:550 1000")
      : facesOf("T", typeface, typeface.endsWith(VARIABLE_FACE) ? ALL_WEIGHTS : "");
  const headingFaces = hasOwnHeading ? facesOf("H", heading, ALL_WEIGHTS) : "";
  return variables.length > 0 ? `${textFaces}${headingFaces}:root{${variables.join(";")}}` : "";
}

const stackWith = (name: string, face: Typeface): string =>
  isUploadedFace(face) || familyOf(face) ? `${name},${stackOf(face)}` : stackOf(face);

function facesOf(name: string, face: Typeface, weights: string): string {
  const rule = (url: string, more: string): string =>
    `@font-face{font-family:${name};font-display:swap;src:url(${url});${more}}`;
  if (isUploadedFace(face)) return rule(`/files/${face.slice("font:".length)}`, weights);
  if (!familyOf(face)) return "";
  // The later rule is tried first, so the other file is fetched only for a letter that this one lacks.
  const ranges = { "latin-ext": ";unicode-range:U+100-2AF", latin: "" };
  return SUBSETS.map((subset) => rule(`/fonts/${face}/${subset}.woff2`, ALL_WEIGHTS + ranges[subset])).join(
    "",
  );
}
