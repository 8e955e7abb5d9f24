// What a list of questions means, and what it makes of the game's settings.
import { isDeepStrictEqual } from "node:util";
import { idsOf } from "~/domain/basics/ids-of";
import { LANGUAGES } from "~/domain/basics/languages/languages";
import { newRowId } from "~/domain/basics/rows";
import { isErrorCell } from "~/domain/basics/sheets/cell-looks";
import { describeDoubts, Findings, HIDDEN_ROWS, LEAVE_OUT } from "~/domain/basics/sheets/findings";
import { meaningIn } from "~/domain/basics/sheets/meanings";
import { describeShapeAnswers, type List, openList } from "~/domain/basics/sheets/open-list.server";
import { type SheetRow, shownIn } from "~/domain/basics/sheets/read-sheet.server";
import { quoted, Review } from "~/domain/basics/sheets/review";
import { counted } from "~/domain/basics/text/counted";
import { cleanLine, cleanText } from "~/domain/basics/text/typed-text";
import type { Random } from "~/platform/random";
import type { QuestionImport } from "../contract";
import { triviaDefaults } from "./defaults";
import { ANSWER_IDS, ANSWERS, QUESTIONS } from "./limits";
import { ANSWER_COLUMNS, isHeadedWrong, QUESTION_LIST } from "./question-columns";
import { type Cells, chooseReading, placesOf, READINGS, type Reading } from "./right-cells";
import { type Question, question, type TriviaSettings } from "./settings";

const DOUBTS = {
  hidden_rows: HIDDEN_ROWS,
  extra_cells: {
    text: "Some rows have more cells than the header. Is a separator in a text not in quotes?",
    choices: { ...LEAVE_OUT, keep: "Import them without those cells" },
  },
  repeats: {
    text: "Some questions are there already, in the file or in the game.",
    choices: { ...LEAVE_OUT, keep: "Import them too" },
  },
};

export const triviaImport: QuestionImport<TriviaSettings> = {
  answers: {
    ...describeShapeAnswers(QUESTION_LIST),
    right_answer: `What the column of right answers holds. One of: ${idsOf(READINGS).join(", ")}.`,
    present_questions: "What becomes of the game's questions. One of: keep, replace.",
    ...describeDoubts(DOUBTS),
  },

  async read(file, answers, settings, random) {
    const review = new Review(answers);
    const { layout, list } = await openList(file, QUESTION_LIST, review);
    if (!list) return { review, layout, settings, questions: [] };
    const kept = keepsPresent(settings, review) ? settings.questions : [];
    const replaced = settings.questions.filter((each) => !kept.includes(each));
    const questions = inPlaceOf(replaced, await questionsIn(list, kept, review, random));
    if (questions.length === 0 && review.isClear)
      review.errors.push({ message: "No question is left to import." });
    const total = kept.length + questions.length;
    if (total > QUESTIONS.max)
      review.errors.push({
        message: `That would make ${total} questions, and the most is ${QUESTIONS.max}.`,
      });
    return { review, layout, questions, settings: { ...settings, questions: [...kept, ...questions] } };
  },
};

/** Our samples make way, and the team's own questions stay, unless the answer is another. */
function keepsPresent({ questions }: TriviaSettings, review: Review): boolean {
  const samples = idsOf(LANGUAGES).flatMap((language) => triviaDefaults(language).questions);
  const areSamples = questions.every((each) => samples.some((sample) => isDeepStrictEqual(sample, each)));
  const asked = {
    name: "present_questions",
    text: `The game has ${counted(questions.length, areSamples ? "sample question" : "question")} already.`,
    choices: [
      { value: "keep", label: "Add to them" },
      { value: "replace", label: "Replace them" },
    ],
  };
  return review.ask(asked, areSamples ? "replace" : "keep") === "keep";
}

type Row = Cells & { number: number; text: string; explanation: string };

