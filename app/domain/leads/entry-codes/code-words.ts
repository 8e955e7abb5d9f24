import { defineWords } from "~/domain/basics/languages/define-words";

export const CODE_WORDS = defineWords("entryCode", {
  label: "Your code",
  wordLabel: "Code word",
  foundOn: {
    pack: "You will find it on the pack.",
    receipt: "You will find it on your receipt.",
    ticket: "You will find it on your ticket.",
  },
  free: "No code? Leave this empty to play once for free.",
  refused: {
    missing: "Enter your code.",
    unknown: "This code is not valid. Please check it for typing errors.",
    withdrawn: "This code has been withdrawn. Use another one, or contact the organiser.",
    used: "This code has already been used.",
    /** Someone tries the shared word, or no code, a second time. */
    notOwn: "You have had your one play without a code of your own. Enter a new code to play again.",
    guessing: "Too many wrong codes have come from your network. Wait a minute and try again.",
  },
  terms: {
    list: "Each play needs a code, and each code counts once",
    word: "Each play needs the code word",
    /** Must be the very sentence of the starting terms, where the next one replaces it. */
    noPurchase: "Taking part is free, and no purchase is needed.",
    onlyTheCode: "Taking part needs a code, and costs nothing beyond that.",
    wordOnce: "The shared code word counts once for each person",
    free: "No purchase necessary: each person may play once without a code, with the same chances",
    freeOrWord:
      "No purchase necessary: each person may play once with the shared code word or without a code, with the same chances",
  },
});
