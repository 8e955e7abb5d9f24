import { defineWords } from "~/domain/basics/languages/define-words";
import type { Language } from "~/domain/basics/languages/languages";
import { BEACON_WORDS } from "./beacon-words";
import { CERTIFICATE_WORDS, DRAW_WORDS } from "./draw-words";

/** For the best scores, these take the place of the words of the same name that speak of a draw or a ticket. */
const RANKING_WORDS = defineWords("ranking", {
  page: {
    /** This and the next also serve a list that has both draws and best scores. */
    draws: "Results",
    check: "Check the results",
    yourTicket: "Your entry ID",
    onceConfirmed:
      "Check your inbox: your score counts once you have confirmed your e-mail address. Do so before the ranking closes.",
    notConfirmed: "Your e-mail address was not confirmed in time, so your score is not ranked.",
    tooLate: "The ranking closed on {date}. This entry came too late for it.",
    notDrawn: "The ranking closed on {date}. Your score has not won.",
    promise:
      "The seed is already fixed, and stays secret until the result. Keep its hash: with it, you can check afterwards that the seed was not changed.",
    date: "Closing date",
    drawnAt: "Decided on",
    tickets: "Entries",
    listHash: "Hash of the list of entries",
    find: "Find your entry by its ID",
    notFound:
      "This ID is not in this ranking. Check it for typing errors. An entry counts only if its game was finished in time, it was confirmed where that is asked, and it meets the prize’s terms.",
    exclusions: "Excluded entries",
    verifyText: "The record lists every entry and names nobody. This command repeats the ranking from it:",
  },
  states: { due: "Waiting for the result", drawn: "Decided" },
  beacon: {
    method:
      "The seed is first mixed with a number from drand, a public beacon of randomness. That number appears only after the hash of the list of entries has been published here, so nobody, not even the organiser, can know beforehand who wins a tie.",
    frozen:
      "The list of entries is frozen. Keep its hash: the beacon’s round appears on {date}, and then the result follows.",
    late: "The list of entries is frozen, and the beacon’s round has appeared, but this server does not have it yet. The result waits for it, and is decided in no other way.",
  },
  certificate: {
    title: "Ranking certificate",
    scan: "Scan the code to find an entry and to check this ranking.",
    drawn: "Decided",
    excerpt: "This lists {count} of the entries.",
    note: "The public page finds any entry and has the full record, from which “playfair verify-draw FILE” repeats the ranking. The organiser’s server issued this certificate; it is no independent audit.",
  },
});

export function drawWords(language: Language, byScore: boolean): (typeof DRAW_WORDS)[Language] {
  const words = DRAW_WORDS[language];
  if (!byScore) return words;
  const { page, states } = RANKING_WORDS[language];
  return { ...words, ...page, states: { ...words.states, ...states } };
}

export const beaconWords = (language: Language, byScore: boolean): (typeof BEACON_WORDS)[Language] => ({
  ...BEACON_WORDS[language],
  ...(byScore && RANKING_WORDS[language].beacon),
});

export const certificateWords = (
  language: Language,
  byScore: boolean,
): (typeof CERTIFICATE_WORDS)[Language] => ({
  ...CERTIFICATE_WORDS[language],
  ...(byScore && RANKING_WORDS[language].certificate),
});
