// What makes entries suspicious. None of it is proof, so it only ever leads to a person's decision.
import type { Sign } from "~db/schema";

/** How many it takes to start a group. */
export const LEAST = { startsOfBurst: 20, entriesOfBurst: 5, extraTries: 3, alike: 10 };

export const SIGN_NAMES: Record<Sign, string> = {
  wins: "Repeated wins from one network",
  tries: "More tries from one network than are ranked",
  burst: "A burst from one network",
  pattern: "Patterned addresses",
  disposable: "Disposable addresses",
  timing: "Inhuman timing",
};

/** Whether `count` of these times lie within one `span`. */
export function areClose(times: number[], count: number, span: number): boolean {
  const sorted = times.toSorted((a, b) => a - b);
  return sorted.some((time, i) => (sorted[i + count - 1] ?? Number.POSITIVE_INFINITY) - time <= span);
}

/** What is left of an address without its counter or tag. Undefined if it has neither, or nothing else. */
export function patternOf(email: string): string | undefined {
  const at = email.lastIndexOf("@");
  const mailbox = email.slice(0, at).toLowerCase();
  const stem = mailbox
    .replace(/\+.*/, "+#")
    .replace(/[a-z\d]+/g, (word) => (/\d/.test(word) ? `${/^[a-z]+(?=\d+$)/.exec(word)?.[0] ?? ""}#` : word));
  return stem !== mailbox && /[a-z]/.test(stem) ? stem + email.slice(at).toLowerCase() : undefined;
}
