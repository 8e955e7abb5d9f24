import { z } from "zod";
import * as field from "~/domain/basics/fields";
import { picture } from "~/domain/basics/files/file-fields";
import { rowId, rowList } from "~/domain/basics/rows";
import { REPEATED, repeatedAnswers } from "../repeated-answers";
import { timeLimit } from "../time-limit";
import { ANSWERS, MAX_WEIGHT, QUESTIONS, RESULTS } from "./limits";

const result = z
  .object({
    id: rowId,
    title: field.requiredLine(60),
    text: field.requiredText(400),
    picture,
    buttonLabel: field.optionalLine(30),
    buttonUrl: field.optionalUrl,
  })
  .refine(({ buttonLabel, buttonUrl }) => buttonLabel || !buttonUrl, {
    path: ["buttonLabel"],
    message: "A button with a link needs a label.",
  });

/** A form's values are not converted inside a record, so a digit is read here. */
const weight = z.preprocess(
  (value) => (typeof value === "string" && /^\d$/.test(value) ? Number(value) : value),
  field.wholeNumber(0, MAX_WEIGHT),
);

const answer = z.object({
  id: rowId,
  text: field.requiredLine(80),
  picture: picture.optional(),
  /** Points by result id. A result that is left out gets none. */
  weights: z.record(rowId, weight, "Choose the points again.").default({}),
});

const question = z
  .object({ id: rowId, text: field.requiredLine(140), answers: rowList(answer, "answer", ANSWERS) })
  .superRefine(({ answers }, context) => {
    for (const index of repeatedAnswers(answers.map(({ text }) => text)))
      context.addIssue({ code: "custom", path: ["answers", index, "text"], message: REPEATED });
  });

export const quizSettings = z.object({
  results: rowList(result, "result", RESULTS),
  questions: rowList(question, "question", QUESTIONS),
  timeLimit,
});

export type QuizSettings = z.infer<typeof quizSettings>;
export type Result = z.infer<typeof result>;
export type Answer = z.infer<typeof answer>;

export const weightOf = ({ weights }: Answer, { id }: Result): number => weights[id] ?? 0;
