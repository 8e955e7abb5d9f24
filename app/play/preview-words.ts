import { defineWords } from "~/domain/basics/languages/define-words";

/** What a preview says beside the game. A client reads it in their language. */
export const PREVIEW_WORDS = defineWords("preview", {
  ribbon: "Preview: nothing is saved",
  anyCode: "In this preview, any code will do.",
  outcome: "Outcome in this preview",
  win: "Show a win",
  noWin: "Show no win",
  odds: "Use the real odds",
});
