import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../tests/support/server";
import { GAMES } from "./rules";

const ID = `(?:NO_GAME|"(?:${Object.keys(GAMES).join("|")})")`;
const COMPARISON = new RegExp(`[!=]== ${ID}|${ID} [!=]==|case ${ID}`);

test("outside its folder, a game is asked through the contract and not known by its id", () => {
  const comparing = readdirSync(join(ROOT, "app"), { recursive: true })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => /(?<!\.test)\.tsx?$/.test(path) && !path.startsWith("games/"))
    .filter((path) => COMPARISON.test(readFileSync(join(ROOT, "app", path), "utf8")));
  // It checks what a file has stored for a calendar.
  expect(comparing).toEqual(["domain/builder/campaign-file/read-manifest.ts"]);
});
