import type { QuestionImport } from "./contract";
import { triviaImport } from "./trivia/read-questions.server";

/** The games whose questions can come from a spreadsheet. Apart from the rules, which load at the start. */
export const QUESTION_IMPORTS: Record<string, QuestionImport> = { trivia: triviaImport };
