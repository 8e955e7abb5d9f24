// Doors lie in blocks of four cells by two, which fill one column on a phone and two on a wide screen.

export type DoorSize = "small" | "wide" | "tall" | "big" | "whole";

const SIZES: Record<string, DoorSize> = { s: "small", w: "wide", t: "tall", b: "big", x: "whole" };

/** For each number of doors, the orders of sizes that fill a block without a gap. */
const BLOCKS = [
  [],
  ["x"],
  ["bb"],
  ["bww", "wbw"],
  ["bwss", "ssbw"],
  ["bssss", "twssw"],
  ["swtsss", "tssssw"],
  ["sstssss", "sssswss"],
];

/** The last door is the big one, and has its corner whatever comes before it. */
const LAST_BLOCKS = ["", "x", "bb", "wwb", "wssb", "ssssb"];

export function inBlocks<Door>(doors: Door[]): (Door & { size: DoorSize })[][] {
  const blocks = doors.length <= 12 ? 2 : doors.length <= 25 ? 4 : 6;
  const inLast = Math.min(5, Math.floor(doors.length / blocks));
  const patterns = Array.from({ length: blocks - 1 }, (_, i) => {
    const choices = BLOCKS[Math.ceil((doors.length - inLast - i) / (blocks - 1))] ?? [];
    return choices[i % choices.length] ?? "";
  });
  const left = [...doors];
  return [...patterns, LAST_BLOCKS[inLast] ?? ""].map((pattern) =>
    left.splice(0, pattern.length).map((door, i) => ({ ...door, size: SIZES[pattern.charAt(i)] ?? "small" })),
  );
}
