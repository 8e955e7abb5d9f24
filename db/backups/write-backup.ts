import {
  copyFileSync,
  createWriteStream,
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  renameSync,
  statfsSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { access, constants } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import SQLite from "better-sqlite3";
import { create } from "tar";
import {
  DATABASE,
  FORMAT,
  flushFile,
  hashFile,
  inspectDatabase,
  isKept,
  MANIFEST,
  type Manifest,
  SECRET,
  SITE,
} from "./archive";
import { claimWorkFolder, removeAbandoned } from "./work-folder";

const ALL_PAGES = 2 ** 31 - 1;

/**
 * Safe while a server writes, and it blocks this process, so it never runs in the server's. `file`
 * appears only once it is whole. `lost` counts uploads whose bytes were not in the data folder.
 */
export async function writeBackup(
  dataDir: string,
  file: string,
  onCopied?: () => void,
): Promise<{ uploads: number; lost: number; texts: string[] }> {
  if (!existsSync(join(dataDir, DATABASE)))
    throw new Error(`There is no database in ${dataDir}. Set DATA_DIR.`);
  if (existsSync(file)) throw new Error(`${file} already exists. Choose another name, or remove it.`);
  if (!existsSync(dirname(file))) throw new Error(`There is no folder ${dirname(file)}.`);
  await access(dirname(file), constants.W_OK).catch(() => {
    throw new Error(`This user cannot write to ${dirname(file)}. Name a file in another folder.`);
  });
  removeAbandoned(dataDir);
  checkRoom(dataDir, 2 * statSync(join(dataDir, DATABASE)).size);
  const unfinished = `${file}.${process.pid}.part`;
  const { work, release } = claimWorkFolder(dataDir, unfinished);
  try {
    await copyDatabase(join(dataDir, DATABASE), join(work, DATABASE));
    onCopied?.();
    copyFileSync(join(dataDir, SECRET), join(work, SECRET));
    const { uploads } = inspectDatabase(join(work, DATABASE));
    const masters = uploads.flatMap((hash) => holdMaster(dataDir, work, hash));
    const texts = copySiteTexts(dataDir, work);
    const paths = [DATABASE, SECRET, ...masters, ...texts];
    checkRoom(
      dirname(file),
      paths.reduce((sum, path) => sum + statSync(join(work, path)).size, 0),
    );

    const hashes = Object.fromEntries(paths.map((path) => [path, hashFile(join(work, path))]));
    const manifest: Manifest = { format: FORMAT, createdAt: new Date().toISOString(), hashes };
    writeFileSync(join(work, MANIFEST), JSON.stringify(manifest));
    // As a stream: tar's synchronous mode holds the whole archive in memory.
    await pipeline(
      create({ cwd: work, portable: true, maxReadSize: 1 << 18 }, [MANIFEST, ...paths]),
      createGzip({ level: 1, chunkSize: 1 << 17 }),
      createWriteStream(unfinished, { mode: 0o600 }),
    );
    flushFile(unfinished);
    renameSync(unfinished, file);
    return { uploads: masters.length, lost: uploads.length - masters.length, texts };
  } finally {
    release();
  }
}

/** A backup that filled the disk would stop the server from taking entries. */
function checkRoom(folder: string, bytes: number): void {
  const { bavail, bsize } = statfsSync(folder);
  if (bavail * bsize < bytes)
    throw new Error(`A backup needs ${Math.ceil(bytes / 1e6)} MB free in ${folder}.`);
}

async function copyDatabase(from: string, to: string): Promise<void> {
  const sqlite = new SQLite(from, { fileMustExist: true });
  try {
    // Each page is read once, so keeping it would only take memory from the server.
    sqlite.pragma("cache_size = 100");
    // In one step, since a copy in several starts over whenever the server writes between them.
    await sqlite.backup(to, { progress: () => ALL_PAGES });
  } finally {
    sqlite.close();
  }
}

function copySiteTexts(dataDir: string, work: string): string[] {
  if (!existsSync(join(dataDir, SITE))) return [];
  const paths = readdirSync(join(dataDir, SITE))
    .map((name) => `${SITE}/${name}`)
    .filter((path) => isKept(path) && statSync(join(dataDir, path), { throwIfNoEntry: false })?.isFile());
  mkdirSync(join(work, SITE));
  for (const path of paths) copyFileSync(join(dataDir, path), join(work, path));
  return paths;
}

/** A link keeps the bytes, should the server remove the upload before they are packed. */
function holdMaster(dataDir: string, work: string, hash: string): string[] {
  const folder = `files/${hash.slice(0, 2)}/${hash}`;
  const names = existsSync(join(dataDir, folder)) ? readdirSync(join(dataDir, folder)) : [];
  const path = names.map((name) => `${folder}/${name}`).find(isKept);
  if (!path) return [];
  mkdirSync(join(work, folder), { recursive: true });
  try {
    linkSync(join(dataDir, path), join(work, path));
  } catch {
    copyFileSync(join(dataDir, path), join(work, path));
  }
  return [path];
}
