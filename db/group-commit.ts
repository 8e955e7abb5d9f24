import { setImmediate as nextTurn } from "node:timers/promises";
import { type Database, perDatabase, transact } from "./connection";
import { isLocked } from "./storage-trouble";

/** How long a write waits for another process's lock. */
const PATIENCE_MS = 5000;
const LOOK_AGAIN_MS = 4;

type Write = {
  work: () => unknown;
  resolve: (value: never) => void;
  reject: (error: unknown) => void;
  waitsSince?: number;
};

const queues = perDatabase((): Write[] => []);

/** SQLite's own wait for a lock stops the whole process, so it is off while we wait in our way. */
const blocking = perDatabase(({ $client }) => {
  const on = `pragma busy_timeout = ${$client.pragma("busy_timeout", { simple: true })}`;
  return { hasGivenUp: false, set: (isOn: boolean) => $client.exec(isOn ? on : "pragma busy_timeout = 0") };
});

/**
 * Commits all the writes of one event-loop turn with one sync to disk. Each has its own savepoint,
 * so one that throws is undone alone. The promise settles only after the commit. While another
 * process has the lock, the writes wait and the event loop goes on.
 */
export function commitInGroup<T>(db: Database, work: () => T): Promise<T> {
  return new Promise<T>((resolve, reject) => {
    if (queues(db).push({ work, resolve, reject }) === 1) setImmediate(flush, db);
  });
}

/**
 * Goes before work that writes outside a group. If the lock does not come free, such writes fail at
 * once, until a group gets through again.
 */
export const waitForLock = (db: Database): Promise<void> => commitInGroup(db, () => {}).catch(() => {});

function flush(db: Database): void {
  const writes = queues(db).splice(0);
  let hasLock = false;
  try {
    blocking(db).set(false);
    const replies = transact(db, () => {
      hasLock = true;
      blocking(db).hasGivenUp = false;
      blocking(db).set(true);
      return writes.map((write) => attempt(db, write));
    });
    for (const reply of replies) reply();
  } catch (error) {
    if (!hasLock && isLocked(error)) keepWaiting(db, writes, error);
    else for (const write of writes) write.reject(error);
  }
}

function keepWaiting(db: Database, writes: Write[], error: unknown): void {
  const now = performance.now();
  for (const write of writes) {
    write.waitsSince ??= now;
    if (now - write.waitsSince < PATIENCE_MS) {
      queues(db).push(write);
    } else {
      blocking(db).hasGivenUp = true;
      write.reject(error);
    }
  }
  blocking(db).set(!blocking(db).hasGivenUp);
  if (queues(db).length > 0) setTimeout(flush, LOOK_AGAIN_MS, db);
}

function attempt(db: Database, write: Write): () => void {
  try {
    const value = transact(db, write.work);
    return () => write.resolve(value as never);
  } catch (error) {
    // A full disk or an I/O error ends the whole transaction, and with it the earlier writes.
    if (!db.$client.inTransaction) throw error;
    return () => write.reject(error);
  }
}

const SLICES_TO_A_CHECKPOINT = 4;

const slices = perDatabase(() => ({ count: 0 }));

/**
 * For one slice of a large write. Left to itself, the log grows to 40 MB, and copying that into the
 * database holds up everything. So it is copied in small parts as the work goes on.
 */
export async function commitSlice<T>(db: Database, work: () => T): Promise<T> {
  if (++slices(db).count % SLICES_TO_A_CHECKPOINT === 0) {
    // Whoever has waited for the last commit is served first.
    await nextTurn();
    db.$client.pragma("wal_checkpoint(passive)");
  }
  return commitInGroup(db, work);
}
