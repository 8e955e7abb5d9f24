import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { DAY } from "~/platform/clock";
import { instantOfStamp, stamp, WORK_PREFIX } from "./archive";
import { SNAPSHOTS } from "./snapshots";
import { removeAbandoned } from "./work-folder";

/** A snapshot holds people who may since have been erased, so it does not stay for good. */
const SNAPSHOT_LIFETIME = 30 * DAY;

const SCHEDULED = /^playfair-scheduled-[\dT-]+Z\.tar\.gz$/;

export const scheduledName = (instant: number): string => `playfair-scheduled-${stamp(instant)}.tar.gz`;

const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);

/** Newest first. Whatever else is in the folder is somebody's own, and is never touched. */
export function scheduledBackups(folder: string): { path: string; at: number }[] {
  return namesIn(folder)
    .filter((name) => SCHEDULED.test(name))
    .map((name) => ({ path: join(folder, name), at: instantOfStamp(name) }))
    .sort((a, b) => b.at - a.at);
}

export function keepNewest(folder: string, count: number): void {
  for (const { path } of scheduledBackups(folder).slice(count)) rmSync(path, { force: true });
}

/** Old snapshots, and what a backup or an upload that was killed has left behind. */
export function removeStale(dataDir: string, backupDir: string, now: number): void {
  const remove = (folder: string, pattern: RegExp, age: number): void => {
    for (const path of namesIn(folder)
      .filter((name) => pattern.test(name))
      .map((name) => join(folder, name))) {
      if (statSync(path).mtimeMs < now - age) rmSync(path, { recursive: true, force: true });
    }
  };
  removeAbandoned(dataDir);
  remove(join(dataDir, SNAPSHOTS), /^schema-\d+\.db/, SNAPSHOT_LIFETIME);
  remove(dataDir, new RegExp(`^\\${WORK_PREFIX}`), DAY);
  remove(dataDir, /^\.upload-/, DAY);
  remove(backupDir, /^playfair-scheduled-.*\.part$/, DAY);
}
