// A group of suspicious entries that has been released.

import { decideGroup } from "~/domain/plays/fair-play/decide.server";
import { addToGroup } from "~/domain/plays/fair-play/suspect-groups.server";

export async function addSuspects({ context, owner, campaigns, rows }) {
  const campaignId = campaigns.lids.id;
  const entered = rows("select id from plays where campaign_id = ? and lead_id is not null", campaignId);
  addToGroup(
    context,
    { campaignId, kind: "timing", mark: "true" },
    ["timing"],
    entered.map(({ id }) => id),
  );
  const [{ id }] = rows("select id from suspect_groups where campaign_id = ?", campaignId);
  await decideGroup(context, owner, campaignId, id, "released");
}
