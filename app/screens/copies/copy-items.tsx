import { Link } from "@remix-run/react";
import { CopyPlus } from "lucide-react";
import { useCampaign } from "~/screens/campaigns/use-campaign";
import { MENU_ITEM } from "~/ui/menu";

/** The entries of a campaign's menu that make something else of it. */
export function CopyItems() {
  const { campaign, canCreate } = useCampaign();
  const at = `/campaigns/${campaign.id}`;
  return (
    <div className="mt-1.5 border-line border-t pt-1.5 empty:hidden">
      {canCreate && (
        <Link to={`${at}/for-client`} className={MENU_ITEM}>
          <CopyPlus aria-hidden size={18} /> Copy for another client
        </Link>
      )}
    </div>
  );
}
