import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { newFolder, removeFolder } from "../../tests/support/server";
import { claimWorkFolder, removeAbandoned } from "./work-folder";

test("a killed backup's files go at once, and a running one's stay", async () => {
  const dataDir = newFolder();
  onTestFinished(() => removeFolder(dataDir));
  const [unfinished, killed] = [join(dataDir, "backup.tar.gz.1.part"), join(dataDir, ".backup-killed")];
  const { work, release } = claimWorkFolder(dataDir, unfinished);
  cpSync(work, killed, { recursive: true });
  release();
  writeFileSync(unfinished, "half");
  const hold = `globalThis.held = new (require("better-sqlite3"))(process.argv[1]).exec("begin exclusive");
    console.log("locked"); setInterval(() => {}, 1000)`;
  const backup = spawn(process.execPath, ["-e", hold, join(killed, "lock")]);
  onTestFinished(() => void backup.kill("SIGKILL"));
  await once(backup.stdout, "data");

  removeAbandoned(dataDir);
  expect([existsSync(killed), existsSync(unfinished)]).toEqual([true, true]);
  backup.kill("SIGKILL");
  await once(backup, "exit");
  removeAbandoned(dataDir);
  expect(readdirSync(dataDir)).toEqual([]);
});
