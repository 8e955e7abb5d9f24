import { defineWords } from "~/domain/basics/languages/define-words";

export const GOOGLE_WORDS = defineWords("google", {
  question:
    "May we count your visit with Google Analytics? It sets cookies and sends data to Google. You can play either way.",
  allow: "Allow",
  refuse: "No thanks",
  settings: "Statistics",
  /** Word for word the sentence of the starting privacy text, in which it is replaced. */
  noCookies: "This page sets no cookies.",
  /** What replaces it in a campaign with Google's tag. */
  cookies:
    "This page sets cookies only if you allow Google Analytics, which then receives data about your visit.",
  /** The same, after a sentence on the cookie that remembers a player. */
  otherCookies:
    "Other cookies are set only if you allow Google Analytics, which then receives data about your visit.",
});
