import { setImmediate as nextTurn } from "node:timers/promises";

const SLICE_MS = 5;

/** For a loop whose steps vary in cost. Awaited after each, it lets requests in every few milliseconds. */
export function pacer(): () => Promise<void> | undefined {
  let since = performance.now();
  const rest = async (): Promise<void> => {
    await nextTurn();
    since = performance.now();
  };
  return () => (performance.now() - since < SLICE_MS ? undefined : rest());
}
