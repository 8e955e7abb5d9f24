import { afterEach, expect, test, vi } from "vitest";
// A copy of its own, since other tests share the clock.
import { pace } from "./pace?alone";

afterEach(() => vi.restoreAllMocks());

test("work rests after five milliseconds, and the time that others took meanwhile is not counted as work", async () => {
  let now = 1000;
  vi.spyOn(performance, "now").mockImplementation(() => now);
  const restedAfter = [];
  for (let step = 1; step <= 12; step++) {
    now += 1;
    // As the reader of a file's rows and the parser beneath it both do.
    for (const loop of ["outer", "inner"]) {
      const rest = pace();
      if (!rest) continue;
      restedAfter.push(`${loop} ${step}`);
      now += 20;
      await rest;
    }
  }
  expect(restedAfter).toEqual(["outer 1", "outer 6", "outer 11"]);
});
