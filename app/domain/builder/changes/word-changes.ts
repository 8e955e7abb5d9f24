// What differs between two revisions, in the reader's language.
import { UPLOAD } from "~/domain/basics/files/file-fields";
import { pictureUrl } from "~/domain/basics/files/pictures";
import { isLanguage, LANGUAGES, type Language } from "~/domain/basics/languages/languages";
import { longDate } from "~/domain/basics/languages/long-date";
import { WORDS } from "~/domain/basics/languages/words";
import { countryName, isCountry } from "~/domain/basics/places/countries";
import { TEMPLATES } from "~/domain/campaigns/choices";
import { type Change, changesBetween, type RowStep } from "~/domain/campaigns/compare";
import type { Content } from "~/domain/campaigns/content";
import { isOwn, rowsOf } from "~/domain/campaigns/form-rows";
import { contentTexts } from "~/domain/campaigns/own-texts";
import { entryTerms } from "~/domain/leads/entry-terms";
import { fairPlayTerms } from "~/domain/leads/fair-play-terms";
import { prizeTerms } from "~/domain/prizes/catalogue/public-terms";
import { CHANGE_WORDS } from "./change-words";
import { capitalized, labelOf } from "./label-change";

type Part = keyof (typeof CHANGE_WORDS)["en"]["parts"];

/** Empty where there was, or is, nothing. */
export type Shown = { text: string; picture?: string };
export type Difference = { part: string; label: string; was: Shown; is: Shown };

const PARTS: Record<Part, string> = {
  screens: "name description screens",
  look: "templateId brand look",
  sections: "sections",
  game: "gameId gameSettings",
  doors: "calendar",
  form: "leadForm",
  prizes: "prizes",
  rules: "startsAt endsAt timeZone entryRules prizeRules",
  mail: "mail",
  languages: "language languages translations",
  sharing: "social",
  legal: "policy imprint sponsor",
};

const INSTANTS = /^(startsAt|endsAt|drawAt|availableFrom|availableUntil|claimBy|validUntil)$/;
const CHOSEN = /^(buttonShape|cardShape|layout|position|asksName)$/;
const MAX_TEXT = 2000;

export function wordChanges(before: Content, after: Content, language: Language = "en"): Difference[] {
  const [old, next] = [before, after].map((content) => ({ ...content, language })) as [Content, Content];
  const { fields } = CHANGE_WORDS[language];
  // The editor's names for texts are English, so elsewhere a text is named by how its original begins.
  const labels = new Map(
    [before, after]
      .flatMap(contentTexts)
      .map(({ id, label, text }) => [id, language === "en" ? label : text.replace(/^(.{60}).+/su, "$1…")]),
  );
  const worded = changesBetween(before, after).flatMap((change): Difference | [] => {
    const [column, , textId, side] = change.path as string[];
    const [part = "screens"] =
      Object.entries(PARTS).find(([, all]) => all.split(" ").includes(column ?? "")) ?? [];
    const name = CHANGE_WORDS[language].parts[part as Part];
    // What a translation was made from only says whether it is up to date.
    if (column === "translations" && side === "from" && !(change.was && change.is)) return [];
    const label =
      column === "translations"
        ? WORDS[language].labelled({
            label: LANGUAGES[change.path[1] as Language],
            value: `${labels.get(textId ?? "") ?? fields.unused}${side === "from" ? ` (${fields.original})` : ""}`,
          })
        : labelOf(change, language);
    return { part: name, ...(asTerms(change, old, next) ?? { label, ...valuesOf(change, old, next) }) };
  });
  return [...new Map(worded.map((each) => [JSON.stringify(each), each])).values()];
}

