import { VARIABLE_FACE } from "~/domain/basics/files/pictures";

const SANS = 'system-ui,"Segoe UI",Roboto,sans-serif';
const SERIF = 'Charter,"Sitka Text",Cambria,Georgia,serif';
const NARROW = 'Bahnschrift,"Avenir Next Condensed","Arial Narrow",sans-serif-condensed,sans-serif';
const ROUND = 'ui-rounded,"Arial Rounded MT Bold",Quicksand,Calibri,sans-serif';

/** Faces that devices already have, so a visitor downloads none and no text jumps. */
export const DEVICE_FACES = {
  template: { name: "The template's own", stack: "" },
  modern: { name: "Modern", stack: SANS },
  geometric: {
    name: "Geometric",
    stack: 'Avenir,"Century Gothic",Montserrat,Corbel,"URW Gothic",sans-serif',
  },
  rounded: { name: "Rounded", stack: ROUND },
  condensed: { name: "Condensed", stack: NARROW },
  serif: { name: "Serif", stack: SERIF },
  typewriter: { name: "Typewriter", stack: '"American Typewriter","Courier New",serif-monospace,monospace' },
};

/**
 * Variable faces under the SIL Open Font License, each from the Fontsource package of its id. `stack`
 * stands in until one has arrived. A heading has `weight`, and its letters are `letterWidth` em wide.
 */
export const FAMILIES = {
  inter: { name: "Inter", kind: "neutral", stack: SANS, weight: 650, letterWidth: 0.66 },
  montserrat: { name: "Montserrat", kind: "wide", stack: SANS, weight: 800, letterWidth: 0.74 },
  nunito: { name: "Nunito", kind: "friendly", stack: ROUND, weight: 850, letterWidth: 0.66 },
  oswald: { name: "Oswald", kind: "narrow", stack: NARROW, weight: 600, letterWidth: 0.6 },
  lora: { name: "Lora", kind: "bookish", stack: SERIF, weight: 600, letterWidth: 0.66 },
  "cormorant-garamond": {
    name: "Cormorant Garamond",
    kind: "fine",
    stack: SERIF,
    weight: 500,
    letterWidth: 0.62,
  },
};

/** The id of one of the above, or `font:{file id}/{name}` for an upload. */
export type Typeface = string;

export const familyOf = (face: Typeface) =>
  Object.hasOwn(FAMILIES, face) ? FAMILIES[face as keyof typeof FAMILIES] : undefined;

export const deviceFaceOf = (face: Typeface) =>
  Object.hasOwn(DEVICE_FACES, face) ? DEVICE_FACES[face as keyof typeof DEVICE_FACES] : undefined;

export const isUploadedFace = (face: Typeface): boolean => face.startsWith("font:");

export const uploadedFaceName = (face: Typeface): string =>
  face.replace(/^.*\//, "").replace(VARIABLE_FACE, "").replaceAll("-", " ");

/** What to set text in without a download. Empty is the template's own. */
export const stackOf = (face: Typeface): string => (familyOf(face) ?? deviceFaceOf(face))?.stack ?? SANS;
