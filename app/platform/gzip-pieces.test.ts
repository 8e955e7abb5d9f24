import { gunzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { gzipPieces, Reused, textOf } from "./gzip-pieces";

test("pieces of any length and kind, in any order, unzip to their text", () => {
  const text = fc
    .tuple(fc.string({ unit: "grapheme" }), fc.constantFrom(1, 40, 3000))
    .map(([word, times]) => word.repeat(times));
  const piece = fc.oneof(
    text,
    text.map((each) => new Reused(each)),
  );
  const property = fc.property(fc.array(piece), (pieces) => {
    const twice = [...pieces, ...pieces];
    expect(gunzipSync(gzipPieces(twice)).toString()).toBe(twice.map(textOf).join(""));
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});
