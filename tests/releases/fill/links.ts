// A link that was chosen in a draft, and a named one for a poster.

import { publishCampaign } from "~/domain/builder/publish-campaign.server";
import { addLink, chooseSlug } from "~/domain/campaigns/links/manage-links.server";
import { addCampaign } from "../../support/seed";

export function addLinks({ context, owner }) {
  const on = [context, owner, addCampaign(context, owner, { name: "Working title", publish: false }).id];
  chooseSlug(...on, "on-posters");
  publishCampaign(...on);
  addLink(...on, { slug: "at-the-station", name: "Poster at the station" });
}
