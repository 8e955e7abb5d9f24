import { Link } from "@remix-run/react";
import { Copy, Pencil, Store, Trash2, Upload } from "lucide-react";
import { counted } from "~/domain/basics/text/counted";
import type { listPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import { Badge } from "~/ui/badge";
import { ButtonLink, PostButton } from "~/ui/button";
import { type Column, Table } from "~/ui/table";
import { PrizeSummary } from "./prize-summary";

type Row = ReturnType<typeof listPrizes>["rows"][number];

const COLUMNS: Column<Row>[] = [
  {
    header: "Prize",
    width: "lg:w-1/3",
    kind: "main",
    cell: (prize) => (
      <PrizeSummary prize={prize}>
        {prize.description}
        <span className="mt-0.5 block text-xs">
          {prize.uniqueId && `${prize.uniqueId} · `}Added on {prize.addedOn} by {prize.addedBy}
        </span>
      </PrizeSummary>
    ),
  },
  {
    header: "Stock",
    cell: (prize) => (
      <>
        <Stock prize={prize} />
        {prize.freeCodes !== null && (
          <p className="mt-1 text-sm text-stone-600">
            {!prize.hasShop && prize.freeCodes < (prize.quantity ?? 0) - prize.awarded && "but "}
            {counted(prize.freeCodes, "code")} {prize.hasShop ? "ready from the shop" : "left"}
          </p>
        )}
      </>
    ),
  },
  {
    header: "Winner",
    width: "md:w-1/6",
    cell: ({ latestWinners, awarded }) => {
      const others = awarded - latestWinners.length;
      if (latestWinners.length === 0)
        return <span className="text-sm text-stone-600">{awarded ? `${awarded} so far` : "Nobody yet"}</span>;
      return (
        <div className="grid text-sm">
          {latestWinners.map((name, i) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: two winners can have one name
            <span key={i} className="truncate">
              {name}
            </span>
          ))}
          {others > 0 && (
            <Link to="../winners" className="link">
              and {others.toLocaleString("en")} more
            </Link>
          )}
        </div>
      );
    },
  },
];

const howColumn = (prizes: Row[]): Column<Row> => ({
  header: prizes.some(({ isByScore }) => isByScore) ? "How it is won" : "Prize draw",
  width: "md:w-1/6",
  cell: (prize) => (
    <div className="text-sm">
      {prize.how}
      <p className="text-stone-600">{prize.conditions.join(" ")}</p>
    </div>
  ),
});

const ACTIONS: Column<Row> = {
  header: "Actions",
  kind: "actions",
  cell: ({ id, name, freeCodes, hasShop }) => (
    <div className="flex flex-wrap md:w-28 md:flex-col md:items-start xl:w-max xl:flex-row">
      {freeCodes !== null && (
        <ButtonLink
          to={`${id}/codes`}
          preventScrollReset
          look={freeCodes === 0 ? "secondary" : "quiet"}
          small
          icon={hasShop ? Store : Upload}
          aria-label={`${hasShop ? "Codes" : "Upload codes"} for ${name}`}
        >
          Codes
        </ButtonLink>
      )}
      <ButtonLink to={id} preventScrollReset look="quiet" small icon={Pencil} aria-label={`Edit ${name}`}>
        Edit
      </ButtonLink>
      <PostButton intent={`copy ${id}`} look="quiet" small icon={Copy} aria-label={`Copy ${name}`}>
        Copy
      </PostButton>
      <ButtonLink
        to={`${id}/remove`}
        preventScrollReset
        look="quiet"
        small
        icon={Trash2}
        aria-label={`Remove ${name}`}
      >
        Remove
      </ButtonLink>
    </div>
  ),
};

export function PrizeTable({ prizes, canEdit }: { prizes: Row[]; canEdit: boolean }) {
  return (
    <Table
      label="Prizes"
      columns={[...COLUMNS, howColumn(prizes), ...(canEdit ? [ACTIONS] : [])]}
      rows={prizes}
    />
  );
}

function Stock({ prize: { quantity, awarded, isDrawn, isSoldOut, isByScore } }: { prize: Row }) {
  if (isDrawn) return <Badge>{isByScore ? "Decided" : "Drawn"}</Badge>;
  if (isSoldOut) return <Badge tone="waiting">Sold out</Badge>;
  if (quantity === null) return <span className="whitespace-nowrap">Unlimited</span>;
  return (
    <div className="whitespace-nowrap text-sm">
      {(quantity - awarded).toLocaleString("en")} of {quantity.toLocaleString("en")} left
      <div className="mt-1.5 h-1.5 w-28 overflow-hidden rounded-full bg-stone-200">
        <div className="h-full bg-accent-500" style={{ width: `${100 - (100 * awarded) / quantity}%` }} />
      </div>
    </div>
  );
}
