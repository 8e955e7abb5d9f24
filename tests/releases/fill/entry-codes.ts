// A campaign with generated and imported entry codes, one of them spent at its kiosk.

import { fairLinkOf, setFairLink } from "~/domain/campaigns/fair-links.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { importEntryCodes } from "~/domain/leads/entry-codes/import-entry-codes.server";
import { kioskStage } from "~/domain/plays/kiosk-stage.server";
import { playThrough } from "~/domain/plays/play-through";
import { addEntryCodes } from "../../support/seed";

export async function addCodesAndKiosk(scene) {
  const { context, owner } = scene;
  const on = [context, owner, scene.campaigns.lids.id];
  await addEntryCodes(...on, 3, { word: "Summer" });
  await importEntryCodes(...on, { name: "lids.csv", bytes: Buffer.from("Code\nLid-701\nLid-702") });
  await scene.pass(0);
  for (const link of ["kiosk", "screen"]) setFairLink(...on, link, true);
  const campaign = getCampaign(...on, "view");
  for (const link of ["kiosk", "screen"])
    scene.links.push(new URL(fairLinkOf(context, campaign, link)).pathname);

  const stage = kioskStage(context, campaign.slug, campaign.kioskToken);
  const code = { text: "lid 7o1", network: "stand" };
  const entry = { name: "Yara Roth", email: "yara@example.com", terms: true, marketing: false, code };
  await playThrough(stage, await stage.start(), { entry, random: context.random, think() {} });
}
