import { Link } from "@remix-run/react";
import { BadgeCheck, BookOpen, Ellipsis, History, Search } from "lucide-react";
import { CopyItems } from "~/screens/copies/copy-items";
import { MENU_ITEM, Menu } from "~/ui/menu";

/** What a campaign has besides its tabs. */
export function CampaignMenu({ id }: { id: string }) {
  return (
    <Menu
      label="More"
      summary={<Ellipsis aria-hidden size={18} />}
      summaryClass="grid size-11 place-items-center rounded-lg border border-stone-300 bg-white text-stone-800 hover:bg-stone-50"
      className="col-start-4"
    >
      <Link to={`/search?campaign=${id}`} className={MENU_ITEM}>
        <Search aria-hidden size={18} /> All settings
      </Link>
      <Link to={`/campaigns/${id}/history`} className={MENU_ITEM}>
        <History aria-hidden size={18} /> History
      </Link>
      <Link to={`/campaigns/${id}/sign-off`} className={MENU_ITEM}>
        <BadgeCheck aria-hidden size={18} /> Client sign-off
      </Link>
      <a href={`/campaigns/${id}/proof`} target="_blank" rel="noopener" className={MENU_ITEM}>
        <BookOpen aria-hidden size={18} /> Proof book
      </a>
      <CopyItems />
    </Menu>
  );
}
