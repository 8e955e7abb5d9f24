import { saveSection } from "~/domain/builder/editor/edit-sections.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { sectionSchema } from "~/domain/campaigns/sections/section-schema";
import { winnerPagePath } from "~/domain/prizes/awards/award-links";
import { KINDS } from "~/sections/kinds";
import { from, spinAll } from "./scripted-entrant";
import { addCampaign } from "./seed";
import { pageAt, post, wordsOf } from "./visitor";
import { newWorld } from "./world";

/** A served campaign, with ways to add sections to it and to win in it. */
export async function open(details) {
  const world = newWorld({ env: { TRUST_PROXY: "1" } });
  let networks = 0;
  const { context, owner, rows } = world;
  const { id, slug } = addCampaign(context, owner, details);
  const origin = await world.serve();
  const url = `${origin}/c/${slug}`;
  return {
    ...world,
    ...{ id, url, origin },
    campaign: (which = id) => getCampaign(context, owner, which, "view"),
    add: (kind, fields = {}, sectionId = kind) =>
      saveSection(context, owner, id, { ...sectionSchema(KINDS[kind]).parse(fields), id: sectionId, kind }),
    words: async (query = "") => wordsOf(await pageAt(url + query)),
    async win(email = "ana@example.com") {
      const [play] = await spinAll(url, [email], from(`198.51.100.${++networks}`));
      const [award] = rows("select id, token, lead_id, play_id from awards order by id desc");
      const page = url + winnerPagePath(context, award);
      return { play, award, page, agree: (name) => post(page, { name, agrees: "on" }) };
    },
  };
}
