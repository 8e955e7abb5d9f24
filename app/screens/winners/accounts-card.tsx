import type { SerializeFrom } from "@remix-run/node";
import { HANDOVERS } from "~/domain/basics/handover";
import { idsOf } from "~/domain/basics/ids-of";
import { FATES } from "~/domain/prizes/handover/fates";
import { useCampaign } from "~/screens/campaigns/use-campaign";
import { ExportMenu } from "~/screens/sheets/export-menu";
import { Card } from "~/ui/card";
import { LongWords } from "~/ui/long-words";
import { type Column, Pagination, Table } from "~/ui/table";
import type { loadWinners } from "./winners.server";

type Accounts = SerializeFrom<typeof loadWinners>["accounts"];
type Row = Accounts["rows"][number];

function figure(header: string, column: keyof Row["figures"]): Column<Row> {
  return {
    header,
    cell({ figures, handover }) {
      const [count, ...notes] = figures[column];
      return (
        <>
          <p className={count === "0" ? "text-stone-500" : handover ? undefined : "font-bold"}>{count}</p>
          {notes.map((note) => (
            <p key={note} className="whitespace-nowrap text-stone-600 text-xs">
              {note}
            </p>
          ))}
        </>
      );
    },
  };
}

const COLUMNS: Column<Row>[] = [
  {
    header: "Prize",
    kind: "main",
    cell: ({ name, handover, isRemoved }) => (
      <>
        <p className="font-semibold text-stone-900">
          <LongWords text={name} />
        </p>
        {handover && <p className="text-sm text-stone-600">{isRemoved ? "Removed" : HANDOVERS[handover]}</p>}
      </>
    ),
  },
  figure("Stock", "stock"),
  figure("Won", "won"),
  ...idsOf(FATES).map((fate) => figure(FATES[fate], fate)),
  figure("Left", "left"),
];

export function AccountsCard({ accounts: { page, rows, hasWins } }: { accounts: Accounts }) {
  const { campaign } = useCampaign();
  if (!hasWins) return null;
  return (
    <Card
      id="accounts"
      title="Prize accounts"
      description="What has become of each prize, with its value when it was won."
      actions={<ExportMenu campaignId={campaign.id} what="accounts" />}
      flush
    >
      <Table label="Prize accounts" keepsWords columns={COLUMNS} rows={rows} />
      <Pagination page={page} label="prizes" param="prizes" anchor="accounts" />
      <p className="border-line border-t px-5 py-3 text-sm text-stone-600 sm:px-6">
        Won is the sum of the five figures after it. Left is the stock, less what was won, plus what is back
        in stock. A prize that needs no claim counts as claimed. Delivered is redeemed, sent or opened.
      </p>
    </Card>
  );
}
