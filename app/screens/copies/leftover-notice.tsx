import { Link, useMatch } from "@remix-run/react";
import { useCampaign } from "~/screens/campaigns/use-campaign";
import { Notice } from "~/ui/notice";

export function LeftoverNotice() {
  const { campaign, namesFormerClient } = useCampaign();
  const isThere = useMatch("/campaigns/:id/leftovers") !== null;
  if (!namesFormerClient || isThere) return null;
  return (
    <Notice tone="warning">
      This draft still names its former client.{" "}
      <Link to={`/campaigns/${campaign.id}/leftovers`} className="link">
        See where
      </Link>
    </Notice>
  );
}
