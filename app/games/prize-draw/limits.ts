export const WRONG_ANSWERS = { min: 1, max: 5 };
