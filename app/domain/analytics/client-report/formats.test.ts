import { expect, test } from "vitest";
import { toSmallestUnit } from "~/domain/basics/text/money";
import { formatsOf } from "./formats";

test("a client's report shows the amount that was ordered, in every currency", () => {
  const { money } = formatsOf("de");
  for (const currency of Intl.supportedValuesOf("currency"))
    expect(money(toSmallestUnit(12_990, currency), currency), currency).toMatch(/^12\.990(,0+)?\s/);
});
