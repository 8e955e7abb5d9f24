// A large upload waits on disk while its request lasts, so that it is never in memory as a whole.
import { createHash, randomUUID } from "node:crypto";
import { appendFileSync, createReadStream, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";

/** Enough to tell what kind of file it is. */
const IN_MEMORY = 64 * 1024;

/** With `onDisk`, `bytes` is only the file's start. `failure` is why it could not be written. */
export type Received = {
  bytes: Buffer;
  onDisk?: { path: string; size: number; hash: string; failure?: unknown };
};

export type ReceivedFile = Received & { name: string };

export type Spool = ReturnType<typeof openSpool>;

export const sizeOf = ({ bytes, onDisk }: Received): number => onDisk?.size ?? bytes.length;

export const hashOf = ({ bytes, onDisk }: Received): string =>
  onDisk?.hash ?? createHash("sha256").update(bytes).digest("hex");

/** For a reader that takes either. */
export function pathOrBytes({ bytes, onDisk }: Received): string | Buffer {
  if (onDisk?.failure) throw onDisk.failure;
  return onDisk?.path ?? bytes;
}

export function wholeFile(file: Received): Buffer {
  const source = pathOrBytes(file);
  return typeof source === "string" ? readFileSync(source) : source;
}

/** What is in memory comes as one piece, even if it is empty. */
export function piecesOf(file: Received, size: number): AsyncIterable<Buffer> | Buffer[] {
  const source = pathOrBytes(file);
  return typeof source === "string" ? createReadStream(source, { highWaterMark: size }) : [source];
}

/** Call `clear` when the request is over, and once more for each `keep`. */
export function openSpool(dataDir: string) {
  const paths: string[] = [];
  let users = 1;
  return {
    /** Takes one file. Of one past `maxBytes` it keeps only the start and the size. */
    receive(maxBytes: number) {
      const path = join(dataDir, `.upload-${randomUUID()}`);
      const hash = createHash("sha256");
      const start: Buffer[] = [];
      let size = 0;
      let failure: unknown;
      return {
        write(chunk: Buffer): void {
          const isFirst = size <= IN_MEMORY;
          if (isFirst) start.push(chunk);
          size += chunk.length;
          hash.update(chunk);
          if (size <= IN_MEMORY || failure || size > maxBytes) return;
          try {
            if (isFirst) paths.push(path);
            appendFileSync(path, isFirst ? Buffer.concat(start) : chunk, { mode: 0o600 });
          } catch (error) {
            failure = error;
          }
        },
        end(): Received {
          if (size > maxBytes) rmSync(path, { force: true });
          return {
            bytes: Buffer.concat(start),
            onDisk: size > IN_MEMORY ? { path, size, hash: hash.digest("hex"), failure } : undefined,
          };
        },
      };
    },

    keep(): void {
      users++;
    },

    clear(): void {
      if (--users === 0) for (const path of paths.splice(0)) rmSync(path, { force: true });
    },
  };
}
