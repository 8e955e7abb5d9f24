import { z } from "zod";
import * as field from "~/domain/basics/fields";
import { rowId, rowList } from "~/domain/basics/rows";
import { REPEATED, repeatedAnswers } from "../repeated-answers";
import { WRONG_ANSWERS } from "./limits";

/** The right answer's id. The browser only ever learns an answer's place. */
export const RIGHT = "right";

const answerText = field.requiredLine(100);
const wrongAnswer = z.object({
  id: rowId.refine((id) => id !== RIGHT, "Remove this row."),
  text: answerText,
});

/** The question is kept while it is not asked. */
export const drawSettings = z
  .object({
    asksQuestion: field.checkbox,
    question: field.requiredLine(200),
    rightAnswer: answerText,
    wrongAnswers: rowList(wrongAnswer, "wrong answer", WRONG_ANSWERS),
  })
  .superRefine(({ rightAnswer, wrongAnswers }, context) => {
    for (const index of repeatedAnswers([rightAnswer, ...wrongAnswers.map(({ text }) => text)]))
      context.addIssue({ code: "custom", path: ["wrongAnswers", index - 1, "text"], message: REPEATED });
  });

export type DrawSettings = z.infer<typeof drawSettings>;

export const answersOf = ({ rightAnswer, wrongAnswers }: DrawSettings) => [
  { id: RIGHT, text: rightAnswer },
  ...wrongAnswers,
];
