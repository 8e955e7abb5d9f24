// What phones, autofill and the clipboard add to a text is taken out here, for every form and the API.

const CONTROLS = /(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const VISIBLE = /[^\s\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}]/u;
const WITHOUT_SPACES = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Han}]/u;

/** Each of these is kept only after a sign on which it can have an effect. */
const JOINERS = /(?<![^\p{ASCII}\s\p{sc=Latin}\p{Cf}])[\u200c\u200d]/gu;
const SOFT_HYPHENS = /(?<![\p{L}\p{M}])\u00ad|\u00ad(?!\p{L})/gu;

/** Zero-width no-break spaces, invisible operators and Hangul's fillers. */
const BLANKS = /[\u2060-\u2064\ufeff\u115f\u1160\u3164\uffa0]/g;

/** Composing would replace the old forms of ideographs, in which some Japanese names are written. */
const COMPOSABLE = /[^\uf900-\ufaff\u{2f800}-\u{2fa1f}]+/gu;

const narrow = (sign: string): string => sign.normalize("NFKC");

/**
 * Text as it looks. What shapes it stays: emoji's joiners, Persian non-joiners, direction marks
 * beside Hebrew or Arabic, no-break spaces, "m²". A text with nothing visible is empty.
 */
export function cleanText(typed: string): string {
  if (/^[ -~]*$/.test(typed)) return typed.trim();
  let text = typed.replace(CONTROLS, "").replace(BLANKS, "");
  if (!RIGHT_TO_LEFT.test(text)) text = text.replace(/[\u200e\u200f\u061c]/g, "");
  if (!WITHOUT_SPACES.test(text)) text = text.replaceAll("\u200b", "");
  if (!VISIBLE.test(text)) return "";
  return text
    .replace(JOINERS, "")
    .replace(SOFT_HYPHENS, "")
    .replace(COMPOSABLE, (run) => run.normalize())
    .trim();
}

/** Also on one line, and with full-width letters and digits made ordinary. */
export const cleanLine = (typed: string): string =>
  cleanText(typed.replace(/[０-９Ａ-Ｚａ-ｚ]/g, narrow)).replace(/[^\S\u00a0\u202f]+/g, " ");

/** For what a machine reads, such as a link: nothing invisible, nothing full-width, and plain spaces. */
export const plainText = (typed: string): string =>
  cleanText(typed.replace(INVISIBLE, "").replace(/[！-～]/g, narrow)).replace(/\s+/g, " ");

/** For a code or a number: also with hyphens for all dashes, and Arabic and Persian digits as 0 to 9. */
export const plainCode = (typed: string): string =>
  plainText(typed)
    .replace(/\p{Dash}/gu, "-")
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));

/** Also as a mail program copies it, and without the spaces and the full stop that a keyboard adds. */
export function plainEmail(typed: string): string {
  if (/^[\w.+-]+@[\w.-]+\w$/.test(typed)) return typed;
  return plainText(typed)
    .replace(/\p{Dash}/gu, "-")
    .replace(/[。｡]/g, ".")
    .replace(/[‘’]/g, "'")
    .replace(/^[^<>@]*<([^<>]+)>$/, "$1")
    .replace(/^mailto:|[.,;]$/gi, "")
    .replace(/ ?([@.]) ?/g, "$1")
    .trim();
}

/** A Japanese keyboard gives its long-vowel mark for a dash. */
export const plainPhone = (typed: string): string =>
  plainCode(typed)
    .replace(/[ーｰ]/g, "-")
    .replace(/^tel: ?/i, "")
    .replace(/^\( ?(\+[\d ]{1,8}?) ?\) ?/, "$1 ")
    .trim();
