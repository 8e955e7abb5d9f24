// A photo in a JSON body would be in memory five times over. So a long data URL is decoded to disk as it
// arrives, and a stand-in takes its place in the JSON.
import { createHash, randomUUID } from "node:crypto";
import { maxBytes } from "~/domain/basics/files/pictures";
import { BodyTooLarge } from "~/platform/read-body";
import type { Received, Spool } from "~/platform/spool";

/** Longer than any text may be, and so is a stand-in: one in a field for text is refused, not stored. */
const LONG = 128 * 1024;
const HEAD = /(?<!\\)"data:[^",]{0,200};base64,/g;
const LONGEST_HEAD = 220;

const setAside = new Map<string, Received>();

/** The file that follows a data URL's comma. */
export const fileIn = (base64: string): Received =>
  setAside.get(base64.slice(0, 36)) ?? { bytes: Buffer.from(base64, "base64") };

/** The same for the same file, also where a stand-in has taken its place. */
export function hashOfFile(dataUrl: string): string {
  const file = setAside.get(dataUrl.slice(dataUrl.indexOf(",") + 1).slice(0, 36));
  return (
    file?.onDisk?.hash ??
    createHash("sha256")
      .update(file?.bytes ?? dataUrl)
      .digest("hex")
  );
}

/** Call `forget` when the request is over. */
export function largeFiles(spool: Spool) {
  const ids: string[] = [];

  /** Throws `BodyTooLarge` if more than `maxKept` bytes remain beside the files. */
  async function readAround(
    chunks: AsyncIterable<Uint8Array>,
    maxKept: number,
  ): Promise<Buffer<ArrayBuffer>> {
    const kept: Buffer[] = [];
    let size = 0;
    let unread = "";
    let file: ReturnType<typeof decodeInto> | undefined;

    function keep(text: string): void {
      size += text.length;
      if (size <= maxKept) kept.push(Buffer.from(text, "latin1"));
    }

    function take(length: number): string {
      const taken = unread.slice(0, length);
      unread = unread.slice(length);
      return taken;
    }

    /** False once it needs more of the body. */
    function advance(): boolean {
      if (!file) {
        const start = startOfLongFile(unread);
        keep(take(start ?? Math.max(0, unread.length - LONG - LONGEST_HEAD)));
        file = start === undefined ? undefined : decodeInto(spool);
        return file !== undefined;
      }
      const end = unread.indexOf('"');
      file.write(take(end < 0 ? unread.length : end));
      if (end < 0) return false;
      const id = randomUUID();
      ids.push(id);
      setAside.set(id, file.end());
      keep(id.padEnd(LONG, "A"));
      file = undefined;
      return true;
    }

    for await (const chunk of chunks) {
      unread += Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length).toString("latin1");
      while (advance());
    }
    keep(unread);
    if (size > maxKept) throw new BodyTooLarge();
    return Buffer.concat(kept);
  }

  function forget(): void {
    for (const id of ids) setAside.delete(id);
    spool.clear();
  }

  return { spool, readAround, forget };
}

export type LargeFiles = ReturnType<typeof largeFiles>;

function startOfLongFile(json: string): number | undefined {
  for (const { 0: head, index } of json.matchAll(HEAD)) {
    const start = index + head.length;
    const end = json.indexOf('"', start);
    if ((end < 0 ? json.length : end) - start >= LONG) return start;
  }
}

/** Takes base64 as JSON writes it, with `\/`, `\u002B` or `\n`, in pieces that may end anywhere. */
function decodeInto(spool: Spool) {
  const file = spool.receive(maxBytes("image"));
  let [halfEscape, halfGroup] = ["", ""];
  return {
    write(piece: string): void {
      const text = halfEscape + piece;
      halfEscape = /\\(u\w{0,3})?$/.exec(text.slice(-5))?.[0] ?? "";
      const signs =
        halfGroup +
        text
          .slice(0, text.length - halfEscape.length)
          .replace(/\\(?:u(\w{4})|[nrt])/g, (_, code) =>
            code ? String.fromCharCode(Number.parseInt(code, 16)) : "",
          )
          .replace(/[^\w+/-]/g, "");
      const whole = signs.length - (signs.length % 4);
      halfGroup = signs.slice(whole);
      file.write(Buffer.from(signs.slice(0, whole), "base64"));
    },
    end(): Received {
      file.write(Buffer.from(halfGroup, "base64"));
      return file.end();
    },
  };
}
