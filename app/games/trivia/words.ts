import { defineWords } from "~/domain/basics/languages/define-words";

export const TRIVIA_WORDS = defineWords("trivia", {
  teaser: "{count, plural, one {One question} other {# questions}}",
  question: "Question {at} of {of}",
  points: "{count, plural, one {{count} point} other {{count} points}}",
  several: "Several answers are right. Tick them all.",
  tickOne: "Tick at least one answer.",
  /** A button. */
  check: "Check my answers",
  next: "Next question",
  right: "Right!",
  wrong: "Not quite",
  /** Marks each answer that the player chose. */
  yours: "Your choice",
  solution: "{count, plural, one {The right answer} other {The right answers}}: {answers}",
  tally: "{right} of {of} right",
  timeUp: "Time is up",
});
