// How people head the columns of a list of questions, in our languages.
import { isFigure } from "~/domain/basics/sheets/cell-looks";
import { anyOf, type Column, type ListKind, type Meaning } from "~/domain/basics/sheets/meanings";
import { ANSWERS, QUESTIONS } from "./limits";

const ANSWER = "(answers?|antwort(en)?|reponses?|rispost[ae]|respuestas?|antwoord(en)?)";
const OPTION =
  "(options?|choice|(antwort)?moglichkeit|auswahl|choix|proposition|opzione|scelta|opcion|(antwoord)?optie|keuze|answer(option|choice))";
const RIGHT =
  "(right|correcte?s?|richtige?n?|korrekte?|bonnes?|corrett[ae]|giust[ae]|esatt[ae]|correctas?|goede?|juiste?)";
const WRONG =
  "(wrong|incorrecte?s?|false|falsche?|mauvaises?|fausses?|sbagliat[ae]|errat[ae]|incorrectas?|erroneas?|foute?|onjuiste?)";
/** As in "Answer 1 - max 75 characters". */
const LIMIT = "(max\\d+[a-z]*)?";
const WHICH = `[a-h\\d]?${LIMIT}`;

const qualified = (quality: string): string => `${ANSWER}?${quality}(${ANSWER}|${OPTION})?`;

const ANY_ANSWER = anyOf(`(${ANSWER}|${OPTION})${WHICH} [a-h]`);
const WRONG_ANSWER = anyOf(`(${qualified(WRONG)}|distract(or|eur))${WHICH}`);
const BARE_ANSWER = anyOf(ANSWER);

export const isHeadedWrong = ({ key }: Column): boolean => WRONG_ANSWER.test(key);

/** Beside options or wrong answers, the one column that is headed "Answer" says which is right. */
const isSolution = (column: Column, all: Column[]): boolean =>
  BARE_ANSWER.test(column.key) &&
  !/\d/.test(column.header) &&
  !all.some((other) => other !== column && other.key.startsWith(column.key) && ANY_ANSWER.test(other.key));

const answersAmong = (all: Column[]): Column[] =>
  all.filter((column) => isHeadedWrong(column) || (ANY_ANSWER.test(column.key) && !isSolution(column, all)));

const OWN_LETTER = new RegExp(`^(?:${ANSWER}|${OPTION})?(?<letter>[a-h])${LIMIT}$`);

/** The place that a header such as "Answer C" or "Answer 3" gives itself, or -1. */
function ownPlace({ header, key }: Column): number {
  const letter = OWN_LETTER.exec(key)?.groups?.letter;
  return letter ? "abcdefgh".indexOf(letter) : Number(/^\D*([1-9])\b/.exec(header)?.[1] ?? 0) - 1;
}

/** A right answer's letter means the column that is headed so, wherever that stands. */
function answerAt(place: number, all: Column[]): Column | undefined {
  const answers = answersAmong(all);
  const places = answers.map(ownPlace);
  const areNamed = !places.includes(-1) && new Set(places).size === places.length;
  return answers[areNamed ? places.indexOf(place) : place];
}

export const ANSWER_COLUMNS = Array.from({ length: ANSWERS.max }, (_, index) => `answer_${index + 1}`);

/** Each has a meaning of its own, so that the preview can set them one by one. */
const answerMeaning = (id: string, index: number): Meaning => ({
  id,
  label: `Answer ${index + 1}`,
  headers: /^(?!)/,
  looseHeaders: new RegExp(`${ANY_ANSWER.source}|${WRONG_ANSWER.source}`),
  isMeant: (column, all) => answerAt(index, all) === column,
});

export const QUESTION_LIST: ListKind = {
  noun: "question",
  maxRows: QUESTIONS.max,
  meanings: [
    {
      id: "question",
      label: "Question",
      isRequired: true,
      headers: anyOf(`(quiz)?(questions?|fragen?|domand[ae]|preguntas?|vraag|vragen)(text|tekst)?${LIMIT}`),
      fits: (cell) => !isFigure(cell),
    },
    {
      id: "right",
      label: "Right answer",
      isRequired: true,
      mayRepeat: true,
      headers: anyOf(
        `${qualified(RIGHT)}(\\d|chooseatleastone)? solutions? losung(en)? soluzione solucion oplossing (answer)?key`,
      ),
      looseHeaders: BARE_ANSWER,
      isMeant: isSolution,
    },
    ...ANSWER_COLUMNS.map(answerMeaning),
    {
      id: "explanation",
      label: "Explanation",
      headers: anyOf(
        "(answer)?explanation erklarung erlauterung explication spiegazione explicacion uitleg toelichting",
      ),
      looseHeaders: anyOf("feedback why auflosung begrundung"),
    },
  ],
};
