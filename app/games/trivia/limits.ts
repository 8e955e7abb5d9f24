export const QUESTIONS = { min: 1, max: 50 };
export const ANSWERS = { min: 2, max: 6 };
export const POINTS = 100;

/** The ids that a question's answers get in the form and from an import. */
export const ANSWER_IDS = ["a", "b", "c", "d", "e", "f"];
