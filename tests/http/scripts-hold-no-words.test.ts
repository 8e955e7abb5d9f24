import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { formatter } from "@lingui/format-po";
import { expect, test } from "vitest";
import { catalogueFiles } from "../../tooling/words/compile.js";
import { ROOT } from "../support/server";

const filesIn = (folder, pattern) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => join(ROOT, folder, name));
const read = (file) => readFileSync(file, "utf8");

/** Lingui's own name, each id as it is compiled, and the stretches of each translation that no bundler would escape. */
const TRACES = [
  ...new Set([
    "lingui",
    ...catalogueFiles()
      .flatMap((file) => Object.values(formatter().parse(read(file))))
      .flatMap(({ context, message, translation }) => [
        `${context}":[`,
        ...(translation === message ? [] : (translation.match(/[a-z ]{20,}/gi) ?? [])),
      ]),
  ]),
];

const tracesIn = (script) => TRACES.filter((trace) => script.includes(trace));

test("the server's code has the traces that a browser's must not", () => {
  const traces = tracesIn(
    filesIn("build/server", /\.js(on)?$/)
      .map(read)
      .join(),
  );
  expect(traces).toContain("lingui");
  expect(traces).toContain('page.start":[');
  expect(traces).toContain("Dieses Feld ist erforderlich");
});

test("no script of the dashboard holds a catalogue or Lingui", () => {
  const files = filesIn("build/client", /\.js$/);
  expect(files.length).toBeGreaterThan(50);
  expect(tracesIn(files.map(read).join())).toEqual([]);
});

test("no script for visitors holds a catalogue or Lingui", async () => {
  const entries = filesIn("app", /\.tsx?$/).flatMap((file) =>
    (read(file).match(/(?<=from ")[^"]+\?script/g) ?? []).map((path) => join(file, "..", path)),
  );
  expect(entries).toContain(join(ROOT, "app/play/google/consent.ts?script"));
  for (const entry of entries) expect(tracesIn((await import(entry)).default), entry).toEqual([]);
});
