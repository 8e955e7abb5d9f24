import { Link } from "@remix-run/react";
import { CopyPlus, Download, Gamepad2, Link2 } from "lucide-react";
import { useCampaign } from "~/screens/campaigns/use-campaign";
import { MENU_ITEM } from "~/ui/menu";

/** The entries of a campaign's menu for its links, its game and its copies. */
export function CopyItems() {
  const { campaign, canEdit, canCreate } = useCampaign();
  const at = `/campaigns/${campaign.id}`;
  return (
    <div className="mt-1.5 border-line border-t pt-1.5">
      <Link to={`${at}/publishing/links`} className={MENU_ITEM}>
        <Link2 aria-hidden size={18} /> Links
      </Link>
      {canEdit && campaign.status === "draft" && (
        <Link to={`${at}/change-game`} className={MENU_ITEM}>
          <Gamepad2 aria-hidden size={18} /> Change game
        </Link>
      )}
      {canCreate && (
        <>
          <Link to={`${at}/for-client`} className={MENU_ITEM}>
            <CopyPlus aria-hidden size={18} /> Copy for another client
          </Link>
          <a href={`${at}/download`} data-stays className={MENU_ITEM}>
            <Download aria-hidden size={18} /> Export as a file
          </a>
        </>
      )}
    </div>
  );
}
