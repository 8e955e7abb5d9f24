import fc from "fast-check";
import { expect, test } from "vitest";
import { wordChanges } from "~/domain/builder/changes/word-changes";
import { isSame } from "~/domain/campaigns/compare";
import { currentContent } from "~/domain/campaigns/revisions.server";
import { desk, section } from "../support/changes-world";
import { addCampaign } from "../support/seed";

test("whatever value of a campaign changes, the list of differences has it", async () => {
  const { context, owner } = await desk();
  const contents = ["trivia", "calendar"].map((gameId) =>
    currentContent(context, addCampaign(context, owner, { gameId, publish: false })),
  );
  const unseen =
    /^(domain|googleTag|isSample|startingTexts|allowedSites|gameId|language|timeZone)$|^(id|isAvailable|drawType|valueType|handover|requirement|limit)$/;
  const leavesOf = (value, path = []) =>
    value && typeof value === "object"
      ? Object.entries(value).flatMap(([key, each]) =>
          unseen.test(key) ? [] : leavesOf(each, [...path, key]),
        )
      : value === null || value === undefined
        ? []
        : [path];
  const changes = fc.constantFrom(
    ...contents.flatMap((content) => leavesOf(content).map((path) => [content, path])),
  );
  const property = fc.property(changes, ([before, path]) => {
    const after = structuredClone(before);
    const parent = path.slice(0, -1).reduce((value, key) => value[key], after);
    const was = parent[path.at(-1)];
    parent[path.at(-1)] = { string: `${was}x`, number: was + 60_000, boolean: !was }[typeof was];
    if (path.at(-1) === "legalCountry") parent.legalCountry = "FR";
    expect(isSame(before, after)).toBe(false);
    const differences = wordChanges(before, after);
    expect(differences.length).toBeGreaterThan(0);
    for (const each of differences) expect(each.was).not.toEqual(each.is);
    for (const { label } of wordChanges(before, after, "de"))
      expect(label, path.join()).not.toMatch(/weitere Einstellung/i);
  });
  fc.assert(property, { seed: 18, numRuns: 400 });
});

test("a client reads choices and the form's order in their language, and no ids", async () => {
  const { context, now } = await desk();
  const before = currentContent(context, now());
  const field = { id: "x7", type: "text", label: "PLZ", help: "", options: [] };
  const formed = (leadForm) => ({ ...before, leadForm: { ...before.leadForm, ...leadForm } });
  const worded = (old, next) => wordChanges(old, next, "de").map(({ was, is }) => `${was.text} > ${is.text}`);
  const added = formed({ fields: [field], order: ["name", "email", "x7"] });
  expect(worded(before, added)).toEqual([" > PLZ"]);
  const items = [{ id: "row0", question: "Wann?", answer: "Heute." }];
  const faq = [{ id: "faq", kind: "questions", place: "under", title: "", items }];
  expect(worded(before, { ...before, sections: faq })).toEqual([" > Wann? · Heute."]);
  expect(isSame(before, formed({ order: ["name", "email"] }))).toBe(true);
  expect(
    worded(
      added,
      formed({ fields: [{ ...field, type: "birthDate" }], order: ["x7", "name", "email"] }),
    ).sort(),
  ).toEqual(["Name, E-Mail, PLZ > PLZ, Name, E-Mail", "Text > Geburtsdatum"]);
  const imprint = { ...before.imprint, legalCountry: "AT" };
  const sections = [section("a", "")];
  expect(worded(before, { ...before, gameId: "scratch-card", imprint, sections })).toEqual(
    expect.arrayContaining([
      "Glücksrad > Rubbellos",
      expect.stringMatching(/> Österreich$/),
      " > Bisherige Gewinner",
    ]),
  );
});
