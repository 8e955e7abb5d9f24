// What a release stored opens, whole, in every later one. tests/releases has a data folder of each.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import SQLite from "better-sqlite3";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { expect, onTestFinished, test } from "vitest";
import { storedKeys } from "~/domain/integrations/connections.server";
import { restoreBackup } from "~db/backups/restore-backup";
import { openDatabase } from "~db/connection";
import { startServices } from "../fakes/services";
import { clockFrom, FOLDER } from "../releases/open-fixture";
import { newFolder, ROOT, removeFolder, startServer } from "../support/server";
import { post, startPlay } from "../support/visitor";

const migrationsFolder = join(ROOT, "db/migrations");
const versions = readdirSync(FOLDER).flatMap((name) => name.match(/.*(?=\.tar\.gz$)/) ?? []);

test("this version has a fixture", () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  expect(versions, "Make it with: npm run fixture").toContain(version);
});

function contentsOf(sqlite) {
  const tables = sqlite
    .prepare("select name from sqlite_master where type = 'table' and name not like 'sqlite_%'")
    .pluck()
    .all();
  const contents = Object.fromEntries(
    tables.map((name) => [name, sqlite.prepare(`select * from ${name}`).all()]),
  );
  sqlite.close();
  return contents;
}

test.each(versions)("the data folder of %s opens whole", async (version) => {
  const facts = JSON.parse(readFileSync(join(FOLDER, `${version}.json`), "utf8"));
  const migrations = readMigrationFiles({ migrationsFolder }).map(({ hash }) => hash);
  expect(
    migrations.slice(0, facts.migrations.length),
    `The fixture of ${version} is stale: a migration has been changed since. If ${version} is released, ` +
      "undo that and add a new migration. If not, run: npm run fixture -- --replace",
  ).toEqual(facts.migrations);

  const DATA_DIR = newFolder();
  onTestFinished(() => removeFolder(DATA_DIR));
  await restoreBackup(DATA_DIR, join(FOLDER, `${version}.tar.gz`), { migrationsFolder });
  const file = join(DATA_DIR, "playfair.db");
  const before = contentsOf(new SQLite(file));
  // A migration that moves data on purpose has to say here where it went.
  const after = contentsOf(openDatabase(file, migrationsFolder).$client);
  expect(after).toMatchObject(before);
  for (const award of after.awards) {
    const { content } = after.revisions.find(({ id }) => id === award.revision_id);
    const stored = JSON.parse(content);
    const won = (stored.value ?? stored).prizes.find(({ id }) => id === award.prize_id);
    expect(award).toMatchObject({ prize_name: won.name, value_type: won.valueType, amount: won.amount });
  }

  const secret = readFileSync(join(DATA_DIR, "secret"), "utf8");
  expect(storedKeys({ secret }, before.connections[0]).apiKey).toBe(facts.sealedKey);

  // Waiting events go to the fakes. A stored webhook is on loopback, which this server refuses to call.
  const services = await startServices();
  onTestFinished(services.stop);
  const server = await startServer({
    DATA_DIR,
    SERVICES_URL: services.url,
    // The server's clock starts where the fixture's stopped, so that nothing in it has run out.
    ...clockFrom(Date.parse(facts.at)),
  });
  onTestFinished(server.stop);
  const cookie = (await post(`${server.url}/login`, facts.login)).headers.get("set-cookie").split(";")[0];
  const open = async (path) => {
    const reply = await fetch(server.url + path, { headers: { cookie }, redirect: "manual" });
    expect(reply.status, path).toBe(200);
    return reply.text();
  };
  for (const path of [...facts.paths, "/dashboard", "/account/team", "/account/companies", "/admin"])
    await open(path);
  for (const id of facts.campaigns) {
    const game = after.campaigns.find((each) => each.id === id).calendar ? "doors" : "game-settings";
    for (const path of [`/preview/${id}`, `/campaigns/${id}/${game}`]) await open(path);
  }
  for (const id of facts.campaigns.slice(0, 2)) {
    for (const tab of ["status", "prizes", "winners", "emails"]) await open(`/campaigns/${id}/${tab}`);
  }
  expect(await open(`/campaigns/${facts.leads.campaign}/export/leads`)).toContain(facts.leads.has);
  const enter = async (email) =>
    (await (await startPlay(`${server.url}/c/${facts.entrant.slug}`)).enter(email)).status;
  expect([await enter(facts.entrant.email), await enter("new@example.com")]).toEqual([409, 303]);
  expect(server.errors()).toEqual([]);
});
