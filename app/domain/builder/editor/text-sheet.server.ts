// A campaign's texts as a spreadsheet for a translator, and the way back.
import type { Context } from "~/domain/basics/context";
import { idsOf } from "~/domain/basics/ids-of";
import { isLanguage, LANGUAGES, type Language } from "~/domain/basics/languages/languages";
import { NotFound } from "~/domain/basics/problems";
import { describeDoubts, Findings, HIDDEN_ROWS, LEAVE_OUT } from "~/domain/basics/sheets/findings";
import { anyOf, type ListKind } from "~/domain/basics/sheets/meanings";
import { describeShapeAnswers, type List, openList } from "~/domain/basics/sheets/open-list.server";
import { type SheetFile, shownIn } from "~/domain/basics/sheets/read-sheet.server";
import { type Answers, type Imported, quoted, Review } from "~/domain/basics/sheets/review";
import type { Sheet } from "~/domain/basics/sheets/write-sheet.server";
import { cleanText } from "~/domain/basics/text/typed-text";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import type { Actor } from "~/domain/companies/access/actor";
import type { Campaign } from "~db/schema";
import {
  saveTranslation,
  type TextToTranslate,
  textsToTranslate,
  translatedText,
} from "./translations.server";

const TEXT_LIST: ListKind = {
  noun: "text",
  maxRows: 20_000,
  meanings: [
    { id: "id", label: "ID", isRequired: true, headers: anyOf("(text)?id key") },
    { id: "place", label: "Where", headers: anyOf("where") },
    { id: "original", label: "Original", isRequired: true, headers: anyOf("original(text)? source(text)?") },
    {
      id: "translation",
      label: "Translation",
      isRequired: true,
      headers: anyOf("translation target(text)? ubersetzung traduction traduzione traduccion vertaling"),
    },
    { id: "note", label: "Note", headers: anyOf("notes?") },
  ],
};

const DOUBTS = {
  hidden_rows: HIDDEN_ROWS,
  other_language: {
    text: "The file seems to be for another language.",
    choices: { keep: "Import it into this one" },
  },
  changed_originals: {
    text: "Some originals are no longer what the translator saw.",
    choices: {
      ...LEAVE_OUT,
      keep: "Import them, marked as outdated",
      holds: "Import them: they are still right",
    },
  },
  untouched: {
    text: "Some outdated translations came back unchanged.",
    choices: { "leave-out": "Keep them marked as outdated", holds: "They are still right" },
  },
  unknown_rows: { text: "Some rows name no text that the campaign has now.", choices: LEAVE_OUT },
  repeats: {
    text: "Some texts are in the file more than once, with different translations.",
    choices: { "leave-out": "Take the first of each" },
  },
  empty_rows: { text: "Some rows have no translation. Those texts stay as they are." },
};

export const TEXT_ANSWERS = { ...describeShapeAnswers(TEXT_LIST), ...describeDoubts(DOUBTS) };

/** Any language but the campaign's main one. */
export function furtherLanguage(campaign: Campaign, language: string | undefined): Language {
  if (!isLanguage(language) || language === campaign.language) throw new NotFound("translation");
  return language;
}

const STATES = {
  done: "",
  missing: "To translate.",
  outdated: "The original has changed. Check the translation.",
};

export function exportTexts(context: Context, actor: Actor, id: string, language: Language): Sheet {
  const campaign = getCampaign(context, actor, id, "view");
  const noteOn = ({ state, isRich, text }: TextToTranslate): string =>
    [
      STATES[state],
      isRich && "Keep the Markdown signs.",
      text.includes("{{") && "Leave what is in {{ }} as it is.",
    ]
      .filter(Boolean)
      .join(" ");
  const rows = textsToTranslate(context, campaign, language).map((text) => [
    ...[text.id, `${text.group}: ${text.label}`, text.text, text.translation, noteOn(text)],
  ]);
  return {
    name: `${campaign.slug}-texts-${language}`,
    header: [
      "ID",
      "Where",
      `Original (${LANGUAGES[campaign.language]})`,
      `Translation (${LANGUAGES[language]})`,
      "Note",
    ],
    batches: [rows],
    isProse: true,
  };
}

