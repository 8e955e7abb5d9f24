import { expect, test } from "vitest";
import { addCampaign, addOwner } from "../support/seed";
import { builtSite } from "../support/site";

const site = builtSite();

test.each([
  ["/campaigns/{id}/entries/codes", "plays", ["word"]],
  ["/campaigns/{id}/entries", "plays", ["networkWins", "rankedTries"]],
  ["/campaigns/{id}/prizes/new", "name", ["quantity", "roundId", "downloadUrl"]],
  ["/account/companies/new", "name", ["language"]],
])("at %s, a field that may stay empty is not announced as required", async (path, needed, others) => {
  const owner = addOwner(site.context);
  const { id } = addCampaign(site.context, owner, {
    gameId: path.includes("prizes") ? "calendar" : "memory",
    publish: false,
  });
  const html = await (await site.as(owner).get(path.replace("{id}", id))).text();
  const isRequired = (name) =>
    new RegExp(`<(input|select)[^>]* name="${name}"[^>]*>`).exec(html)[0].includes('aria-required="true"');
  expect([needed, ...others].filter(isRequired)).toEqual([needed]);
});
