import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { readSettings } from "~/platform/settings";
import { openContext } from "~/server/open-context";
import { openDatabase } from "~db/connection";
import { newFolder, ROOT, removeFolder } from "./server";

/** Running the migrations takes longer than most tests, so a process does it once. */
let emptyDatabase = Buffer.alloc(0);

/** A new data folder, open in this process. A server may be started on it too. */
export function openDataFolder(env = {}) {
  if (emptyDatabase.length === 0)
    emptyDatabase = openDatabase(":memory:", join(ROOT, "db/migrations")).$client.serialize();
  const dataDir = newFolder();
  writeFileSync(join(dataDir, "playfair.db"), emptyDatabase);
  const context = openContext(
    readSettings({ DATA_DIR: dataDir, LOG_LEVEL: "silent", ...env }),
    pathToFileURL(ROOT),
  );
  // No test cuts the power. A server's own connection still waits for the disk.
  context.db.$client.pragma("synchronous = off");
  return {
    dataDir,
    context,
    /** Reads the database itself, past every operation. */
    rows: (query, ...values) => context.db.$client.prepare(query).all(...values),
    remove() {
      context.db.$client.close();
      removeFolder(dataDir);
    },
  };
}
