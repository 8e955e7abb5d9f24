export const REPEATED = "This question already has this answer. Players could not tell the two apart.";

/** The places of the answers that read like an earlier one. Empty ones are no answers. */
export function repeatedAnswers(answers: string[]): number[] {
  const texts = answers.map((text) => text.toLowerCase());
  return texts.flatMap((text, index) => (text && texts.indexOf(text) < index ? index : []));
}
