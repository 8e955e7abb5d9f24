/**
 * The results of a play with a qualifying question, from its deal on. They lie on the play and not on the
 * prizes, so adding or removing the question changes nothing for those who entered before.
 */
export const QUALIFYING = { open: "answer-open", right: "answer-right", wrong: "answer-wrong" } as const;

export const isQualifying = (result: string | null): boolean =>
  Object.values<string | null>(QUALIFYING).includes(result);
