import { randomUUID } from "node:crypto";
import { existsSync, rmSync } from "node:fs";
import { copyFile, mkdir, open, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";

export type FileStore = ReturnType<typeof openFileStore>;

/** Uploads, in one folder for each content hash: the master and the sizes made from it. */
export function openFileStore(dataDir: string) {
  const folder = (hash: string): string => join(dataDir, "files", hash.slice(0, 2), hash);
  return {
    /** `source` is the bytes, or the path of a file to copy. */
    async write(hash: string, name: string, source: Uint8Array | string): Promise<void> {
      await mkdir(folder(hash), { recursive: true });
      const unfinished = join(folder(hash), `${randomUUID()}.part`);
      try {
        await (typeof source === "string" ? copyFile(source, unfinished) : writeFile(unfinished, source));
        const written = await open(unfinished, "r+");
        await written.sync().finally(() => written.close());
        await rename(unfinished, join(folder(hash), name));
      } catch (error) {
        await rm(unfinished, { force: true });
        throw error;
      }
    },

    /** The master and all its sizes. It is synchronous, so that it can run under the database's lock. */
    remove(hash: string): void {
      rmSync(folder(hash), { recursive: true, force: true });
    },

    /** For a reader that streams the file. Undefined if there is none. */
    pathOf(hash: string, name: string): string | undefined {
      const path = join(folder(hash), name);
      return existsSync(path) ? path : undefined;
    },

    async read(hash: string, name: string): Promise<Buffer<ArrayBuffer> | undefined> {
      try {
        return await readFile(join(folder(hash), name));
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
      }
    },
  };
}
