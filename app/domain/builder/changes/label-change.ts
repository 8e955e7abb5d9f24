// Names the place of a change, in the reader's language.
import type { Language } from "~/domain/basics/languages/languages";
import { WORDS } from "~/domain/basics/languages/words";
import type { Change, Step } from "~/domain/campaigns/compare";
import { CHANGE_WORDS } from "./change-words";

type Words = (typeof CHANGE_WORDS)["en"];

/** The keys of a revision that each word stands for. A key under several is named by all of them, in this order. */
const KEYS: Partial<Record<keyof Words["fields"], string>> = {
  ...{ closing: "closingLabel closingUrl", shared: "seoTitle seoDescription seoImage" },
  ...{ name: "name asksName nameHelp", email: "emailHelp legalEmail", headline: "headingTypeface" },
  button: "buttonLabel buttonUrl buttonColor buttonTextColor buttonShape spinLabel",
  card: "cardColor cardTextColor cardShape backImage pairs",
  noWin: "noWinLabel noWinSlices hidesNoWin hasNoPrize",
  foil: "foil foilLabel",
  question: "question questions asksQuestion questionsPerPlay shufflesQuestions",
  answer: "answer answers shufflesAnswers",
  link: "url link linkUrl linkLabel buttonUrl closingUrl shopUrl legalWebsite",
  title: "title seoTitle titleColor",
  description: "description seoDescription",
  text: "text body message wording textColor cardTextColor buttonTextColor",
  label: "label linkLabel noWinLabel foilLabel",
  picture: "picture image seoImage prizeImage backImage ownPictures builtIn",
  background: "background backgroundColor pageColor mailBackground policyBackground",
  border: "borderColor focusColor",
  colour:
    "pageColor textColor cardColor cardTextColor buttonColor buttonTextColor backgroundColor borderColor focusColor starColor titleColor ownColors",
  primaryColour: "primaryColor firstColor",
  secondaryColour: "secondaryColor secondColor",
  typeface: "typeface boldTypeface headingTypeface",
  visual: "visual phoneVisual focusX focusY",
  ...{ shape: "buttonShape cardShape", onPhones: "phoneVisual", crop: "focusX focusY", icon: "icon favicon" },
  ...{ template: "templateId", game: "gameId", section: "sections", item: "items", stock: "showsLeft" },
  ...{ position: "position place", missed: "keepsMissedOpen", round: "rounds", result: "results" },
  ...{ right: "isRight rightAnswer", wrong: "wrongAnswers", help: "help clue nameHelp emailHelp" },
  ...{ shuffled: "shufflesQuestions shufflesAnswers", number: "pairs questionsPerPlay noWinSlices" },
  ...{ points: "weights", hidden: "hidesNoWin", numbered: "showNumbers", inSteps: "clearsInSteps" },
  ...{ field: "fields", option: "options", filledIn: "autocomplete parameter", optIn: "optIns" },
  ...{ leaderboard: "showsLeaderboard", start: "startsAt", end: "endsAt", maxWins: "maxWinsPerPerson" },
  ...{ doubleOptIn: "hasDoubleOptIn", retention: "retentionDays", sender: "senderName" },
  ...{ mainLanguage: "language", organiser: "sponsor", company: "legalCompany", phone: "legalPhone" },
  ...{ terms: "termsText termsAttachment", privacy: "privacyText privacyAttachment" },
  ...{ address: "legalAddress legalZipCode legalCity", country: "legalCountry asksCountry" },
  ...{ contact: "showInConnectSection", kind: "type policySource" },
};

/** The part's own name says these already. */
const UNSAID =
  /^(screens|brand|look|gameSettings|calendar|leadForm|(entry|prize)Rules|mail|social|policy|imprint)$/;
const SCREEN_TEXT = /^(start|form|win|noWin|draw|closed)(Title|Text|Button)$/;

function nameOf(key: string, language: Language): string {
  const { fields, screens } = CHANGE_WORDS[language];
  const [, screen, part] = SCREEN_TEXT.exec(key) ?? [];
  if (screen) {
    const value = part === "Title" ? fields.headline : part === "Text" ? fields.text : fields.button;
    return WORDS[language].labelled({ label: screens[screen as keyof typeof screens], value });
  }
  if (/^(instagram|facebook|twitter)$/.test(key)) return key;
  const named = Object.entries(KEYS).flatMap(([word, keys]) => (keys.split(" ").includes(key) ? word : []));
  const words = (named.length > 0 ? named : [key]).flatMap(
    (word) => fields[word as keyof typeof fields] ?? [],
  );
  if (words.length > 0) return words.join(", ");
  return language === "en" ? key.replace(/[A-Z]/g, (sign) => ` ${sign.toLowerCase()}`) : fields.other;
}

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function labelOf({ path, isOrder }: Change, language: Language): string {
  const { fields } = CHANGE_WORDS[language];
  const words = path.flatMap((step: Step, i) => {
    const [previous, next] = [path[i - 1], path[i + 1]];
    // The keys of an answer's weights are ids.
    if (typeof step !== "string" || UNSAID.test(step) || previous === "weights") return [];
    if (step === "prizes") return typeof next === "object" ? String(next.row.name) : [];
    const name = previous === "calendar" && step === "rounds" ? fields.door : nameOf(step, language);
    return typeof next === "object" ? `${name} ${next.number}` : name;
  });
  return capitalized([...words, ...(isOrder ? [fields.order] : [])].join(", "));
}
