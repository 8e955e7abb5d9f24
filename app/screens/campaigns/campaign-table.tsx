import { Link } from "@remix-run/react";
import { clsx } from "clsx";
import { CircleAlert } from "lucide-react";
import { gameThumbnailUrl } from "~/domain/basics/files/pictures";
import { counted } from "~/domain/basics/text/counted";
import { asPercent } from "~/domain/basics/text/percent";
import { LongWords } from "~/ui/long-words";
import { Picture } from "~/ui/picture";
import { type Column, Table } from "~/ui/table";
import { ArchiveButton } from "./archive-button";
import type { CampaignRow } from "./campaign-rows.server";
import { StatusBadge } from "./status-badge";

/** Gives a header its link, from the order that its first press asks for. */
export type SortBy = (first: string) => Column<CampaignRow>["sort"];

type Props = {
  label: string;
  rows: CampaignRow[];
  actions?: Column<CampaignRow>["cell"];
  sortBy?: SortBy;
  canArchive?: boolean;
};

export function CampaignTable({ label, rows, actions, sortBy, canArchive }: Props) {
  const hasClients = rows.some(({ client }) => client);
  const columns: (Column<CampaignRow> | false | undefined)[] = [
    { header: "Campaign", kind: "main", sort: sortBy?.("name"), cell: (campaign) => <Name {...campaign} /> },
    hasClients && {
      header: "Client",
      width: "xl:w-28",
      sort: sortBy?.("client"),
      cell: ({ client }) => (
        <span className="md:wrap-break-word md:block md:max-w-32 md:text-sm">{client}</span>
      ),
    },
    {
      header: "Game",
      width: hasClients ? "xl:w-24" : "xl:w-36",
      sort: sortBy?.("game"),
      cell: ({ game, gameId }) => (
        <span className="flex items-baseline gap-2.5 md:wrap-normal md:items-center md:text-sm">
          <img
            src={gameThumbnailUrl(gameId)}
            alt=""
            className={clsx(
              "size-9 shrink-0 self-center rounded-lg max-md:size-6 max-md:rounded-md",
              hasClients && "md:hidden",
            )}
          />
          {game}
        </span>
      ),
    },
    {
      header: "Visitors",
      width: "xl:w-24",
      sort: sortBy?.("-visitors"),
      cell: ({ counts }) => (
        <Count value={counts.visitors.toLocaleString("en")} note={counted(counts.visits, "visit")} />
      ),
    },
    {
      header: "Conversions",
      width: "xl:w-28",
      sort: sortBy?.("-conversions"),
      cell: ({ counts }) => (
        <Count value={asPercent(counts.conversion)} note={counted(counts.leads, "lead")} />
      ),
    },
    {
      header: "Status",
      width: "xl:w-46",
      sort: sortBy?.("end"),
      cell: (campaign) => <Standing campaign={campaign} canArchive={canArchive} />,
    },
    actions && { header: "Actions", kind: "actions", width: "xl:w-px", cell: actions },
  ];
  return <Table label={label} columns={columns.flatMap((column) => column || [])} rows={rows} />;
}

function Name({ id, name, language, brand, sponsor, addedOn, addedBy }: CampaignRow) {
  return (
    <div className="flex items-center gap-3 md:min-w-44">
      <Picture picture={brand.logo} name={sponsor} color={brand.primaryColor} />
      <div className="min-w-0">
        <Link to={`/campaigns/${id}`} className="font-bold text-stone-900 hover:underline">
          <LongWords text={name} language={language} />
        </Link>
        <p className="line-clamp-2 text-sm text-stone-600 md:text-xs">
          Added on {addedOn} by {addedBy}
        </p>
      </div>
    </div>
  );
}

function Standing({ campaign, canArchive }: { campaign: CampaignRow; canArchive?: boolean }) {
  const { id, status, isClosed, daysLeft, startsOn, endsOn, trouble } = campaign;
  return (
    <>
      <div className="flex items-center gap-2 whitespace-nowrap text-sm text-stone-600 max-md:justify-end">
        <StatusBadge status={status} isClosed={isClosed} />
        {(status === "active" || status === "paused") &&
          (daysLeft === 0 ? "Last day" : `${counted(daysLeft, "day")} left`)}
        {canArchive && (
          <ArchiveButton campaign={campaign} small className="min-h-7! gap-1! px-1! font-medium! text-xs!" />
        )}
      </div>
      {status === "scheduled" && (
        <p className="mt-1 whitespace-nowrap text-sm text-stone-600">Starts on {startsOn}</p>
      )}
      <p className="mt-1 whitespace-nowrap text-sm text-stone-600">
        {status === "ended" ? "Ended" : "Ends"} on {endsOn}
      </p>
      {trouble && (
        <Link
          to={`/campaigns/${id}/status`}
          className="mt-1 inline-flex min-h-6 items-center gap-1.5 whitespace-nowrap font-semibold text-red-800 text-sm hover:underline"
        >
          <CircleAlert aria-hidden size={15} />
          {trouble === "closed" ? "Closed to visitors" : "Needs attention"}
        </Link>
      )}
    </>
  );
}

function Count({ value, note }: { value: string; note: string }) {
  return (
    <div className="items-baseline gap-1.5 max-md:flex">
      <p className="font-semibold text-stone-900">{value}</p>
      <p className="whitespace-nowrap text-sm text-stone-600 max-md:before:content-['('] max-md:after:content-[')']">
        {note}
      </p>
    </div>
  );
}
