// What the column of right answers holds: it can name answers of the row, count them, or be one more.
import type { Review } from "~/domain/basics/sheets/review";

/** A row's cells. `answers` keeps its empty ones, since a letter or a number counts them too. */
export type Cells = { right: string[]; answers: string[] };

export const READINGS = {
  text: "The text of a listed answer",
  place: "Its letter or number",
  own: "One more answer",
};

export type Reading = keyof typeof READINGS;

const AND = /\s*(?:[,;.|/+&\n]|\s(?:and|und|et|y|en)\s)\s*|\s+/i;

/** The places of the right answers among the row's, unless a cell does not point to any. */
export function placesOf({ right, answers }: Cells, reading: Exclude<Reading, "own">): number[] | undefined {
  const places = right.flatMap((cell) => (reading === "text" ? byText(cell, answers) : byPlace(cell)));
  return places.length > 0 && places.every((place) => answers[place])
    ? [...new Set(places)].sort()
    : undefined;
}

function byText(cell: string, answers: string[]): number[] {
  const find = (text: string) =>
    answers.findIndex((answer) => answer.toLowerCase() === text.trim().toLowerCase());
  if (find(cell) >= 0) return [find(cell)];
  // An answer may hold a comma itself, so another separator comes first.
  return cell.split(/[;|\n]/.test(cell) ? /[;|\n]/ : ",").map(find);
}

const byPlace = (cell: string): number[] =>
  cell
    .replace(/\b(answer|option|antwort|réponse|risposta|respuesta|antwoord)\b|[()]/gi, " ")
    .split(AND)
    .filter(Boolean)
    .map((sign) =>
      sign.length === 1 ? Math.max("abcdef".indexOf(sign.toLowerCase()), "123456".indexOf(sign)) : -1,
    );

/** One reading holds for the whole list. It is asked for where the rows do not settle it. */
export function chooseReading(rows: Cells[], othersAreWrong: boolean, review: Review): Reading | undefined {
  const question = {
    name: "right_answer",
    text: 'What does the column "Right answer" hold?',
    choices: Object.entries(READINGS).map(([value, label]) => ({ value, label })),
  };
  return review.ask(question, othersAreWrong ? "own" : evidentReading(rows)) as Reading | undefined;
}

function evidentReading(rows: Cells[]): Reading | undefined {
  const [text = [], place = []] = (["text", "place"] as const).map((reading) =>
    rows.map((row) => placesOf(row, reading)?.join()),
  );
  if (text.every((places, i) => places && places === place[i])) return "text";
  const [texts = 0, places = 0] = [text, place].map((each) => each.filter(Boolean).length);
  // Among the answers 2, 3 and 4, a 3 is the second or the third.
  if (2 * Math.max(texts, places) <= rows.length || 2 * Math.min(texts, places) > rows.length)
    return undefined;
  return texts > places ? "text" : "place";
}
