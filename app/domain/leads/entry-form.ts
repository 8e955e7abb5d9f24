import { DateTime } from "luxon";
import { email, optionalLine, optionalPhone } from "~/domain/basics/fields";
import { WORDS, type Words } from "~/domain/basics/languages/words";
import { cleanLine, plainCode } from "~/domain/basics/text/typed-text";
import type { Content } from "~/domain/campaigns/content";
import type { LeadField } from "~/domain/campaigns/editor-schema";
import { inputName, optInName, partsOf } from "~/domain/campaigns/lead-fields";
import { reminderHourOf } from "~/domain/campaigns/returning";
import { type TypedCode, wordRefusal } from "./entry-codes/typed-code";

/** What a visitor sends with the form. Once it is accepted, it is a lead. */
export type Entry = {
  /** Empty where the form asks for none. */
  name: string;
  email: string;
  terms: true;
  marketing: boolean;
  /** In a campaign that asks for an entry code. */
  code?: TypedCode;
  reminders?: boolean;
  /** The ids of the campaign's own opt-ins that were ticked. */
  optIns?: string[];
  /** By field id. A choice is stored as its option's id, and a tick as `yes`. */
  answers?: Record<string, string>;
};

/** What is wrong, in the visitor's language, by the input's name. */
export type EntryErrors = Record<string, string>;

const MAX_NAME = 120;
const MAX_ADDRESS_PART = 100;
const NAME_INPUTS = { none: [], one: ["name"], two: ["first_name", "last_name"] };
const textAnswer = optionalLine(300);

export const isTicked = (value: string | undefined): boolean => /^(on|true|yes|1)$/i.test(value ?? "");

/** Reads the fields that this campaign's form has. Whatever else was posted is dropped here. */
export function readEntry(
  typed: Record<string, string>,
  content: Content,
  now: number,
): { entry: Entry } | { errors: EntryErrors } {
  const words = WORDS[content.language].errors;
  const errors: EntryErrors = {};
  const answers: Record<string, string> = {};
  const { asksName, fields, optIns } = content.leadForm;
  const lineAt = (input: string): string => cleanLine(typed[input] ?? "");

  const names = NAME_INPUTS[asksName].map((input) => {
    const name = lineAt(input);
    if (!name) errors[input] = asksName === "one" ? words.name : words.required;
    if (name.length > MAX_NAME) errors[input] = words.longName;
    if (asksName === "two") answers[input] = name;
    return name;
  });
  const person = { name: names.join(" "), email: email.safeParse(typed.email).data ?? "" };
  if (!person.email) errors.email = words.email;
  if (!isTicked(typed.terms)) errors.terms = words.terms;
  if (content.entryRules.codes?.hasFreeEntry === false && !lineAt("code"))
    errors.code = wordRefusal("code-missing", content.language).text;

  for (const field of fields) {
    if (field.type === "hidden") continue;
    if (field.type === "address") {
      const address = readAddress(field, lineAt, words);
      Object.assign(answers, address.answers);
      Object.assign(errors, address.errors);
      continue;
    }
    const today = () => DateTime.fromMillis(now, { zone: content.timeZone });
    const { answer, error } = readAnswer(field, lineAt(inputName(field)), words, today);
    if (answer) answers[field.id] = answer;
    else if (error || field.required) errors[inputName(field)] = error ?? words.required;
  }
  if (Object.keys(errors).length > 0) return { errors };
  const ticked = optIns.filter((optIn) => isTicked(typed[optInName(optIn)])).map(({ id }) => id);
  const entry: Entry = {
    ...person,
    terms: true,
    marketing: isTicked(typed.marketing),
    optIns: ticked,
    answers,
  };
  if (isTicked(typed.reminders) && reminderHourOf(content) !== undefined) entry.reminders = true;
  return { entry };
}

/** An optional address is given whole or not at all. It is stored as one line, and in its parts. */
function readAddress(field: LeadField, lineAt: (input: string) => string, words: Words["errors"]) {
  const parts = partsOf(field).map(({ id }) => ({ id, line: lineAt(inputName({ id })) }));
  if (!field.required && parts.every(({ line }) => !line)) return {};
  const [street, postcode, town, country] = parts.map(({ line }) => line);
  const wrong = parts.filter(({ line }) => !line || line.length > MAX_ADDRESS_PART);
  return {
    answers: {
      [field.id]: [street, `${postcode} ${town}`, country].filter(Boolean).join(", "),
      ...Object.fromEntries(parts.map(({ id, line }) => [id, line])),
    },
    errors: Object.fromEntries(
      wrong.map((part) => [inputName(part), part.line ? words.addressPart : words.required]),
    ),
  };
}

/** Undefined where the form asked for one name, or none. */
export const namePartsOf = ({ answers }: { answers: Record<string, string> }) => ({
  firstName: answers.first_name,
  lastName: answers.last_name,
});

function readAnswer(
  field: LeadField,
  typed: string,
  words: Words["errors"],
  today: () => DateTime,
): { answer?: string; error?: string } {
  if (!typed) return {};
  switch (field.type) {
    case "checkbox":
      return isTicked(typed) ? { answer: "yes" } : {};
    case "choice":
      return field.options.some((option) => option.id === typed)
        ? { answer: typed }
        : { error: words.choice };
    case "birthDate": {
      const day = plainCode(typed);
      const born = DateTime.fromFormat(day, "yyyy-MM-dd", { zone: "UTC" });
      const yearsAgo = (years: number): string => today().minus({ years }).toFormat("yyyy-MM-dd");
      if (!born.isValid || day > yearsAgo(0) || day < yearsAgo(120)) return { error: words.birthDate };
      return field.minimumAge && day > yearsAgo(field.minimumAge)
        ? { error: words.tooYoung({ age: field.minimumAge }) }
        : { answer: day };
    }
    default: {
      const parsed = (field.type === "phone" ? optionalPhone : textAnswer).safeParse(typed);
      return parsed.success
        ? { answer: parsed.data }
        : { error: words[field.type === "phone" ? "phone" : "text"] };
    }
  }
}
