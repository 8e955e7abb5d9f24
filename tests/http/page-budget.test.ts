import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { idsOf } from "~/domain/basics/ids-of";
import { saveKit } from "~/domain/campaigns/brand/kits.server";
import { BLANK_KIT } from "~/domain/campaigns/brand/look";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { storeUpload } from "~/domain/companies/uploads/store-upload.server";
import { sampleCampaigns } from "~/domain/operator/demo/sample-campaigns";
import { addSampleSections } from "~/domain/operator/demo/sample-sections";
import { liveStage } from "~/domain/plays/live-stage.server";
import { playThrough } from "~/domain/plays/play-through";
import { winnerPagePath } from "~/domain/prizes/awards/award-links";
import { awardPrize } from "~/domain/prizes/awards/award-prize.server";
import { GAMES } from "~/games/rules";
import { KINDS } from "~/sections/kinds";
import { image, TYPEFACE_FILES } from "../support/files";
import { addCampaign, prize } from "../support/seed";
import { pageAt, post } from "../support/visitor";
import { newWorld } from "../support/world";

test("a plain page with a kit and all sections is at most 14,000 bytes gzipped, in every game and layout", async () => {
  const { context, owner, serve, rows } = newWorld();
  const origin = await serve();
  const upload = (kind, bytes) => storeUpload(context, owner, { kind, name: "brand.file", bytes });
  const kit = {
    ...BLANK_KIT,
    pageColor: "#fbf5ec",
    textColor: "#2b1d14",
    buttonColor: "#b4532a",
    typeface: "inter",
  };
  for (const name of ["logo", "favicon", "visual", "phoneVisual", "seoImage"])
    kit[name] = await upload("image", await image().png().toBuffer());
  saveKit(context, owner, undefined, { ...kit, headingTypeface: await upload("font", TYPEFACE_FILES.woff2) });
  const sample = addCampaign(context, owner);
  await addSampleSections(context, owner, sample.id);
  const { sections } = getCampaign(context, owner, sample.id, "view");
  const { name, description, prizes } = sampleCampaigns(1000).at(-1);
  const details = {
    ...{ name, description, sections },
    templateId: "plain",
    logo: kit.logo,
    seoImage: kit.seoImage,
    prizes: prizes.map(prize),
  };

  const calendar = addCampaign(context, owner, { ...details, gameId: "calendar" });
  const doors = await pageAt(`${origin}/c/${calendar.slug}`);
  expect(doors).toMatch(/class="doors".*class="visual".*class="door .*<section /);
  expect(gzipSync(doors).length, "calendar").toBeLessThanOrEqual(14_000);

  for (const gameId of idsOf(GAMES)) {
    const { id, slug } = addCampaign(context, owner, { ...details, gameId });
    const [stage, url] = [liveStage(context, slug), `${origin}/c/${slug}`];
    const [{ id: prizeId }] = rows("select id from prizes where campaign_id = ?", id);
    for (const [i, name] of ["Ana R.", "Jean-Philippe", "Mo"].entries()) {
      const entry = { name, email: `player${i}@example.com`, terms: true };
      await playThrough(stage, await stage.start(), { entry, random: context.random, think() {} });
      const [{ leadId, playId }] = rows("select max(id) as leadId, play_id as playId from leads");
      awardPrize(context, { prizeId, leadId, playId, isInstant: false });
      const [{ token }] = rows("select token from awards where lead_id = ?", leadId);
      await post(url + winnerPagePath(context, { token }), { name, agrees: "on" });
    }
    for (const layout of ["centred", "split"]) {
      changeCampaign(context, owner, id, ({ look, leadForm }) => ({
        look: { ...look, layout },
        leadForm: { ...leadForm, position: GAMES[gameId].soleMove ? "start" : "after" },
      }));
      const html = await pageAt(url);
      expect(html.match(/<section /g)).toHaveLength(idsOf(KINDS).length);
      expect(html).toContain('class="visual"');
      expect(html.includes('name="email"')).toBe(Boolean(GAMES[gameId].soleMove));
      expect(gzipSync(html).length, `${gameId}, ${layout}`).toBeLessThanOrEqual(14_000);
    }
  }
}, 120_000);
