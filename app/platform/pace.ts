import { setImmediate as nextTurn } from "node:timers/promises";

const SLICE_MS = 5;

/** One clock for all loops. With a clock each, a loop within a loop would take the other's rest for work. */
let restedAt = 0;

async function rest(): Promise<void> {
  await nextTurn();
  restedAt = performance.now();
}

/** Awaited after each step of a long loop, it lets requests in every few milliseconds. */
export const pace = (): Promise<void> | undefined =>
  performance.now() - restedAt < SLICE_MS ? undefined : rest();
