import type { SerializeFrom } from "@remix-run/node";
import { Link } from "@remix-run/react";
import { useCampaign } from "~/screens/campaigns/use-campaign";
import { DrawRules } from "~/screens/draws/draw-rules";
import { DrawsCard } from "~/screens/draws/draws-card";
import { ExportMenu } from "~/screens/sheets/export-menu";
import { Notice } from "~/ui/notice";
import { AccountsCard } from "./accounts-card";
import { AddBranches, BranchesCard } from "./branches";
import { ParcelsBar } from "./parcels-bar";
import { PinSection } from "./pin-section";
import type { loadWinners } from "./winners.server";
import { WinnersCard } from "./winners-card";

export function WinnersTab(tab: SerializeFrom<typeof loadWinners>) {
  const { query, winners, draws, exclusions, settings, canExport, accounts, branches } = tab;
  const { campaign } = useCampaign();
  return (
    <>
      {winners.parcels > 0 && (
        <ParcelsBar count={winners.parcels} isFiltered={query.parcelsOnly} seesPersonalData={canExport} />
      )}
      {tab.hasSuspects && (
        <Notice tone="warning">
          Suspicious entries wait for your check, and winners may be among them.{" "}
          <Link to={`/campaigns/${campaign.id}/entries/suspicious`} className="link">
            Check the entries
          </Link>
        </Notice>
      )}
      <WinnersCard
        winners={winners}
        {...query}
        actions={canExport && <ExportMenu campaignId={campaign.id} what="winners" />}
      />
      <AccountsCard accounts={accounts} />
      {settings.pin && settings.hasTill && (
        <PinSection pin={settings.pin}>
          <AddBranches count={branches.page.total} />
        </PinSection>
      )}
      <BranchesCard branches={branches} />
      <DrawsCard draws={draws} nouns={tab.nouns} />
      <DrawRules
        nouns={tab.nouns}
        holdsWinners={settings.holdsWinners}
        usesBeacon={settings.usesBeacon}
        exclusions={exclusions}
      />
    </>
  );
}
