export const CODE_CARRIERS = ["pack", "receipt", "ticket", "other"] as const;

/** A play needs an entry code. */
export type CodeRules = {
  /** The campaign takes its generated and imported codes, each once. */
  hasList: boolean;
  /** The same for everyone, or empty. Beside a list it is good for one play for each person. */
  word: string;
  /** Beside a list, each person may have that one play without any code. */
  hasFreeEntry: boolean;
  /** Where the form tells visitors to look. */
  foundOn: (typeof CODE_CARRIERS)[number];
};

export const MAX_BATCH = 1_000_000;
export const MAX_CODE_LENGTH = 40;
