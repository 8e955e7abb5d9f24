import type { SerializeFrom } from "@remix-run/node";
import { Dices, X } from "lucide-react";
import { useCampaign } from "~/screens/campaigns/use-campaign";
import { ExportMenu } from "~/screens/sheets/export-menu";
import { PostButton, SubmitButton } from "~/ui/button";
import { Card } from "~/ui/card";
import { TextArea } from "~/ui/fields";
import { Fold } from "~/ui/fold";
import { Form, useFormReply } from "~/ui/form";
import { type Column, Pagination, Table } from "~/ui/table";
import type { loadWinners } from "./winners.server";

type Branches = SerializeFrom<typeof loadWinners>["branches"];
type Row = Branches["rows"][number];

const NAME: Column<Row> = {
  header: "Branch",
  kind: "main",
  cell: ({ name }) => <span className="font-semibold text-stone-900">{name}</span>,
};
const REDEEMED: Column<Row> = { header: "Redeemed", cell: ({ redeemed }) => redeemed.toLocaleString("en") };
const PIN: Column<Row> = {
  header: "PIN",
  cell: ({ pin }) => (pin ? <code translate="no">{pin}</code> : "Removed"),
};
const ACTIONS: Column<Row> = {
  header: "Actions",
  kind: "actions",
  cell: ({ id, name, pin }) =>
    pin && (
      <>
        <PostButton intent={`renew-branch:${id}`} look="quiet" small icon={Dices}>
          New PIN<span className="sr-only"> for {name}</span>
        </PostButton>
        <PostButton intent={`remove-branch:${id}`} look="quiet" small icon={X}>
          Remove<span className="sr-only"> {name}</span>
        </PostButton>
      </>
    ),
};

export function BranchesCard({ branches: { page, rows } }: { branches: Branches }) {
  const { campaign, canEdit } = useCampaign();
  if (rows.length === 0) return null;
  return (
    <Card
      id="branches"
      title="Branches"
      description="A prize counts for the branch whose PIN redeemed it."
      actions={canEdit && <ExportMenu campaignId={campaign.id} what="branches" />}
      flush
    >
      <Table
        label="Branches"
        columns={canEdit ? [NAME, PIN, REDEEMED, ACTIONS] : [NAME, REDEEMED]}
        rows={rows}
      />
      <Pagination page={page} label="branches" param="branches" anchor="branches" />
    </Card>
  );
}

export function AddBranches({ count }: { count: number }) {
  const hasError = useFormReply()?.result.error?.names !== undefined;
  return (
    <Fold title={count > 0 ? "Add more branches" : "Give each branch its own PIN"} open={hasError}>
      <Form key={count} id="add-branches" keepsScroll className="space-y-3">
        <TextArea
          name="names"
          label="Names of the branches"
          hint="One on each line, up to 500. Reports then show where prizes were redeemed."
        />
        <SubmitButton look="secondary">Add branches</SubmitButton>
      </Form>
    </Fold>
  );
}
