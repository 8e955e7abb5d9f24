import SQLite from "better-sqlite3";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { snapshotDatabase } from "./backups/snapshots";
import { fold } from "./fold";

export type Database = BetterSQLite3Database & { $client: SQLite.Database };

const BUSY_TIMEOUT_MS = 5000;

/** Opens or creates the database and brings it up to date. */
export function openDatabase(file: string, migrationsFolder: string): Database {
  const sqlite = new SQLite(file, { timeout: BUSY_TIMEOUT_MS });
  sqlite.pragma("journal_mode = WAL");
  sqlite.pragma("synchronous = FULL");
  // An erased person must not linger in the file's free pages.
  sqlite.pragma("secure_delete = ON");
  // 40 MB, ten times the default. A rush rewrites the same index pages, and a checkpoint copies each once.
  sqlite.pragma("wal_autocheckpoint = 10000");
  // What a long reader made it grow to is given back.
  sqlite.pragma("journal_size_limit = 50000000");
  // 8 MB, half the driver's default. The system's own cache stands behind it.
  sqlite.pragma("cache_size = -8000");
  // Each write of a group has a savepoint, whose journal would otherwise spill into a file.
  sqlite.pragma("temp_store = MEMORY");
  sqlite.function("fold", { deterministic: true }, fold);
  const db = drizzle(sqlite, { casing: "snake_case" });
  migrate(db, migrationsFolder);
  sqlite.pragma("foreign_keys = ON");
  return db;
}

/** A second connection, to a database that is open and up to date. */
export function openForReading(file: string): Database {
  const sqlite = new SQLite(file, { readonly: true, timeout: BUSY_TIMEOUT_MS });
  sqlite.pragma("cache_size = -4000");
  // What is sorted holds names and addresses, which must not reach a temporary file.
  sqlite.pragma("temp_store = MEMORY");
  sqlite.function("fold", { deterministic: true }, fold);
  return drizzle(sqlite, { casing: "snake_case" });
}

/** Runs `work` under the write lock, or in a savepoint if the lock is already held. */
export function transact<T>(db: Database, work: () => T): T {
  return runner(db).immediate(work) as T;
}

/** Builds something once for each connection. Hot paths keep their statements in one. */
export function perDatabase<T>(make: (db: Database) => T): (db: Database) => T {
  const made = new WeakMap<Database, T>();
  return (db) => {
    if (!made.has(db)) made.set(db, make(db));
    return made.get(db) as T;
  };
}

const runner = perDatabase((db) => db.$client.transaction((work: () => unknown) => work()));

/**
 * Applies drizzle-kit's files, counting them in `user_version`. Drizzle's own migrator reads its
 * journal before it takes the lock, so two processes starting together would both migrate. It also
 * leaves foreign keys on, under which rebuilding a table deletes the rows that depend on it.
 */
function migrate(db: Database, migrationsFolder: string): void {
  const sqlite = db.$client;
  const migrations = readMigrationFiles({ migrationsFolder });
  sqlite.pragma("foreign_keys = OFF");
  transact(db, () => {
    const applied = sqlite.pragma("user_version", { simple: true }) as number;
    if (applied > migrations.length) {
      throw new Error("The database was written by a newer Playfair. Upgrade to open it.");
    }
    if (applied === migrations.length) return;
    if (applied > 0) snapshotDatabase(sqlite.name, applied);
    for (const statement of migrations.slice(applied).flatMap((file) => file.sql)) {
      sqlite.exec(statement);
    }
    if (sqlite.prepare("pragma foreign_key_check").get()) {
      throw new Error("A migration would break a foreign key, and was undone.");
    }
    sqlite.pragma(`user_version = ${migrations.length}`);
  });
}

/** An empty database in memory with the same tables, in which rows need not have their parents. */
export function openScratch({ $client }: Database): Database {
  const sqlite = new SQLite(":memory:");
  sqlite.pragma("foreign_keys = OFF");
  const definitions = $client.prepare(
    "select sql from sqlite_master where sql is not null and name not like 'sqlite_%' order by rowid",
  );
  for (const definition of definitions.pluck().all()) sqlite.exec(definition as string);
  return drizzle(sqlite, { casing: "snake_case" });
}

/** Runs reads on one state of the database, and takes its lock once for them all. */
export function inSnapshot<T>(db: Database, read: () => T): T {
  return runner(db).deferred(read) as T;
}