type Translated = { of: TextToTranslate; text: string; isOutdated: boolean };

/** The translations that a file would change, and what stands in the way. It changes nothing. */
export async function previewTexts(
  context: Context,
  actor: Actor,
  id: string,
  language: Language,
  file: SheetFile,
  answers: Answers = {},
) {
  const texts = textsToTranslate(context, getCampaign(context, actor, id, "edit"), language);
  const review = new Review(answers);
  const { layout, list } = await openList(file, TEXT_LIST, review);
  if (!list) return { review, layout, translated: [] };
  const findings = new Findings(review, DOUBTS);
  const { header = "" } = list.columns.get("translation") ?? {};
  if (idsOf(LANGUAGES).some((other) => other !== language && header.includes(LANGUAGES[other])))
    findings.leavesOut(
      "other_language",
      list.header?.number ?? 0,
      `${quoted(header)} is not ${LANGUAGES[language]}.`,
    );
  const translated = await readTexts(texts, list, review, findings);
  findings.report();
  if (translated.length === 0 && review.isClear)
    review.errors.push({ message: "The file has no translation that the campaign lacks." });
  return { review, layout, translated };
}

/** A spreadsheet may change line ends and spaces, and that is no change of the text. */
const isSame = (...texts: [string, string]): boolean =>
  new Set(texts.map((text) => cleanText(text).normalize().replace(/\s+/g, " "))).size === 1;

async function readTexts(
  texts: TextToTranslate[],
  { columns, rows }: List,
  review: Review,
  findings: Findings<keyof typeof DOUBTS>,
): Promise<Translated[]> {
  const byId = new Map(texts.map((text) => [text.id.toLowerCase(), text]));
  const seen = new Map<TextToTranslate, string>();
  const translated: Translated[] = [];
  for await (const row of rows) {
    const [id = "", original = "", typed = ""] = ["id", "original", "translation"].map((name) =>
      shownIn(row, columns.get(name)?.index ?? -1).replace(/\r\n?/g, "\n"),
    );
    const of = byId.get(cleanText(id).toLowerCase());
    const leavesOut = (doubt: keyof typeof DOUBTS, what = ""): boolean =>
      findings.leavesOut(doubt, row.number, quoted(of?.label ?? id) + what);
    if (row.isHidden && leavesOut("hidden_rows")) continue;
    if (!of || !cleanText(typed)) {
      leavesOut(of ? "empty_rows" : "unknown_rows");
      continue;
    }
    const earlier = seen.get(of);
    if (earlier && !isSame(earlier, typed)) leavesOut("repeats");
    if (earlier) continue;
    seen.set(of, typed);
    const hasMoved = !isSame(original, of.text);
    const isKnown = isSame(typed, of.translation);
    if (isKnown && (hasMoved || of.state === "done" || leavesOut("untouched"))) continue;
    if (hasMoved && leavesOut("changed_originals", ` was ${quoted(original)}, and is ${quoted(of.text)}.`))
      continue;
    const { data: text, error } = translatedText(of).safeParse(typed);
    if (error)
      review.errors.push({ row: row.number, message: `${quoted(of.label)}: ${error.issues[0]?.message}` });
    else translated.push({ of, text, isOutdated: hasMoved && review.answers.changed_originals === "keep" });
  }
  return translated;
}

/** All or nothing. A text that the file does not translate keeps what it has. */
export async function importTexts(
  context: Context,
  actor: Actor,
  id: string,
  language: Language,
  file: SheetFile,
  answers: Answers = {},
): Promise<Imported> {
  const { review, translated } = await previewTexts(context, actor, id, language, file, answers);
  review.refuseUnlessClear();
  const present = textsToTranslate(context, getCampaign(context, actor, id, "edit"), language);
  const fields = [
    ...present.map(({ input, translation }) => [input, translation]),
    ...translated.flatMap(({ of: { input, original }, text, isOutdated }) => [
      [input, text],
      [`${input}Of`, isOutdated ? "another" : original],
      [`${input}Holds`, true],
    ]),
  ];
  saveTranslation(context, actor, id, language, Object.fromEntries(fields));
  return { imported: translated.length, notes: review.remarks };
}
