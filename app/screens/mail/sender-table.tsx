import { Pencil, Plus } from "lucide-react";
import type { listSenders } from "~/domain/mail/senders/manage-senders.server";
import { Badge } from "~/ui/badge";
import { ButtonLink } from "~/ui/button";
import { type Column, Table } from "~/ui/table";

type Row = ReturnType<typeof listSenders>[number];

const COLUMNS: Column<Row>[] = [
  {
    header: "Campaigns of",
    kind: "main",
    cell: ({ name, isClient }) => (
      <>
        <p className="font-semibold text-stone-900">{name}</p>
        <p className="text-sm text-stone-600">{isClient ? "Client" : "Your company"}</p>
      </>
    ),
  },
  {
    header: "Mail leaves from",
    cell: ({ address, host }) => (
      <>
        <p className={host ? undefined : "text-stone-600"}>{address ?? "Nowhere yet"}</p>
        {host && <p className="text-sm text-stone-600">Through {host}</p>}
      </>
    ),
  },
  {
    header: "Status",
    cell: ({ address, host, error }) => {
      if (!address) return <Badge tone="waiting">Mail waits</Badge>;
      if (!host) return <Badge>Shared sender</Badge>;
      if (!error) return <Badge tone="good">Own sender</Badge>;
      return (
        <div className="max-w-72">
          <Badge tone="bad">Failing</Badge>
          <p className="mt-1 text-red-800 text-sm">{error.text}</p>
          <p className="text-sm text-stone-600">Since {error.since}</p>
        </div>
      );
    },
  },
];

const ACTIONS: Column<Row> = {
  header: "Actions",
  kind: "actions",
  cell: ({ id, name, host }) => {
    const label = host ? "Edit" : "Set up";
    return (
      <ButtonLink
        to={id}
        preventScrollReset
        look="quiet"
        small
        icon={host ? Pencil : Plus}
        aria-label={`${label}: ${name}`}
      >
        {label}
      </ButtonLink>
    );
  },
};

export function SenderTable({ rows, mayChange }: { rows: Row[]; mayChange: boolean }) {
  return <Table label="Senders" columns={mayChange ? [...COLUMNS, ACTIONS] : COLUMNS} rows={rows} />;
}
