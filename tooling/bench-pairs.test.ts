import { expect, test } from "vitest";
import { judge } from "../tests/bench/earlier/pairs.js";

const verdictOn = (dearer, cheaper) =>
  judge([...Array(dearer).fill([100, 101]), ...Array(cheaper).fill([100, 99])]).verdict;

test("a verdict needs as many pairs on its side as the sign test asks for", () => {
  expect([verdictOn(5, 0), verdictOn(6, 0), verdictOn(0, 6)]).toEqual(["too few", "WORSE", "better"]);
  expect([verdictOn(21, 9), verdictOn(20, 10), verdictOn(10, 20), verdictOn(9, 21)]).toEqual([
    "WORSE",
    "level",
    "level",
    "better",
  ]);
});
