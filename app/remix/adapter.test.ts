import { readdirSync, readFileSync } from "node:fs";
import { sep } from "node:path";
import { expect, test } from "vitest";

const INTERNALS = {
  "its globals": /__(remix|reactRouter)/,
  "unstable exports": /\b(UNSAFE|unstable)_/,
  "the query of its data requests": /[?&/"'`]_data\b/,
  "its headers": /x-remix-/i,
  "the server build": /\bServerBuild\b|virtual:remix|build\/server\/index/,
  "the packages below it": /["'](react-router|@remix-run\/(router|server-runtime|[\w-]+\/dist))/,
};

const isAdapter = (file) => file.startsWith("app/remix/") || file === "tests/support/remix.ts";

const sources = ["app", "bin", "db", "tests", "tooling"]
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
  .concat(readdirSync("."))
  .filter((file) => /\.(js|tsx?)$/.test(file))
  .map((file) => ({ file: file.replaceAll(sep, "/"), code: readFileSync(file, "utf8") }));

const filesWith = (pattern) => sources.filter(({ code }) => pattern.test(code)).map(({ file }) => file);

test.each(Object.entries(INTERNALS))("only the adapter reaches into Remix for %s", (_, pattern) => {
  expect(filesWith(pattern).filter((file) => !isAdapter(file))).toEqual([]);
});

test("no loader defers, since the build leaves that out of the browser's script", () => {
  expect(filesWith(/import \{[^}]*\b(defer|Await)\b[^}]*\} from "@remix-run/)).toEqual([]);
});

test("the search finds what the adapter itself uses", () => {
  expect(Object.values(INTERNALS).flatMap(filesWith)).toEqual(
    expect.arrayContaining(
      ["missing-chunks", "use-prompt", "data-requests", "build.server"].map((name) => `app/remix/${name}.ts`),
    ),
  );
});
