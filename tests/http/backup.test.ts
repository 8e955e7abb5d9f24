import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import SQLite from "better-sqlite3";
import * as tar from "tar";
import { afterAll, beforeAll, expect, test } from "vitest";
import { storeUpload } from "~/domain/companies/uploads/store-upload.server";
import { DAY, HOUR } from "~/platform/clock";
import { backUpIfDue } from "~/server/scheduled-backups";
import { isAccountedFor } from "~db/backups/left-out";
import { restoreBackup } from "~db/backups/restore-backup";
import { writeBackup } from "~db/backups/write-backup";
import { openDatabase } from "~db/connection";
import { PDF } from "../support/files";
import { addCampaign, addOwner, prize } from "../support/seed";
import { newFolder, playfair, ROOT, removeFolder, startServer } from "../support/server";
import { builtSite } from "../support/site";
import { startPlay } from "../support/visitor";
import { newWorld } from "../support/world";

const site = builtSite({ ENTRIES_PER_MINUTE: "100000" }, { withMail: false });
const scratch = newFolder();
const at = (name) => join(scratch, name);
const BACKUP = at("backup.tar.gz");
const migrationsFolder = join(ROOT, "db/migrations");
const scene = { entered: 0 };

async function run(DATA_DIR, ...args) {
  const command = playfair(args, { DATA_DIR });
  return `${await command.exited} ${command.output}`;
}

/** The backup is made while entries keep coming. */
beforeAll(async () => {
  const { context, rows } = site;
  scene.owner = addOwner(context);
  scene.campaign = addCampaign(context, scene.owner, { prizes: [prize({ quantity: 100_000 })] });
  await storeUpload(context, scene.owner, { kind: "pdf", name: "terms.pdf", bytes: PDF });
  [scene.file] = rows("select id from files");
  const enter = async () =>
    (await startPlay(`${site.url}/c/${scene.campaign.slug}`)).enter(`guest${scene.entered++}@example.com`);
  await enter();
  const backup = run(site.dataDir, "backup", BACKUP);
  while (scene.entered < 2000 && !(await Promise.race([backup, sleep(10)])))
    expect((await enter()).status).toBe(303);
  expect(await backup).toMatch(/^0 Wrote .* and 1 upload\.\n$/);
});

afterAll(() => removeFolder(scratch));

test("a backup made under load restores to a server with the same sessions, uploads and secret", async () => {
  expect(statSync(BACKUP).mode & 0o777).toBe(0o600);
  const DATA_DIR = at("restored");
  expect(await run(DATA_DIR, "restore", BACKUP)).toMatch(/^0 Restored/);
  expect(readdirSync(DATA_DIR).sort()).toEqual(["files", "playfair.db", "secret"]);
  expect(readFileSync(join(DATA_DIR, "secret"), "utf8")).toBe(site.context.secret);
  const copy = new SQLite(join(DATA_DIR, "playfair.db"));
  const counts = copy
    .prepare("select (select count(*) from leads), (select count(*) from awards), awarded from prizes")
    .raw()
    .get();
  copy.close();
  expect(counts[0]).toBeGreaterThan(0);
  expect(new Set(counts).size).toBe(1);

  const server = await startServer({ DATA_DIR });
  try {
    const get = (path) => fetch(server.url + path, { headers: { cookie: scene.owner.cookie } });
    expect(await (await get(`/campaigns/${scene.campaign.id}/export/leads`)).text()).toContain(
      "guest0@example.com",
    );
    expect(await (await get(`/files/${scene.file.id}/terms.pdf`)).text()).toBe(String(PDF));
    expect(await run(DATA_DIR, "restore", BACKUP, "--replace")).toBe(
      "1 playfair: The database is in use. Stop the server first.\n",
    );
  } finally {
    await server.stop();
  }
});

test("neither command overwrites silently, and what is replaced is kept", async () => {
  await expect(writeBackup(site.dataDir, BACKUP)).rejects.toThrow("already exists");
  await expect(writeBackup(at("typo"), at("other"))).rejects.toThrow("no database");
  const dataDir = at("occupied");
  mkdirSync(dataDir);
  writeFileSync(join(dataDir, "playfair.db"), "a ruined database");
  await expect(restoreBackup(dataDir, BACKUP, { migrationsFolder })).rejects.toThrow("add --replace");
  const { setAside } = await restoreBackup(dataDir, BACKUP, { migrationsFolder, replace: true });
  expect(readFileSync(join(setAside, "playfair.db"), "utf8")).toBe("a ruined database");
});

