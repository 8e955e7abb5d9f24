import { plainCode } from "~/domain/basics/text/typed-text";
import type { Random } from "~/platform/random";

/** The form in which codes are stored and compared. */
export const normalizeCode = (typed: string): string =>
  (/^[\w-]*$/.test(typed) ? typed : plainCode(typed))
    .toUpperCase()
    .replace(/[\s.-]/g, "")
    .replaceAll("O", "0");

// No vowels, so no words, and none of 0 O Q, 1 I L, 5 S, 8 B, G and Z, which pass for each other or for a digit.
const ALPHABET = "234679CDFHJKMNPRTVWXY";
const HALF = 6;
const HALVES = ALPHABET.length ** HALF;
const LANES = 47;
const LANE = Math.floor(HALVES / LANES);

/** How many different codes can be generated. */
export const POSSIBLE_CODES = LANES * LANE * HALVES;

const spell = (half: number): string =>
  [...half.toString(ALPHABET.length).padStart(HALF, "0")]
    .map((digit) => ALPHABET[Number.parseInt(digit, ALPHABET.length)])
    .join("");

/**
 * A code for the part of a batch between two shares of it. Each part has its own stretch of every lane, so
 * it touches few pages of the index, and the batch as a whole is still spread evenly over all possible codes.
 */
export function drawCode(random: Random, from: number, to: number): string {
  const start = Math.floor(from * LANE);
  const head = random(LANES) * LANE + start + random(Math.floor(to * LANE) - start);
  return spell(head) + spell(random(HALVES));
}

export const inGroups = (code: string): string => code.replace(/.{4}(?=.)/g, "$&-");

type Stored = { code: string; printed: string | null; origin: "generated" | "imported" };

export const asPrinted = ({ code, printed, origin }: Stored): string =>
  origin === "generated" ? inGroups(code) : (printed ?? code);
