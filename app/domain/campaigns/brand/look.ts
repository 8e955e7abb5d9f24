import type { Picture } from "~/domain/basics/files/pictures";
import { DEFAULT_COLOR } from "~/domain/basics/text/colors";
import type { Typeface } from "./typefaces";

export const BUTTON_SHAPES = { square: "Square", soft: "Soft", pill: "Pill" } as const;
export const CARD_SHAPES = { square: "Square", soft: "Soft", round: "Round" } as const;
export const LAYOUTS = { centred: "Centred", split: "Split" } as const;

/** Corner radii in pixels. */
export const RADII = { square: 0, soft: 8, round: 24, pill: 99 };

export const MAX_CSS = 10_000;

/** How a campaign's pages depart from their template. An empty value leaves the choice to it. */
export type Look = {
  typeface: Typeface;
  /** The bold of an uploaded `typeface` that has one weight only. */
  boldTypeface: Typeface;
  headingTypeface: Typeface;
  pageColor: string;
  textColor: string;
  cardColor: string;
  cardTextColor: string;
  buttonColor: string;
  buttonTextColor: string;
  buttonShape: keyof typeof BUTTON_SHAPES | "";
  cardShape: keyof typeof CARD_SHAPES;
  layout: keyof typeof LAYOUTS;
  visual: Picture;
  phoneVisual: Picture;
  /** What of `visual` stays in view when it is cropped, in per cent from its top left. */
  focusX: number;
  focusY: number;
  favicon: Picture;
  css: string;
  background: Picture;
};

export const BLANK_LOOK: Look = {
  typeface: "template",
  boldTypeface: "",
  headingTypeface: "",
  pageColor: "",
  textColor: "",
  cardColor: "",
  cardTextColor: "",
  buttonColor: "",
  buttonTextColor: "",
  buttonShape: "",
  cardShape: "soft",
  layout: "centred",
  visual: "",
  phoneVisual: "",
  focusX: 50,
  focusY: 50,
  favicon: "",
  css: "",
  background: "",
};

/** A company's or a client's brand. Campaigns hold a copy, so a change reaches only those that take it. */
export type Kit = Omit<Look, "background"> & {
  logo: Picture;
  primaryColor: string;
  secondaryColor: string;
  seoImage: Picture;
};

const { background: _, ...blankKitLook } = BLANK_LOOK;

export const BLANK_KIT: Kit = {
  ...blankKitLook,
  logo: "initials",
  primaryColor: DEFAULT_COLOR,
  secondaryColor: DEFAULT_COLOR,
  seoImage: "",
};

/** The fields of `shape` alone, from a value that has more. */
export const only = <Shape extends object>(shape: Shape, value: NoInfer<Shape>): Shape =>
  Object.fromEntries(Object.keys(shape).map((key) => [key, value[key as keyof Shape]])) as Shape;
