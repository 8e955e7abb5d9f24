// drand's "quicknet": many independent operators sign a number every three seconds, and none can do so alone or early.
import { MINUTE, SECOND } from "~/platform/clock";
import { sha256 } from "~/platform/secrets";

const CHAIN = "52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971";
const GENESIS = 1_692_803_367 * SECOND;
const PERIOD = 3 * SECOND;

/** For anyone who wants to note the list's hash before the round exists. */
const NOTICE = 15 * MINUTE;
const LEAST_NOTICE = 10 * MINUTE;

export const RELAYS = ["api.drand.sh", "drand.cloudflare.com"] as const;

export const roundUrl = (round: number, relay: string = RELAYS[0]): string =>
  `https://${relay}/${CHAIN}/public/${round}`;

export const timeOfRound = (round: number): number => GENESIS + (round - 1) * PERIOD;

const firstRoundFrom = (instant: number): number => Math.ceil((instant - GENESIS) / PERIOD) + 1;

/** It follows from the draw's date, and so is nobody's choice, unless the list was frozen too late for that. */
export function roundFor(closedAt: number, frozenAt: number): number {
  const usual = closedAt + NOTICE;
  return firstRoundFrom(usual - frozenAt >= LEAST_NOTICE ? usual : frozenAt + NOTICE);
}

/** In a relay's reply, or in whatever someone has copied of one. */
export const signatureIn = (text: string): string | undefined =>
  /(?<![\da-f])[\da-f]{96}(?![\da-f])/.exec(text.toLowerCase())?.[0];

/** The key from which the lots are made, in place of the seed. */
export const mixedSeed = (seed: string, signature: string): string =>
  sha256(seed + sha256(Buffer.from(signature, "hex")));
