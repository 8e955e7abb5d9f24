import { Gift } from "lucide-react";
import { useCampaign } from "~/screens/campaigns/use-campaign";
import { ButtonLink } from "~/ui/button";

/** A shop has nothing to set up of its own. What it does is chosen on each prize. */
export function ShopUse() {
  const { campaign } = useCampaign();
  return (
    <>
      <p>
        Paid orders in which one of this campaign's codes is used count as its revenue, on the Status tab.
      </p>
      <p>
        To have the shop make a prize's codes, give the prize a value and the codes <b>From a file or shop</b>
        . Then press <b>Codes</b> beside it.
      </p>
      <ButtonLink to={`/campaigns/${campaign.id}/prizes`} look="primary" icon={Gift}>
        Open the prizes
      </ButtonLink>
    </>
  );
}
