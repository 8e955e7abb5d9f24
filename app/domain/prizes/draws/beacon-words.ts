import { defineWords } from "~/domain/basics/languages/define-words";

export const BEACON_WORDS = defineWords("beacon", {
  method:
    "The seed is first mixed with a number from drand, a public beacon of randomness. That number appears only after the hash of the ticket list has been published here, so nobody, not even the organiser, can know beforehand whom chance will favour.",
  frozen:
    "The list of tickets is frozen. Keep its hash: the beacon’s round appears on {date}, and then the draw runs.",
  late: "The list of tickets is frozen, and the beacon’s round has appeared, but this server does not have it yet. The draw waits for it, and runs in no other way.",
  /** This and the next two have room for about 20 letters. */
  frozenHash: "Frozen list’s hash",
  round: "Beacon’s round",
  signature: "Its signature",
  mixed: "The seed is first mixed with the beacon’s round.",
});
