import { defineWords } from "~/domain/basics/languages/define-words";

export const FAIR_WORDS = defineWords("fair", {
  screen: {
    scan: "Scan to play",
    wins: "Latest wins",
    noWins: "The first win will show here.",
    noLeaders: "The top spot is still free.",
  },
  kiosk: {
    /** The button on a shared tablet that clears the screen for the next person. */
    next: "Next player",
    restart: "Start over",
    takeAlong: "Scan this with your phone to take your prize along.",
  },
});
