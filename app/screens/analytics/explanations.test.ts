import { expect, test } from "vitest";
import { conversionNote } from "./explanations";

test.each([
  [5, 9, "5 leads from 9 players"],
  [1, 1, "1 lead from 1 player"],
  [9, 5, "9 leads, but only 5 players counted"],
  [1, 0, "1 lead, but no player counted"],
])("%i leads and %i players read as sense", (leads, players, note) => {
  expect(conversionNote({ leads, players })).toBe(note);
});
