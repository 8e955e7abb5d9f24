import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import { Hono } from "hono";
import { expect, test } from "vitest";
import { gzipReplies } from "./gzip-replies.server";
import { sendSheet } from "./send-sheet.server";

const ask = (reply, encoding = "gzip, br", method = "GET") =>
  new Hono()
    .use(gzipReplies)
    .get("/", () => reply)
    .request("/", { method, headers: encoding ? { "accept-encoding": encoding } : {} });

const TEXT = "Glücksrad ".repeat(500);
const textReply = (headers) => new Response(TEXT, { headers: { "content-type": "text/html", ...headers } });

test("text is gzipped for whoever takes that, and keeps its other headers", async () => {
  const reply = await ask(textReply({ vary: "Cookie", "content-length": "5500", "set-cookie": "a=1" }));
  expect(Object.fromEntries(reply.headers)).toEqual({
    "content-encoding": "gzip",
    "content-type": "text/html",
    "set-cookie": "a=1",
    vary: "Cookie, Accept-Encoding",
  });
  expect(gunzipSync(await reply.arrayBuffer()).toString()).toBe(TEXT);
});

test.each([
  ["no encoding is named", {}, ""],
  ["gzip is turned down", {}, "br, gzip;q=0"],
  ["it is a picture", { "content-type": "image/png" }],
  ["it is short", { "content-length": "1023" }],
  ["it is encoded already", { "content-encoding": "br" }],
])("a reply stays as it is if %s", async (_, headers, encoding) => {
  const reply = await ask(textReply(headers), encoding);
  expect(reply.headers.get("content-encoding")).not.toBe("gzip");
  expect(await reply.text()).toBe(TEXT);
});

const sheetOf = (batches) => sendSheet({ name: "leads", header: ["Code"], batches }, "csv");

test("an export is read only as fast as it is taken, and no further once it is given up", async () => {
  const seen = { batches: 0, isClosed: false };
  async function* batches() {
    try {
      for (; seen.batches < 500; seen.batches++) yield [[randomBytes(20_000).toString("hex")]];
    } finally {
      seen.isClosed = true;
    }
  }
  const reader = (await ask(sheetOf(batches()))).body.getReader();
  await reader.read();
  await sleep(300);
  expect(seen.batches).toBeLessThan(50);
  await reader.cancel();
  await expect.poll(() => seen.isClosed).toBe(true);
  expect(seen.batches).toBeLessThan(50);
});

test("an export is not begun for a HEAD", async () => {
  let hasBegun = false;
  async function* batches() {
    hasBegun = true;
    yield [["first"]];
  }
  const reply = await ask(sheetOf(batches()), "gzip", "HEAD");
  await sleep(50);
  expect([reply.headers.get("content-encoding"), hasBegun]).toEqual(["gzip", false]);
});

test("an export that breaks off does not pass for a whole one", async () => {
  async function* batches() {
    yield [["first"]];
    throw new Error("The disk has gone.");
  }
  await expect((await ask(sheetOf(batches()))).arrayBuffer()).rejects.toThrow("The disk has gone.");
});
