import { z } from "zod";
import * as field from "~/domain/basics/fields";
import { picture } from "~/domain/basics/files/file-fields";
import { rowId, rowList } from "~/domain/basics/rows";
import { REPEATED, repeatedAnswers } from "../repeated-answers";
import { timeLimit } from "../time-limit";
import { ANSWERS, QUESTIONS } from "./limits";

const answer = z.object({ id: rowId, text: field.optionalLine(100), isRight: field.checkbox });

export type Answer = z.infer<typeof answer>;

/** The form has a line for each possible answer, and those that are left empty are dropped. */
const answers = rowList(answer, "answer", { min: 0, max: ANSWERS.max })
  .superRefine((rows, context) => {
    const refuse = (message: string, ...path: (string | number)[]) =>
      context.addIssue({ code: "custom", path, message });
    for (const index of repeatedAnswers(rows.map(({ text }) => text))) refuse(REPEATED, index, "text");
    for (const [index, { text, isRight }] of rows.entries())
      if (isRight && !text) refuse("An answer that is marked as right needs a text.", index, "text");
    const problem = problemOf(rows.filter(({ text }) => text));
    if (problem) refuse(problem);
  })
  .transform((rows) => rows.filter(({ text }) => text));

function problemOf(given: Answer[]): string | undefined {
  if (given.length < ANSWERS.min) return `Give at least ${ANSWERS.min} answers.`;
  if (!given.some(({ isRight }) => isRight)) return "Mark at least one answer as right.";
}

export const question = z.object({
  id: rowId,
  text: field.requiredLine(200),
  picture: picture.optional(),
  pictureText: field.optionalLine(140),
  answers,
  explanation: field.optionalLine(300),
});

export const triviaSettings = z.object({
  questions: rowList(question, "question", QUESTIONS),
  /** Left empty, every question is asked. */
  questionsPerPlay: field.wholeNumber(QUESTIONS.min, QUESTIONS.max).optional(),
  shufflesQuestions: field.checkbox,
  shufflesAnswers: field.checkbox,
  timeLimit,
});

export type TriviaSettings = z.infer<typeof triviaSettings>;
export type Question = z.infer<typeof question>;

export const countAsked = ({ questions, questionsPerPlay = questions.length }: TriviaSettings): number =>
  Math.min(questionsPerPlay, questions.length);

export const rightAnswersOf = ({ answers }: Question): Answer[] => answers.filter(({ isRight }) => isRight);

export const hasSeveralRight = (question: Question): boolean => rightAnswersOf(question).length > 1;
