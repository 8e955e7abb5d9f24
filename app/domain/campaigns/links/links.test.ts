import { expect, test } from "vitest";
import { addCampaign } from "../../../../tests/support/seed";
import { newWorld } from "../../../../tests/support/world";
import { addLink, chooseSlug, linkSchema, linksOf, removeLink } from "./manage-links.server";

test("a draft's link is chosen, a published one stays, and no last part is given out twice", () => {
  const { context, owner } = newWorld();
  const draft = addCampaign(context, owner, { name: "First", publish: false });
  const live = addCampaign(context, owner, { name: "Second" });
  const slugs = () => linksOf(context, draft).map(({ slug }) => slug);
  chooseSlug(context, owner, draft.id, "summer");
  expect(slugs()).toEqual(["first"]);
  chooseSlug(context, owner, draft.id, "first");
  expect(slugs()).toEqual(["summer"]);
  removeLink(context, owner, draft.id, "summer");
  for (const slug of ["summer", "first", "second"])
    expect(() => addLink(context, owner, live.id, { slug, name: "" })).toThrow("given out before");
  expect(() => chooseSlug(context, owner, live.id, "free")).toThrow("keeps its main link");
  addLink(context, owner, live.id, { slug: "poster", name: "" });
  expect(() => removeLink(context, owner, live.id, "poster")).toThrow("keeps all its links");
  expect(() => removeLink(context, owner, draft.id, "poster")).toThrow("does not exist");
  expect(addCampaign(context, owner, { name: "Poster" }).slug).toMatch(/^poster-/);
});

test.each([
  [" Summer Sale ", "summer-sale"],
  ["grüezi", undefined],
  ["a/b", undefined],
  ["sale-", undefined],
  ["ab", undefined],
])("“%s” as a last part is %s", (slug, stored) => {
  expect(linkSchema.safeParse({ slug }).data?.slug).toBe(stored);
});