function writeTerms(dataDir, text) {
  mkdirSync(join(dataDir, "site"), { recursive: true });
  writeFileSync(join(dataDir, "site/terms.md"), text);
}

const termsIn = (dataDir) => readFileSync(join(dataDir, "site/terms.md"), "utf8");

test("the operator's own texts come back, and a backup names what it leaves out", async () => {
  const { dataDir } = newWorld().context.settings;
  writeTerms(dataDir, "Our own terms");
  writeFileSync(join(dataDir, "notes.txt"), "");
  expect(await run(dataDir, "backup", at("with-texts.tar.gz"))).toMatch(
    /\nIt also holds site\/terms\.md\.\nLeft out, since Playfair did not make it: notes\.txt\.\n$/,
  );
  writeTerms(at("with-texts"), "Other terms");
  const { setAside } = await restoreBackup(at("with-texts"), at("with-texts.tar.gz"), { migrationsFolder });
  expect([at("with-texts"), setAside].map(termsIn)).toEqual(["Our own terms", "Other terms"]);
});

test("a backup of 0.1.0 says that it has no texts, and leaves those that are there", async () => {
  const released = join(ROOT, "tests/releases/0.1.0.tar.gz");
  expect(await run(at("released"), "restore", released)).toMatch(/^0 Restored.*\n.*has no site folder/);
  writeTerms(at("released"), "Our own terms");
  expect(await run(at("released"), "restore", released, "--replace")).not.toContain("no site folder");
  expect(termsIn(at("released"))).toBe("Our own terms");
});

test("all that Playfair keeps in the data folder is backed up, or named as left out", () => {
  const source = ["app", "db"]
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(ROOT, folder, name)),
    )
    .filter((path) => /(?<!\.test)\.tsx?$/.test(path))
    .map((path) => readFileSync(path, "utf8"))
    .join("");
  const inSource = [...source.matchAll(/(?:dataDir|DATA_DIR), "([^"]+)"/g)].map(([, name]) => name);
  expect(inSource).toEqual(expect.arrayContaining(["site", "files", "backups"]));
  expect([...inSource, ...readdirSync(site.dataDir)].filter((name) => !isAccountedFor(name))).toEqual([]);
});

function repacked(change) {
  const cwd = newFolder();
  tar.extract({ file: BACKUP, cwd, sync: true });
  change(cwd);
  const bytes = tar.create({ cwd, sync: true }, readdirSync(cwd)).read();
  removeFolder(cwd);
  return bytes;
}

test.each([
  ["cut short", () => readFileSync(BACKUP).subarray(0, -200), "damaged"],
  [
    "with a changed byte",
    () => readFileSync(BACKUP).map((byte, i) => (i === 5000 ? byte ^ 1 : byte)),
    "damaged",
  ],
  ["that is another kind of file", () => PDF, "no Playfair backup"],
  [
    "with another secret",
    () => repacked((cwd) => appendFileSync(join(cwd, "secret"), "0")),
    "secret has changed",
  ],
  ["without its uploads", () => repacked((cwd) => removeFolder(join(cwd, "files"))), "master.pdf is missing"],
])("a backup %s is refused, and leaves nothing behind", async (name, bytes, message) => {
  writeFileSync(at("broken"), bytes());
  await expect(restoreBackup(at(name), at("broken"), { migrationsFolder })).rejects.toThrow(message);
  expect(readdirSync(at(name))).toEqual([]);
});

test("a backup from a newer version is refused", async () => {
  const { context } = newWorld();
  context.db.$client.pragma("user_version = 9999");
  await writeBackup(context.settings.dataDir, at("newer"));
  await expect(restoreBackup(at("older"), at("newer"), { migrationsFolder })).rejects.toThrow(
    "newer Playfair",
  );
});

