import { ExternalLink, FileChartColumn, Share2 } from "lucide-react";
import type { Concern } from "~/domain/builder/attention/concern";
import { troubleIn } from "~/domain/builder/attention/concern";
import { ButtonAnchor, ButtonLink } from "~/ui/button";
import { Card } from "~/ui/card";
import { Facts } from "~/ui/facts";
import { Concerns } from "./concerns";
import { PauseButton } from "./pause-button";
import { useCampaign } from "./use-campaign";

const LIVE_TITLES = {
  well: "Your campaign is live and doing fine!",
  stopped: "Your campaign is live, but needs attention",
  closed: "Your campaign is closed to new visitors",
};

export function StatusCard({ concerns, obstacle }: { concerns: Concern[]; obstacle?: string }) {
  const { campaign, canEdit } = useCampaign();
  const isActive = campaign.status === "active";
  const actions = (
    <>
      <ButtonAnchor
        href={campaign.status === "draft" ? `/preview/${campaign.id}` : campaign.url}
        target="_blank"
        referrerPolicy="strict-origin-when-cross-origin"
        icon={ExternalLink}
        small
      >
        View game
      </ButtonAnchor>
      <ButtonLink to="share" preventScrollReset icon={Share2} small>
        Share link
      </ButtonLink>
      {canEdit && (
        <ButtonLink to="report" preventScrollReset icon={FileChartColumn} small>
          Client report
        </ButtonLink>
      )}
      {isActive && canEdit && <PauseButton obstacle={obstacle} small />}
    </>
  );

  return (
    <Card
      title={isActive ? LIVE_TITLES[troubleIn(concerns) ?? "well"] : `Your campaign is ${campaign.status}!`}
      actions={actions}
    >
      <Facts
        className="grid-cols-2! lg:grid-cols-4!"
        facts={{
          "Runs from": campaign.runsFrom,
          "Runs to": campaign.runsTo,
          "Time zone": campaign.timeZone,
          "Created by": campaign.addedBy,
        }}
      />
      <Concerns campaignId={campaign.id} concerns={concerns} />
    </Card>
  );
}
