// A backup's temporary files are as large as the database. Its folder is locked for as long as its
// process lives, which the system knows also across containers, so a killed one's can go at once.
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import SQLite from "better-sqlite3";
import { WORK_PREFIX } from "./archive";

const LOCK = "lock";
/** Names the unfinished archive. It is written once the lock is held. */
const NOTE = "unfinished";

/** Throws if another process holds it. */
function lock(work: string): SQLite.Database {
  const sqlite = new SQLite(join(work, LOCK), { timeout: 0 });
  try {
    return sqlite.exec("begin exclusive");
  } catch (error) {
    sqlite.close();
    throw error;
  }
}

function remove(work: string, unfinished: string): void {
  if (unfinished.endsWith(".part")) rmSync(unfinished, { force: true });
  rmSync(work, { recursive: true, force: true });
}

export function claimWorkFolder(dataDir: string, unfinished: string): { work: string; release(): void } {
  const work = mkdtempSync(join(dataDir, WORK_PREFIX));
  const held = lock(work);
  writeFileSync(join(work, NOTE), unfinished);
  return {
    work,
    release() {
      rmSync(join(work, NOTE));
      held.close();
      remove(work, unfinished);
    },
  };
}

export function removeAbandoned(dataDir: string): void {
  const folders = readdirSync(dataDir).filter((name) => name.startsWith(WORK_PREFIX));
  for (const work of folders.map((name) => join(dataDir, name))) {
    if (!existsSync(join(work, NOTE))) continue;
    try {
      lock(work).close();
      remove(work, readFileSync(join(work, NOTE), "utf8"));
    } catch {
      // Its backup is running, or has just ended.
    }
  }
}