test("scheduled backups come when due, and only the oldest of them are removed", async () => {
  const { context, pass } = newWorld({ env: { BACKUP_KEEP: "2", BACKUP_DIR: at("scheduled") } });
  mkdirSync(at("scheduled"));
  for (const name of [
    "mine.tar.gz",
    "playfair-scheduled-2027-01-13T100000Z.tar.gz",
    "playfair-scheduled-2027-01-14T110000Z.tar.gz",
  ])
    writeFileSync(at(`scheduled/${name}`), "");
  const after = async (wait, folder = context.settings.dataDir) => {
    pass(wait);
    await backUpIfDue(
      { ...context, settings: { ...context.settings, dataDir: folder } },
      pathToFileURL(ROOT),
    );
    return readdirSync(at("scheduled")).map((name) => name.replace(/^playfair-scheduled-2027-01-|T.*/g, ""));
  };
  expect(await after(HOUR - 1)).toEqual(["mine.tar.gz", "13", "14"]);
  expect(await after(1, at("fails for want of a database"))).toEqual(["mine.tar.gz", "13", "14"]);
  expect(await after(0)).toEqual(["mine.tar.gz", "14", "15"]);
});

test("a migration is preceded by a snapshot, which is kept for thirty days", async () => {
  const { context, pass } = newWorld({ at: new Date().toISOString(), env: { BACKUP_EVERY_HOURS: "0" } });
  const { dataDir } = context.settings;
  const version = context.db.$client.pragma("user_version", { simple: true });
  expect(existsSync(join(dataDir, "snapshots"))).toBe(false);
  cpSync(migrationsFolder, at("migrations"), { recursive: true });
  const journal = JSON.parse(readFileSync(at("migrations/meta/_journal.json"), "utf8"));
  journal.entries.push({ ...journal.entries.at(-1), tag: "next" });
  writeFileSync(at("migrations/meta/_journal.json"), JSON.stringify(journal));
  writeFileSync(at("migrations/next.sql"), "update users set first_name = 'Changed'");
  openDatabase(context.db.$client.name, at("migrations")).$client.close();

  const snapshot = new SQLite(join(dataDir, `snapshots/schema-${version}.db`), { readonly: true });
  const names = [snapshot, context.db.$client].map((db) =>
    db.prepare("select first_name from users").pluck().get(),
  );
  expect([...names, snapshot.pragma("user_version", { simple: true })]).toEqual(["Mia", "Changed", version]);
  snapshot.close();
  for (const left of [1, 0]) {
    pass(29 * DAY);
    await backUpIfDue(context, pathToFileURL(ROOT));
    expect(readdirSync(join(dataDir, "snapshots"))).toHaveLength(left);
  }
  expect(existsSync(join(dataDir, "backups"))).toBe(false);
});

test("neither command holds the database in memory", async () => {
  const megabytes = 200;
  const [dataDir, file] = [at("large"), at("large.tar.gz")];
  await restoreBackup(dataDir, BACKUP, { migrationsFolder, replace: false });
  const sqlite = new SQLite(join(dataDir, "playfair.db"));
  sqlite.exec("create table ballast (bytes blob)");
  const insert = sqlite.prepare("insert into ballast values (zeroblob(1000000))");
  sqlite.transaction(() => Array.from({ length: megabytes }, () => insert.run()))();
  sqlite.close();
  const probe = at("probe.mjs");
  // On Linux, a child's maxRSS begins at its parent's size, which depends on the tests that ran before.
  const peak =
    process.platform === "linux"
      ? '/VmHWM:\\s*(\\d+)/.exec(fs.readFileSync("/proc/self/status", "utf8"))[1]'
      : "process.resourceUsage().maxRSS";
  writeFileSync(probe, `import fs from "node:fs"; process.on("exit", () => console.log("Peak:", ${peak}));`);

  for (const [name, DATA_DIR] of [
    ["backup", dataDir],
    ["restore", at("large-again")],
  ]) {
    const command = playfair([name, file], { DATA_DIR, NODE_OPTIONS: `--import=${pathToFileURL(probe)}` });
    expect(await command.exited).toBe(0);
    expect(/Peak: (\d+)/.exec(command.output)[1] / 1000, name).toBeLessThan(megabytes);
  }
});
