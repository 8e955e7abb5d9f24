import { createHash } from "node:crypto";
import {
  closeSync,
  cpSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from "node:fs";
import { join } from "node:path";
import SQLite from "better-sqlite3";
import { command, ROOT } from "./servers.js";

export const SLUG = "demo-wheel-of-fortune";

/** On the project's own disk, since a temporary folder may be in memory, where a sync costs nothing. */
const CACHE = join(ROOT, ".cache/bench");

/** Sample data takes minutes to make, so it is kept for the day or until the schema changes. */
export async function kept(name, fill) {
  const migrations = join(ROOT, "db/migrations");
  const hash = createHash("sha256").update(new Date().toDateString());
  for (const file of readdirSync(migrations).filter((each) => each.endsWith(".sql"))) {
    hash.update(readFileSync(join(migrations, file)));
  }
  const version = hash.digest("hex").slice(0, 12);
  const folder = join(CACHE, `${version}-${name}`);
  if (existsSync(folder)) return folder;
  mkdirSync(CACHE, { recursive: true });
  for (const stale of readdirSync(CACHE).filter((each) => !each.startsWith(version))) {
    rmSync(join(CACHE, stale), { recursive: true });
  }
  const unfinished = mkdtempSync(join(CACHE, "making-"));
  await fill(unfinished);
  renameSync(unfinished, folder);
  return folder;
}

/** Fills a folder by the release in `root`. */
export const withVisits = (visits, root) => (dataDir) => {
  console.log(`Making sample data with ${visits.toLocaleString("en")} visits.`);
  return command(["demo", "--visits", String(visits)], dataDir, undefined, root);
};

export const withCopy = async (visits, work) => withCopyOf(await kept(visits, withVisits(visits)), work);

/** Lends `work` a fresh copy, so that each round starts with the same amount of data. */
export async function withCopyOf(sample, work) {
  const dataDir = mkdtempSync(join(CACHE, "copy-"));
  cpSync(sample, dataDir, { recursive: true });
  const file = openSync(join(dataDir, "playfair.db"), "r+");
  fsyncSync(file);
  closeSync(file);
  const db = new SQLite(join(dataDir, "playfair.db"));
  const value = (sql, ...values) =>
    db
      .prepare(sql)
      .pluck()
      .get(...values);
  try {
    return await work({
      dataDir,
      db,
      value,
      campaignId: value("select id from campaigns where slug = ?", SLUG),
    });
  } finally {
    db.close();
    rmSync(dataDir, { recursive: true });
  }
}
