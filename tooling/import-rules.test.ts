import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { newFolder, ROOT, removeFolder } from "../tests/support/server";

/** The files that the project's own lint rules turn down. */
function refusedAmong(files) {
  const folder = newFolder();
  onTestFinished(() => removeFolder(folder));
  const config = JSON.parse(readFileSync(join(ROOT, "biome.json"), "utf8"));
  writeFileSync(
    join(folder, "biome.json"),
    JSON.stringify({ ...config, $schema: undefined, vcs: undefined }),
  );
  for (const plugin of config.plugins) cpSync(join(ROOT, plugin), join(folder, plugin));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  const biome = join(ROOT, "node_modules/@biomejs/biome/bin/biome");
  const { stdout } = spawnSync("node", [biome, "lint", "--reporter=github"], {
    cwd: folder,
    encoding: "utf8",
  });
  return [...new Set(stdout.match(/app\/[\w/.-]+(?=,line)/g))].sort();
}

test("the linter refuses every way of importing against the domain's order, and cycles", () => {
  const refused = {
    "app/domain/basics/game.ts": 'export { a } from "~/games/rules";',
    "app/domain/leads/lazy.ts": 'export const a = import("~/domain/plays/engine");',
    "app/domain/leads/relative.ts": 'export { a } from "../plays/engine";',
    "app/domain/leads/type.ts": 'import type { A } from "~/domain/plays/stage";\nexport type B = A;',
    "app/domain/leads/value.ts": 'import { a } from "~/domain/mail/send";\nexport const b = a;',
    "app/domain/mail/ping.ts": 'import { b } from "./pong";\nexport const a = () => b;',
    "app/domain/mail/pong.ts": 'import { a } from "./ping";\nexport const b = () => a;',
    "app/domain/unlisted/any.ts": 'export { a } from "~/domain/basics/context";',
    "app/games/wheel/relative.ts": 'export { a } from "../../domain/campaigns/content";',
    "app/games/wheel/rules.ts": 'export { a } from "~/domain/campaigns/content";',
  };
  const allowed = {
    "app/domain/campaigns/game.ts": 'export { a } from "~/games/rules";',
    "app/domain/plays/earlier.ts": 'export { a } from "~/domain/leads/consent";',
    "app/domain/prizes/draws/own.ts": 'export { a } from "~/domain/prizes/awards/state";',
    "app/games/wheel/board.ts": 'export { a } from "~/domain/basics/fields";',
  };
  expect(refusedAmong({ ...refused, ...allowed })).toEqual(Object.keys(refused));
});

test("the linter refuses an import against the layers, also a lazy one, but for a type", () => {
  const refused = {
    "app/domain/leads/lazy.ts": 'export const a = import("~/play/routes");',
    "app/platform/all.ts": 'export * from "~/domain/leads/consent";',
    "app/platform/some.ts": 'export { a } from "~/domain/leads/consent";',
    "app/screens/query.ts": 'import { a } from "~db/schema";\nexport const b = a;',
  };
  const allowed = { "app/screens/type.ts": 'import type { A } from "~db/schema";\nexport type B = A;' };
  expect(refusedAmong({ ...refused, ...allowed })).toEqual(Object.keys(refused));
});

test("every folder of the domain has its place in the order", () => {
  const [, order] = /\$order = "(.*)"/.exec(readFileSync(join(ROOT, "tooling/domain-order.grit"), "utf8"));
  expect([...readdirSync(join(ROOT, "app/domain")), "games", "sections"].sort()).toEqual(
    order.split(" ").sort(),
  );
});
