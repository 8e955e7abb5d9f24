// Hono's own middleware uses CompressionStream, which on Node 20 reads a body to its end however
// slowly the reply is taken. An export would then lie in memory whole.
import { pipeline } from "node:stream";
import type { ReadableStream as NodeStream } from "node:stream/web";
import { createGzip } from "node:zlib";
import type { MiddlewareHandler } from "hono";
import { COMPRESSIBLE_CONTENT_TYPE_REGEX } from "hono/utils/compress";
import Negotiator from "negotiator";
import { streamOf } from "~/platform/stream-of";

const WORTH_IT = 1024;
/** Lets the next rows be read while the last ones are compressed. */
const BUFFERS = { chunkSize: 64 * 1024, writableHighWaterMark: 128 * 1024 };

export const gzipReplies: MiddlewareHandler = async (c, next) => {
  await next();
  const { headers } = c.res;
  const isWorthIt =
    COMPRESSIBLE_CONTENT_TYPE_REGEX.test(headers.get("content-type") ?? "") &&
    Number(headers.get("content-length") ?? WORTH_IT) >= WORTH_IT;
  if (!isWorthIt || headers.has("content-encoding")) return;
  c.header("vary", "Accept-Encoding", { append: true });
  const asked = new Negotiator({ headers: { "accept-encoding": c.req.header("accept-encoding") } });
  if (!asked.encoding(["gzip"]) || !c.res.body) return;
  c.res = new Response(streamOf(gzipped(c.res.body as NodeStream)), c.res);
  c.res.headers.delete("content-length");
  c.res.headers.set("content-encoding", "gzip");
};

/** Begins at the first read, which a HEAD never makes. A fault on the way reaches the reader. */
async function* gzipped(body: NodeStream): AsyncGenerator<Uint8Array> {
  yield* pipeline(body, createGzip(BUFFERS), () => {});
}
