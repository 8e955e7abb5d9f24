import type { SerializeFrom } from "@remix-run/node";
import { Link, useMatch } from "@remix-run/react";
import {
  CalendarDays,
  ChartNoAxesColumn,
  Eye,
  Gamepad2,
  Gift,
  Mail,
  Paintbrush,
  Plug,
  Rocket,
  Settings2,
  ShieldCheck,
  Trophy,
} from "lucide-react";
import { Badge } from "~/ui/badge";
import { ButtonAnchor, ButtonLink } from "~/ui/button";
import { LongWords } from "~/ui/long-words";
import { Notice } from "~/ui/notice";
import { Picture } from "~/ui/picture";
import { Tabs } from "~/ui/tabs";
import { CampaignMenu } from "./campaign-menu";
import { StatusBadge } from "./status-badge";
import type { CampaignFrame } from "./use-campaign";

const TABS = [
  { to: "status", label: "Status", icon: ChartNoAxesColumn },
  { to: "general", label: "General", icon: Settings2 },
  { to: "game-settings", label: "Game settings", icon: Gamepad2 },
  { to: "prizes", label: "Prizes", icon: Gift },
  { to: "winners", label: "Winners", icon: Trophy },
  { to: "emails", label: "Emails", icon: Mail },
  { to: "entries", label: "Entries", icon: ShieldCheck },
  { to: "integrations", label: "Integrations", icon: Plug },
  { to: "publishing", label: "Publishing", icon: Rocket },
];

const DOORS = { to: "doors", label: "Doors", icon: CalendarDays };

export function CampaignHeader({ campaign, canEdit }: SerializeFrom<CampaignFrame>) {
  const isOnPublishing = useMatch("/campaigns/:id/publishing/*") !== null;
  return (
    <>
      <header className="grid grid-cols-[minmax(0,1fr)_auto_auto_auto] items-center gap-2 sm:flex sm:gap-3">
        <Picture
          picture={campaign.brand.logo}
          name={campaign.sponsor}
          color={campaign.brand.primaryColor}
          className="size-14 text-xl max-sm:hidden"
        />
        <div className="min-w-0 flex-1 max-sm:contents">
          <h1 className="col-span-full font-bold text-stone-900 text-xl tracking-tight sm:text-2xl">
            <LongWords text={campaign.name} language={campaign.language} />
          </h1>
          <p className="mt-1 flex flex-wrap items-center gap-x-3 gap-y-1 text-sm text-stone-600">
            <StatusBadge {...campaign} />
            {campaign.isArchived && <Badge>Archived</Badge>}
            {campaign.game}
          </p>
        </div>
        {canEdit && (
          <ButtonLink to={`/builder/${campaign.id}`} icon={Paintbrush} className="max-sm:px-3">
            <span className="max-sm:sr-only">Edit page</span>
          </ButtonLink>
        )}
        <ButtonAnchor
          href={`/preview/${campaign.id}`}
          target="_blank"
          icon={Eye}
          className="col-start-3 max-sm:px-3"
        >
          <span className="max-sm:sr-only">Preview</span>
        </ButtonAnchor>
        <CampaignMenu id={campaign.id} />
      </header>
      <Tabs
        label="Campaign"
        tabs={TABS.map((tab) => (campaign.hasDoors && tab.to === "game-settings" ? DOORS : tab)).map(
          (tab) => ({ ...tab, to: `/campaigns/${campaign.id}/${tab.to}` }),
        )}
      />
      {canEdit && campaign.status === "draft" && !isOnPublishing && (
        <Notice>
          Visitors cannot play this campaign yet.{" "}
          <Link to={`/campaigns/${campaign.id}/publishing`} className="link">
            Review and publish
          </Link>
        </Notice>
      )}
    </>
  );
}
