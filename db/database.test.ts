import { join } from "node:path";
import { expect, test } from "vitest";
import { addCampaign } from "../tests/support/seed";
import { ROOT } from "../tests/support/server";
import { newWorld } from "../tests/support/world";
import { openDatabase } from "./connection";
import { commitInGroup } from "./group-commit";

const reopen = ({ db }) => openDatabase(db.$client.name, join(ROOT, "db/migrations"));

test("the database is durable and checks its references", () => {
  const { $client } = reopen(newWorld().context);
  const values = ["journal_mode", "synchronous", "foreign_keys"].map((name) =>
    $client.pragma(name, { simple: true }),
  );
  expect(values).toEqual(["wal", 2, 1]);
});

test("a database from a newer version is refused", () => {
  const { context } = newWorld();
  context.db.$client.pragma("user_version = 9999");
  expect(() => reopen(context)).toThrow("newer Playfair");
});

test("the database itself refuses to oversell, and to change a revision", () => {
  const { context, owner } = newWorld();
  addCampaign(context, owner);
  expect(() => context.db.$client.exec("update prizes set awarded = quantity + 1")).toThrow("within_stock");
  expect(() => context.db.$client.exec("update revisions set content = '{}'")).toThrow("never changes");
});

test("writes of one turn commit together, before any reply, and one that fails is undone alone", async () => {
  const { context } = newWorld();
  const other = reopen(context).$client;
  const committed = () => other.prepare("select slug from slugs").pluck().all();
  const add = (slug, after = () => {}) =>
    commitInGroup(context.db, () => {
      context.db.$client.prepare("insert into slugs values (?)").run(slug);
      return after();
    });

  const [first, second, third] = await Promise.allSettled([
    add("a").then(committed),
    add("b", () => JSON.parse("{")),
    add("c", committed),
  ]);
  expect(first.value).toEqual(["a", "c"]);
  expect(second.status).toBe("rejected");
  expect(third.value).toEqual([]);
  other.close();
});

test("if the whole transaction is lost, none of its writes is acknowledged", async () => {
  const { context, rows } = newWorld();
  const run = (sql) => commitInGroup(context.db, () => context.db.$client.exec(sql));
  const results = await Promise.allSettled([
    run("insert into slugs values ('a')"),
    run("insert or rollback into slugs values ('a')"),
    run("insert into slugs values ('c')"),
  ]);
  expect(results.map((result) => result.status)).toEqual(["rejected", "rejected", "rejected"]);
  expect(rows("select * from slugs")).toEqual([]);
});
