import { defineWords } from "~/domain/basics/languages/define-words";

export const PRIZE_DRAW_WORDS = defineWords("prize-draw", {
  /** The form's button. */
  enter: "Take part",
  /** The form's button, where a question follows. */
  toQuestion: "On to the question",
  oneTry: "You have one try. Only the right answer can win a prize.",
  /** A button. */
  answer: "Send my answer",
  right: "Right answer!",
  wrong: "That was not the right answer",
  isOut: "So this entry cannot win a prize.",
});
