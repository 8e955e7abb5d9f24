// Every body that comes in, of a request or of a reply, is read here.
import { Readable } from "node:stream";
import type { ReadableStream as WebStream } from "node:stream/web";
import { setImmediate as nextTurn } from "node:timers/promises";
import { noteSpent } from "./spent-bytes";

type Body = Readable | ReadableStream<Uint8Array> | null;

/** A fast line fills a turn with megabytes, so past this much, requests are served between the chunks. */
const IN_ONE_GO = 64 * 1024;

export class BodyTooLarge extends Error {}

/** The chunks as they arrive. Past the limit it throws, and leaves the connection open for the answer. */
export async function* chunksOf(body: Body, maxBytes: number): AsyncGenerator<Uint8Array> {
  const chunks =
    body instanceof Readable
      ? body.iterator({ destroyOnReturn: false })
      : (body as WebStream<Uint8Array> | null)?.values({ preventCancel: true });
  let size = 0;
  for await (const chunk of chunks ?? []) {
    size += chunk.length;
    if (size > maxBytes) throw new BodyTooLarge();
    yield chunk;
    if (size <= IN_ONE_GO) continue;
    noteSpent(chunk);
    await nextTurn();
  }
}

/** Throws `BodyTooLarge`, or the stream's own error if the body breaks off. */
export async function readBytes(body: Body, maxBytes: number): Promise<Buffer<ArrayBuffer>> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of chunksOf(body, maxBytes)) chunks.push(chunk);
  return Buffer.concat(chunks);
}

/** Undefined if the body is longer than `maxBytes` or breaks off. */
export const readText = (body: Body, maxBytes: number): Promise<string | undefined> =>
  readBytes(body, maxBytes).then(String, () => undefined);
