// The kinds of field that forms share, each with its limit and its message.

import { IANAZone } from "luxon";
import { z } from "zod";
import { isCountry } from "./places/countries";
import { parseDay } from "./places/days";
import { readColor } from "./text/colors";
import { cleanLine, cleanText, plainEmail, plainPhone, plainText } from "./text/typed-text";

export const REQUIRED = "This field is required.";

/** Worded when needed: the first number that is formatted costs the start of the server 15 ms. */
const atMost = (max: number) => ({ error: () => `Use at most ${max.toLocaleString("en")} characters.` });

const typed = (clean: (text: string) => string, max: number, missing = REQUIRED) =>
  z.string(missing).overwrite(clean).max(max, atMost(max));

export const requiredLine = (max: number, missing = REQUIRED) =>
  typed(cleanLine, max, missing).min(1, missing);
export const optionalLine = (max: number) => typed(cleanLine, max).default("");
export const requiredText = (max: number) => typed(cleanText, max).min(1, REQUIRED);
export const optionalText = (max: number) => typed(cleanText, max).default("");

export const checkbox = z.boolean("Tick the box or leave it empty.").default(false);

export function wholeNumber(min: number, max: number) {
  const wrong = { error: () => `Enter a whole number from ${min} to ${max.toLocaleString("en")}.` };
  return z.number(wrong).int(wrong).min(min, wrong).max(max, wrong);
}

const ATOM = String.raw`[\p{L}\p{N}!#$%&'*+/=?^_{|}~-]+`;
const LABEL = String.raw`[\p{L}\p{N}](?:[\p{L}\p{N}-]{0,61}[\p{L}\p{N}])?`;
const EMAIL = new RegExp(String.raw`^${ATOM}(?:\.${ATOM})*@(?:${LABEL}\.)+\p{L}[\p{L}\p{N}-]{1,62}$`, "u");
const NOT_AN_EMAIL = "Enter an e-mail address such as name@example.com.";

export const isEmail = (value: string): boolean => value.length <= 254 && EMAIL.test(value);

export const email = typed(plainEmail, 254)
  .min(1, REQUIRED)
  .refine((value) => !value || isEmail(value), NOT_AN_EMAIL);
export const optionalEmail = typed(plainEmail, 254)
  .refine((value) => !value || isEmail(value), NOT_AN_EMAIL)
  .default("");

/** Left as it was typed, for `findUser`. */
export const loginEmail = typed((text) => text.trim(), 254).min(1, REQUIRED);

export const newPassword = z.string(REQUIRED).min(8, "Use at least 8 characters.").max(200, atMost(200));

function isWebAddress(value: string): boolean {
  if (!/^https?:\/\/\S+$/i.test(value) || !URL.canParse(value)) return false;
  const url = new URL(value);
  return url.hostname.includes(".") && !url.username;
}

const withScheme = (value: string): string =>
  !value || /^\w+:\/\//.test(value) ? value : `https://${value}`;

/** Takes `example.com` too. Only http and https pass, so the value is safe as a link. */
export const optionalUrl = typed(plainText, 500)
  .overwrite(withScheme)
  .refine((value) => !value || isWebAddress(value), "Enter a web address such as example.com.")
  .default("");

/** A link, or a handle such as `@name` on the network whose profiles start with `base`. */
export function optionalProfile(base: string) {
  const isHandle = (value: string): boolean => /^(@[\w.]+|\w+)$/.test(value);
  return typed(plainText, 500)
    .overwrite((value) => (isHandle(value) ? base + value.replace("@", "") : withScheme(value)))
    .refine((value) => !value || isWebAddress(value), "Enter a link, or a handle such as @yourbrand.")
    .default("");
}

export const optionalPhone = typed(plainPhone, 40)
  .regex(/^(\+?[ ()./-]*\d[\d ()./-]{2,})?$/, "Use digits, with + and spaces if you like.")
  .default("");

export const optionalCountry = z
  .string()
  .refine((code) => !code || isCountry(code), "Choose a country from the list.")
  .default("");

const colorCode = z
  .string(REQUIRED)
  .overwrite(plainText)
  .overwrite((typed) => readColor(typed) ?? typed)
  .regex(/^(#[\da-f]{6})?$/, "Enter a colour such as #ee6f13.");

export const color = colorCode.min(1, REQUIRED);
export const optionalColor = colorCode.default("");

export const timeZone = z
  .string(REQUIRED)
  .refine((zone) => /^[A-Z]/.test(zone) && IANAZone.isValidZone(zone), "Choose a time zone from the list.");

/** The value of a datetime-local input. `toInstant` places it in a zone. */
export const localTime = z
  .string(REQUIRED)
  .regex(/^2[01]\d\d-\d\d-\d\d[T ]\d\d:\d\d(:00)?$/, "Enter a date and a time.");

/** The value of a date input. */
export const day = z
  .string(REQUIRED)
  .refine(
    (typed) => /^2[01]/.test(typed) && parseDay(typed) !== undefined,
    "Enter a date such as 2027-12-01.",
  );
