import { ReadableStream as NodeStream } from "node:stream/web";

/**
 * A reply's body that is made only as it is taken. `Readable.toWeb` is no substitute: if a download
 * is given up while a chunk waits, it throws where nobody can catch it.
 */
export const streamOf = (chunks: AsyncIterable<Uint8Array>): ReadableStream<Uint8Array> =>
  NodeStream.from(chunks) as ReadableStream<Uint8Array>;
