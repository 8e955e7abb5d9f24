import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { GAMES } from "~/games/rules";
import { builtRoutes } from "../support/remix";
import { ROOT } from "../support/server";

const read = (url) => readFileSync(join(ROOT, "build/client", url));

const named = (url, pattern) => [...`${read(url)}`.matchAll(pattern)].map(([, file]) => `/assets/${file}`);
const withImports = (url) => [url, ...named(url, /(?:from|import)"\.\/([^"]+)"/g).flatMap(withImports)];

const routes = await builtRoutes();
const settings = routes.find(({ id }) => id === "routes/campaign/game-settings");
const forms = settings.scripts.flatMap((url) => named(url, /import\("\.\/([^"]+)"\)/g));

test("each game's settings form is a script of its own", () => {
  expect(new Set(forms).size).toBe(Object.keys(GAMES).length);
});

test.each([
  ...routes.map(({ id, scripts }) => [id, scripts]),
  ...forms.map((form) => [
    `${settings.id} with ${form}`,
    [...new Set([...settings.scripts, ...withImports(form)])],
  ]),
])("%s loads at most 140 KB of gzipped script, and neither zod nor Lexical", (_, urls) => {
  const scripts = urls.map(read);
  expect(scripts.reduce((sum, script) => sum + gzipSync(script).length, 0)).toBeLessThanOrEqual(140_000);
  expect(scripts.some((script) => /ZodError|__lexicalEditor/.test(script))).toBe(false);
});