async function questionsIn(
  list: List,
  kept: Question[],
  review: Review,
  random: Random,
): Promise<Question[]> {
  const others = ANSWER_COLUMNS.flatMap((id) => list.columns.get(id) ?? []);
  if (others.length === 0) {
    review.errors.push({
      message: 'No column holds the other answers. Choose "Answer 1" and so on above theirs.',
    });
    return [];
  }
  const findings = new Findings(review, DOUBTS);
  const rows: Row[] = [];
  for await (const sheetRow of list.rows) {
    const row = cellsOf(sheetRow, list);
    const leavesOut = (doubt: keyof typeof DOUBTS) => findings.leavesOut(doubt, row.number, quoted(row.text));
    if (sheetRow.isHidden && leavesOut("hidden_rows")) continue;
    if (
      list.header &&
      sheetRow.cells.slice(list.header.cells.length).some(Boolean) &&
      leavesOut("extra_cells")
    )
      continue;
    if (row.text && [...kept, ...rows].some((each) => readsLike(each, row)) && leavesOut("repeats")) continue;
    if (/[^\P{Cc}\t\r\n]/u.test(sheetRow.cells.join("")))
      review.errors.push({ row: row.number, message: "A cell has a control character in it." });
    rows.push(row);
  }
  findings.report();
  const reading = chooseReading(rows, others.every(isHeadedWrong), review);
  if (!reading) return [];
  return rows.flatMap((row) => {
    const read = questionOf(row, reading, newRowId(random));
    if (!Array.isArray(read)) return read;
    review.errors.push(...read.map((message) => ({ row: row.number, message })));
    return [];
  });
}

function cellsOf(row: SheetRow, { columns }: List): Row {
  const cell = (id: string): string => {
    const column = columns.get(id);
    return column ? shownIn(row, column.index) : "";
  };
  const right = [...columns.keys()].filter((id) => meaningIn(id) === "right");
  return {
    number: row.number,
    text: cleanLine(cell("question")),
    right: right.map((id) => cleanText(cell(id))).filter(Boolean),
    answers: ANSWER_COLUMNS.map((id) => cleanLine(cell(id))),
    explanation: cleanLine(cell("explanation")),
  };
}

const PARTS: Record<string, string> = { text: "Question", answers: "Answers", explanation: "Explanation" };

/** The question, or what is wrong with its row. */
function questionOf(row: Row, reading: Reading, id: string): Question | string[] {
  const { text, right, explanation } = row;
  // "False" and "0" are answers like any other.
  const broken = [text, explanation, ...right, ...row.answers].find(
    (cell) => /^#/.test(cell) && isErrorCell(cell),
  );
  if (broken) return [`${quoted(broken)} is a spreadsheet's error.`];
  if (right.length === 0) return ["The right answer is missing."];
  const texts = reading === "own" ? [...right, ...row.answers] : row.answers;
  const places = reading === "own" ? [...right.keys()] : placesOf(row, reading);
  if (!places) return [`The right answer ${quoted(right.join(", "))} ${whyNotFound(row, reading)}`];
  const given = texts
    .map((text, place) => ({ text, isRight: places.includes(place) }))
    .filter(({ text }) => text);
  if (given.length > ANSWERS.max) return [`A question has at most ${ANSWERS.max} answers.`];
  const answers = given.map((answer, place) => ({ ...answer, id: ANSWER_IDS[place] }));
  const parsed = question.safeParse({ id, text, answers, explanation });
  return (
    parsed.data ?? parsed.error.issues.map(({ path, message }) => `${PARTS[String(path[0])]}: ${message}`)
  );
}

/** One reading holds for the whole list, so a row that is written the other way is told so. */
function whyNotFound(row: Row, reading: Reading): string {
  if (reading === "place" && placesOf(row, "text"))
    return "is an answer's text, but the column is read as letters or numbers. Write all rows the same way.";
  if (reading === "text" && placesOf(row, "place"))
    return "is a letter or a number, but the column is read as the answers' texts. Write all rows the same way.";
  return "is none of this row's answers.";
}

const readsLike = (one: { text: string }, other: { text: string }): boolean =>
  one.text.toLowerCase() === other.text.toLowerCase();

/** A question that comes again keeps its picture and its ids, and so its translations and statistics. */
function inPlaceOf(replaced: Question[], questions: Question[]): Question[] {
  return questions.map((next, index) => {
    const before = replaced.find((each) => readsLike(each, next));
    if (!before || questions.findIndex((each) => readsLike(each, next)) < index) return next;
    const known = next.answers.map((answer) => before.answers.find((each) => readsLike(each, answer))?.id);
    const free = ANSWER_IDS.filter((id) => !known.includes(id));
    const answers = next.answers.map((answer, place) => ({
      ...answer,
      id: known[place] ?? free.shift() ?? "",
    }));
    return { ...before, text: next.text, explanation: next.explanation, answers };
  });
}