/** A prize's rules and the entry rules, as the terms page puts them. Undefined if that does not show the change. */
function asTerms({ path: [column, step, field] }: Change, before: Content, after: Content) {
  const { id, name } = (step as RowStep | undefined)?.row ?? {};
  const termsIn = (content: Content): string[] => {
    if (column === "entryRules") return [...entryTerms(content), ...fairPlayTerms(content)];
    const prize = column === "prizes" && content.prizes.find((each) => each.id === id);
    if (!prize) return [];
    const terms = prizeTerms(content, { ...prize, isAvailable: true }, (instant) =>
      longDate(content, instant),
    );
    return field ? terms : [prize.name, prize.description, ...terms];
  };
  if (["name", "description", "image", "url", "shopUrl"].includes(field as string)) return undefined;
  const [was, is] = onlyDiffering(termsIn(before), termsIn(after)).map((terms) => ({
    text: terms.join(" · "),
  }));
  const label = String(name ?? capitalized(CHANGE_WORDS[after.language].fields.whoMayEnter));
  return was && is && was.text !== is.text ? { label, was, is } : undefined;
}

const onlyDiffering = (was: string[], is: string[]): string[][] => [
  was.filter((each) => !is.includes(each)),
  is.filter((each) => !was.includes(each)),
];

function valuesOf({ path, was, is, isOrder }: Change, before: Content, after: Content) {
  const key = String(path.at(-1));
  // Of a long text, the paragraphs that differ.
  if (typeof was === "string" && typeof is === "string" && (was + is).includes("\n")) {
    const [old = "", next = ""] = onlyDiffering(was.split("\n"), is.split("\n")).map((lines) =>
      lines.join("\n"),
    );
    if (old !== next) return { was: { text: old }, is: { text: next } };
  }
  const show = (value: unknown, content: Content): Shown =>
    isOrder
      ? { text: (value as unknown[]).map((row) => textsIn(row, content.language)[0]).join(", ") }
      : shown(key, value, content);
  return { was: show(was, before), is: show(is, after) };
}

function shown(key: string, value: unknown, content: Content): Shown {
  if (typeof value === "boolean") return { text: CHANGE_WORDS[content.language][value ? "yes" : "no"] };
  if (typeof value === "number")
    return { text: INSTANTS.test(key) ? longDate(content, value) : String(value) };
  if (key === "order" && Array.isArray(value)) {
    const rows = rowsOf(content.leadForm).filter(({ id }) => value.includes(id));
    const { form } = WORDS[content.language];
    return { text: rows.map((row) => (isOwn(row) ? row.label : form[row.type])).join(", ") };
  }
  if (typeof value !== "string") {
    const text = textsIn(value, content.language).map((each) =>
      key === "languages" && isLanguage(each) ? LANGUAGES[each] : each,
    );
    return { text: text.join(" · ").slice(0, MAX_TEXT) };
  }
  const choice = nameOfChoice(key, value, content.language);
  if (choice) return { text: choice };
  const isFile = UPLOAD.test(value) || /^art:[a-z-]+$/.test(value);
  const picture = isFile ? pictureUrl(value, "small.webp") : undefined;
  return picture ? { text: "", picture } : { text: isFile ? value.replace(/^.*\//, "") : value };
}

function nameOfChoice(key: string, value: string, language: Language): string | undefined {
  const { values, choices } = CHANGE_WORDS[language];
  if (key === "language" && isLanguage(value)) return LANGUAGES[value];
  if (key === "legalCountry" && isCountry(value)) return countryName(value, language);
  if (key === "templateId") return TEMPLATES[value as keyof typeof TEMPLATES]?.name;
  const names: Record<string, string> | undefined = CHOSEN.test(key)
    ? values
    : choices[key as keyof typeof choices];
  return names?.[value];
}

const TELLING = ["title", "label", "name", "question", "answer", "text", "wording", "day"];

/** What a row or a list says, its telling fields first. One that says nothing is named by its kind. */
function textsIn(value: unknown, language: Language): string[] {
  if (Array.isArray(value)) return value.flatMap((each) => textsIn(each, language));
  if (typeof value !== "object" || value === null) return value ? [String(value)] : [];
  const row = value as Record<string, unknown>;
  const inner = Object.values(row).filter(Array.isArray);
  const texts = textsIn([...TELLING.map((field) => row[field]), ...inner], language);
  if (texts.length > 0) return texts;
  const key = row.kind ? "kind" : "type";
  const kind = String(row[key] ?? row.id ?? "");
  return [nameOfChoice(key, kind, language) ?? kind];
}
