import { brotliDecompressSync } from "node:zlib";
import { Hono } from "hono";
import { expect, test } from "vitest";
import { createPageCache } from "./send-page";

test("a page that is much used is packed tighter, and stays the same page", async () => {
  const html = Array.from(
    { length: 900 },
    (_, i) => `<p class="p${i % 7}">Prize ${i * i} of the day</p>`,
  ).join("");
  const sendCached = createPageCache();
  const app = new Hono().get("/", (c) => sendCached(c, "key", () => ({ html, policy: "" })));
  const ask = async () => {
    const reply = await app.request("/", { headers: { "accept-encoding": "br" } });
    return { etag: reply.headers.get("etag"), bytes: Buffer.from(await reply.arrayBuffer()) };
  };

  const first = await ask();
  for (let i = 0; i < 20; i++) await ask();
  await expect
    .poll(async () => (await ask()).bytes.length, { timeout: 20_000 })
    .toBeLessThan(first.bytes.length);
  const later = await ask();
  expect([later.etag, brotliDecompressSync(later.bytes).toString()]).toEqual([first.etag, html]);
});
