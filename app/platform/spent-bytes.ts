// V8 lets some 32 MB of dead buffers pile up, and then often stops for a full collection. The system's
// allocator keeps that room for good. A collection of the young objects alone takes about a millisecond.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

const TOLERATED = 4 * 1024 * 1024;

let spent = 0;
let collect: ((options: { type: "minor" }) => void) | undefined;

/** For whoever passes a large file along: these bytes have been read, and are no longer needed. */
export function noteSpent({ length }: Uint8Array): void {
  spent += length;
  if (spent < TOLERATED) return;
  spent = 0;
  if (!collect) {
    setFlagsFromString("--expose-gc");
    collect = runInNewContext("gc");
  }
  collect?.({ type: "minor" });
}
