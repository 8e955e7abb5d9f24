import { once } from "node:events";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { build } from "vite";
import { expect, onTestFailed, onTestFinished, test } from "vitest";
import { CODE_LIST } from "~/domain/prizes/import-export/code-columns";
import { campaignToFill, file } from "../../../../tests/support/lists";
import { ROOT } from "../../../../tests/support/server";
import { workbook } from "../../../../tests/support/workbook.js";
import { sourcePlugins } from "../../../../tooling/vite-plugins";
import { openList } from "./open-list.server";
import { Review } from "./review";

async function cellsIn(list, answers = {}) {
  const opened = await openList(list, CODE_LIST, new Review(answers));
  const rows = [];
  for await (const { cells } of opened.list.rows) rows.push(cells);
  return rows;
}

const text = (value, place = "") => `<c r="${place}" t="str"><v>${value}</v></c>`;
const sharing = (length, rows, cells = 1) =>
  workbook(
    `<row>${text("Code")}</row>${`<row>${'<c t="s"><v>0</v></c>'.repeat(cells)}</row>`.repeat(rows)}`,
    {
      texts: `<si><t>${"7".repeat(length)}</t></si>`,
    },
  );

test.each([
  ["cell A3 has more than 50,000 characters", () => file(`Code\n\nA${" ".repeat(100_000)}1\nB2`)],
  ["row 2 has more than 250,000 characters", () => file(`Code\n${",".repeat(9_000_000)}`)],
  ["A quote in it may never be closed", () => file(`Code\n"${"A-1\n".repeat(70_000)}`)],
  ["row 2 has more than 16,384 cells", () => file(`Code,PIN\nA1${",".repeat(16_384)}\nB2,1`)],
  ["more than 200 columns", () => workbook(`<row>${text("A1")}${text("x", "XFD1")}</row>`.repeat(5000))],
  ["row 1 has more than 16,384 cells", () => workbook(`<row>${text("x", "XFE1")}</row>`)],
  ["cell A2 has more than 50,000 characters", () => sharing(900_000, 1000)],
  ["row 2 has more than 250,000 characters", () => sharing(50_000, 1, 6)],
  ["more than 32,000,000 characters in one sheet", () => sharing(50_000, 1000)],
])("a list is refused with its limit: %s", async (limit, make) => {
  await expect(cellsIn(make(), { header_row: "1" })).rejects.toThrow(limit);
});

test("what spreadsheets leave around a list is within the limits", async () => {
  const padded = ["Code", "A-1", "B-2"].map((cell) => cell + ",".repeat(16_383)).join("\n");
  expect(await cellsIn(file(padded + "\n".repeat(500_000)))).toEqual([["A-1"], ["B-2"]]);
  const line = Array.from({ length: 16_384 }, (_, i) => `K${100_000 + i}`);
  expect((await cellsIn(file(line.join(", ")))).flat()).toEqual(line);

  const review = new Review();
  await openList(file(line.join(" ")), CODE_LIST, review);
  expect(review.questions[0].name).toBe("separator");
});

test("rows of changing width keep their numbers", async () => {
  const { list } = await openList(
    file(`Code,PIN\n${"A1\nB2,7\n\n".repeat(50_000)}C3`),
    CODE_LIST,
    new Review(),
  );
  let last = {};
  for await (const row of list.rows) last = row;
  expect(last).toEqual({ number: 150_002, cells: ["C3"] });
});

test("a sheet that is too wide does not keep the one beside it from being read", async () => {
  const book = workbook(`<row>${text("Code")}</row><row>${text("A-1")}</row>`, {
    sheets: '<sheet name="Plan" r:id="notes"/>',
    notes: `<row>${text("x", "NA1")}</row>`.repeat(2),
  });
  expect(await cellsIn(book)).toEqual([["A-1"]]);
  await expect(cellsIn(book, { sheet: "Plan" })).rejects.toThrow("more than 200 columns");
});

test("any file is read or refused, within 96 MB of heap and two seconds of CPU", async () => {
  const outDir = join(ROOT, `.cache/sheet-fuzz-${process.pid}`);
  onTestFinished(() => rmSync(outDir, { recursive: true, force: true }));
  await build({
    ...{ configFile: false, logLevel: "error", publicDir: false, plugins: sourcePlugins() },
    build: { ssr: join(ROOT, "tests/support/sheet-fuzz.js"), target: "node20", outDir },
  });
  const { SEED = 19, FILES = 60 } = process.env;
  const worker = new Worker(join(outDir, "sheet-fuzz.js"), {
    workerData: { seed: Number(SEED), count: Number(FILES), campaign: campaignToFill().campaign },
    resourceLimits: { maxOldGenerationSizeMb: 96 },
  });
  const reports = [];
  worker.on("message", (report) => reports.push(report));
  onTestFinished(() => worker.terminate());
  onTestFailed(() => console.log(`The last was ${reports.at(-1)?.name}.`));
  await once(worker, "exit");

  expect(reports.filter(({ seconds }) => seconds > 2)).toEqual([]);
  const [read, refused] = ["read", "refused"].map(
    (it) => reports.filter(({ outcome }) => outcome === it).length,
  );
  expect(read + refused).toBe(3 * FILES);
  expect(read).toBeGreaterThan(refused);
  expect(refused).toBeGreaterThan(0);
});
