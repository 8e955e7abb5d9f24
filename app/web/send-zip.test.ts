import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { sendZip } from "./send-zip.server";

// An exception that nobody catches fails the run, as it would end the server.
test.each([1, 2, 3, 4])("a download that is given up after %i chunks closes its source", async (count) => {
  let isClosed = false;
  async function* chunks() {
    try {
      for (;;) yield Buffer.alloc(20_000);
    } finally {
      isClosed = true;
    }
  }
  const reader = sendZip({ fileName: "data.zip", chunks: chunks() }).body.getReader();
  for (let i = 0; i < count; i++) await reader.read();
  await nextTurn();
  await Promise.all([reader.read(), reader.cancel()]);
  await expect.poll(() => isClosed).toBe(true);
});
