import { Card } from "~/ui/card";
import { type Column, Table } from "~/ui/table";

type Row = { id: string; name: string; redeemed: number };

const COLUMNS: Column<Row>[] = [
  { header: "Branch", kind: "main", cell: ({ name }) => <span className="font-semibold">{name}</span> },
  { header: "Redeemed", cell: ({ redeemed }) => redeemed.toLocaleString("en") },
];

export function RedeemedWhere({ branches }: { branches: Row[] }) {
  if (branches.length === 0) return null;
  return (
    <Card title="Where prizes were redeemed" description="Over the whole campaign." flush>
      <Table label="Branches" columns={COLUMNS} rows={branches} />
    </Card>
  );
}
