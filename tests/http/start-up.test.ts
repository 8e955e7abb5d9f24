import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../support/server";

const BUILD = join(ROOT, "build/server");

/** The files and packages that are loaded at once with those whose names match. */
function loadedWith(first) {
  const loaded = new Set(readdirSync(BUILD).filter((name) => first.test(name)));
  for (const name of loaded) {
    if (!name.endsWith(".js")) continue;
    const code = readFileSync(join(BUILD, name), "utf8");
    for (const [, from] of code.matchAll(/^(?:(?:const|var) \S+ = )?require\("(?:\.\/)?([^"]+)"\)/gm))
      loaded.add(from);
  }
  return [...loaded];
}

const ofRemix = (names) => names.filter((name) => name.includes("remix"));

test("the server starts, and runs its jobs and the API, without loading Remix", () => {
  const loaded = loadedWith(/^(cli\.js|serve-|jobs-|api-[^-]+\.js)/);
  expect(loaded).toContain("react-dom/server");
  expect(ofRemix(loaded)).toEqual([]);
  expect(ofRemix(loadedWith(/^shell-/))).toContain("@remix-run/react");
});

test("the server's start is not cut into many files", () => {
  const files = loadedWith(/^(cli\.js|serve-)/).filter((name) => name.endsWith(".js"));
  expect(files.length).toBeGreaterThan(3);
  expect(files.length).toBeLessThanOrEqual(12);
});

test("a backup loads none of the server", () => {
  const loaded = loadedWith(/^(cli\.js|backup-)/);
  expect(loaded).toContain("better-sqlite3");
  expect(loaded).not.toContain("react");
});
