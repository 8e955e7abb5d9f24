import { expect, test } from "vitest";
import { liveStage } from "~/domain/plays/live-stage.server";
import { addCampaign } from "../../tests/support/seed";
import { newWorld } from "../../tests/support/world";
import { renderPage } from "./document";
import { duringOutage } from "./outage";
import { basisOf } from "./page-basis";

test("a page during an outage has its own words, and leaves them to no other visitor", () => {
  const { context, owner } = newWorld();
  const { slug } = addCampaign(context, owner);
  const basis = basisOf(context, liveStage(context, slug), `/c/${slug}`);
  const tellsOfOutage = (each) => renderPage(each, { screen: "form" }, null).html.includes("could not save");
  expect([basis, duringOutage(basis), basis].map(tellsOfOutage)).toEqual([false, true, false]);
});
