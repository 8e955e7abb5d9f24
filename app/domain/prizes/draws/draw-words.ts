import { defineWords } from "~/domain/basics/languages/define-words";
import { REASONS } from "./reasons";

export const DRAW_WORDS = defineWords("draw", {
  draws: "Draws",
  yourTicket: "Your ticket",
  onceConfirmed:
    "Check your inbox: your ticket counts once you have confirmed your e-mail address. Do so before the draw.",
  almostIn: "One more step",
  notConfirmed: "Your e-mail address was not confirmed in time, so your entry is not in the draw.",
  tooLate: "The draw closed on {date}. This entry came too late for it.",
  notDrawn: "The draw closed on {date}. Your ticket has not won.",
  check: "Check the draw",
  states: {
    scheduled: "Scheduled",
    due: "Waiting to be drawn",
    drawn: "Drawn",
    cancelled: "Cancelled",
  },
  methods: {
    draw: "Each ticket gets a number from the seed, HMAC-SHA256(seed, ticket). The lowest numbers win, and the next are the alternates.",
    leftovers:
      "The prizes that were not won in the game are drawn. Each ticket gets a number from the seed, HMAC-SHA256(seed, ticket), and the lowest numbers win.",
    scores: "The highest scores win, and then the shortest times. The seed decides a tie.",
  },
  promise:
    "The seed is already fixed, and stays secret until the draw. Keep its hash: with it, you can check afterwards that the seed was not changed.",
  date: "Draw date",
  drawnAt: "Drawn on",
  tickets: "Tickets",
  seedHash: "Hash of the seed (SHA-256)",
  seed: "Seed",
  listHash: "Hash of the ticket list",
  find: "Find your ticket",
  search: "Search",
  notFound:
    "This ticket is not in this draw. Check it for typing errors. A ticket counts only if it was entered in time, was confirmed where that is asked, and meets the prize’s terms.",
  rank: "Rank",
  verdicts: {
    winner: "Winner",
    alternate: "Alternate",
    passedOver: "Passed over",
    excluded: "Excluded",
  },
  ranking: "Ranking",
  exclusions: "Excluded tickets",
  /** Ends a list of tickets. */
  more: "And {count, number} more, in the record.",
  points: "{score, plural, one {# point} other {# points}}",
  verify: "Check it yourself",
  verifyText: "The record lists every ticket and names nobody. This command repeats the draw from it:",
  record: "Record (JSON)",
  certificate: "Certificate (PDF)",
  reasons: REASONS,
});

export const CERTIFICATE_WORDS = defineWords("certificate", {
  title: "Draw certificate",
  scan: "Scan the code to find a ticket and to check this draw.",
  /** This and the other labels have room for about 20 letters. */
  prize: "Prize",
  campaign: "Campaign",
  organiser: "Organiser",
  unprintable: "As named on the public page, and in this file's properties",
  closed: "Entries closed",
  drawn: "Drawn",
  counts: "{ranked, number} ranked, {excluded, number} excluded",
  methods: {
    draw: "By HMAC-SHA256(seed, ticket), lowest first",
    leftovers: "By HMAC-SHA256(seed, ticket), lowest first, for the prizes not won in the game",
    scores: "By score, then by time, then by HMAC-SHA256(seed, entry ID)",
  },
  seedHash: "Seed's hash",
  listHash: "List's hash",
  publicPage: "Public page",
  asOf: "State as of",
  excerpt: "This lists {count} of the tickets.",
  note: 'The public page finds any ticket and has the full record, from which "playfair verify-draw FILE" repeats the draw. The organiser\'s server issued this certificate; it is no independent audit.',
  points: "{score, plural, one {{score} point} other {{score} points}}",
  page: "Page {page} of {pages}",
});
