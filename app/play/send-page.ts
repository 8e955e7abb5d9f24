import { brotliCompress, brotliCompressSync, brotliDecompressSync, constants, gzipSync } from "node:zlib";
import type { Context as HonoContext } from "hono";
import { LRUCache } from "lru-cache";
import { gzipPieces } from "~/platform/gzip-pieces";
import { sha256 } from "~/platform/secrets";
import type { Page } from "./document";

type Encoding = "br" | "gzip" | "identity";
type Reply = { body: Uint8Array<ArrayBuffer>; headers: Record<string, string>; uses: number };

const MUCH_USED = 20;

export function sendPage(c: HonoContext, page: Page, status = 200): Response {
  const { body, headers } = encode(page, accepts(c, "gzip") ? "gzip" : "identity", "no-store");
  return new Response(body, { status, headers });
}

export type PageCache = ReturnType<typeof createPageCache>;

/**
 * Sends pages that are the same for everyone: each is rendered and compressed once for its key.
 * Brotli takes too long for one that `changesOften`.
 */
export function createPageCache() {
  const replies = new LRUCache<string, Reply>({
    maxSize: 8_000_000,
    sizeCalculation: (reply) => reply.body.length,
  });
  return (c: HonoContext, key: string, render: () => Page, { changesOften = false } = {}): Response => {
    const encoding = !changesOften && accepts(c, "br") ? "br" : accepts(c, "gzip") ? "gzip" : "identity";
    let reply = replies.get(`${encoding} ${key}`);
    if (!reply) {
      const page = render();
      // Browsers may keep it but must ask each time, so that a pause holds at once.
      reply = encode(page, encoding, "no-cache");
      reply.headers.etag = `W/"${sha256(page.html + page.policy).slice(0, 20)}"`;
      replies.set(`${encoding} ${key}`, reply);
    }
    if (++reply.uses === MUCH_USED && encoding === "br") packTighter(reply);
    const { body, headers } = reply;
    if (c.req.header("if-none-match") === headers.etag)
      return new Response(null, { status: 304, headers: { ...headers } });
    return new Response(body, { headers: { ...headers } });
  };
}

/** Brotli at its best saves a further 7%, and is so slow that it must work in the background. */
function packTighter(reply: Reply): void {
  const params = { [constants.BROTLI_PARAM_LGWIN]: 17 };
  brotliCompress(brotliDecompressSync(reply.body), { params }, (error, body) => {
    if (!error) reply.body = body;
  });
}

export const accepts = (c: HonoContext, encoding: Encoding): boolean =>
  c.req.header("accept-encoding")?.includes(encoding) ?? false;

export const gzipped = ({ html, pieces }: Page) => (pieces ? gzipPieces(pieces) : gzipSync(html));

function encode(page: Page, encoding: Encoding, cacheControl: string): Reply {
  const { html, policy } = page;
  const compress = {
    br: () => brotliCompressSync(html, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
    gzip: () => gzipped(page),
    identity: () => Buffer.from(html),
  };
  return {
    body: compress[encoding](),
    uses: 0,
    headers: {
      "content-type": "text/html; charset=utf-8",
      "content-security-policy": policy,
      "referrer-policy": "same-origin",
      "x-content-type-options": "nosniff",
      "cache-control": cacheControl,
      vary: "accept-encoding, accept-language",
      ...(encoding !== "identity" && { "content-encoding": encoding }),
    },
  };
}
