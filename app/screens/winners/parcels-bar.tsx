import { Link } from "@remix-run/react";
import { Upload } from "lucide-react";
import { counted } from "~/domain/basics/text/counted";
import { useCampaign } from "~/screens/campaigns/use-campaign";
import { ExportMenu } from "~/screens/sheets/export-menu";
import { ButtonLink } from "~/ui/button";
import { Card } from "~/ui/card";

type Props = { count: number; isFiltered: boolean; seesPersonalData: boolean };

export function ParcelsBar({ count, isFiltered, seesPersonalData }: Props) {
  const { campaign, canEdit } = useCampaign();
  const actions = seesPersonalData && (
    <>
      <ExportMenu campaignId={campaign.id} what="parcels" label="Shipping list" />
      {canEdit && (
        <ButtonLink to="parcels" preventScrollReset small icon={Upload}>
          Mark as sent from a file
        </ButtonLink>
      )}
    </>
  );
  return (
    <Card
      title={`${counted(count, "parcel")} to send`}
      description={
        <>
          {count === 1 ? "Its winner has" : "Their winners have"} given an address.{" "}
          <Link to={isFiltered ? "." : "?show=parcels"} preventScrollReset className="link">
            {isFiltered ? "Show all winners" : "Show only these"}
          </Link>
        </>
      }
      actions={actions}
      flush
    >
      {null}
    </Card>
  );
}
