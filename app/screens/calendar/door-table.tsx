import { Copy, Pencil, Plus } from "lucide-react";
import type { ReactNode } from "react";
import type { DoorDescription } from "~/domain/builder/calendar/describe-doors.server";
import { type Option, TextField } from "~/ui/fields";
import { type Column, Table } from "~/ui/table";
import { useCampaign } from "../campaigns/use-campaign";
import { DoorBadge } from "./door-badge";
import { DoorDateField, DoorGameField } from "./door-fields";
import { GoOn } from "./go-on";

type Row = Omit<DoorDescription, "prizes"> & { prizes: { id: string; name: string }[] };

/** The column's header says what the field is, so its label is only read out. */
const Cell = ({ children }: { children: ReactNode }) => (
  <div className="text-left max-md:w-48 [&_label]:sr-only">{children}</div>
);

const nameOf = ({ number }: Row, field: string): string => `doors[${number - 1}].${field}`;

export function DoorTable({ doors, kinds }: { doors: Row[]; kinds: Option[] }) {
  const { canEdit } = useCampaign();
  const columns: Column<Row>[] = [
    {
      header: "Door",
      kind: "main",
      cell: (door) => (
        <div className="flex items-center gap-3">
          <input type="hidden" name={nameOf(door, "id")} value={door.id} />
          <b className="grid size-9 shrink-0 place-items-center rounded-t-2xl rounded-b bg-stone-800 text-white">
            {door.number}
          </b>
          <div className="whitespace-nowrap">
            <DoorBadge {...door} />
            {door.opened > 0 && (
              <p className="mt-0.5 text-sm text-stone-600">{door.opened.toLocaleString("en")} opened</p>
            )}
          </div>
        </div>
      ),
    },
    {
      header: "Date",
      cell: (door) => (
        <Cell>
          <DoorDateField name={nameOf(door, "day")} label={`Date of door ${door.number}`} door={door} />
        </Cell>
      ),
    },
    {
      header: "Title",
      width: "min-w-44",
      cell: (door) => (
        <Cell>
          <TextField name={nameOf(door, "title")} label={`Title of door ${door.number}`} optional />
        </Cell>
      ),
    },
    {
      header: "Behind it",
      width: "min-w-52",
      cell: (door) => (
        <Cell>
          <DoorGameField
            name={nameOf(door, "gameId")}
            label={`Behind door ${door.number}`}
            door={door}
            kinds={kinds}
          />
        </Cell>
      ),
    },
    {
      header: "Prizes",
      width: "min-w-32",
      cell: ({ id, number, state, prizes }) => (
        <span className="text-sm">
          {prizes.map(({ name }) => name).join(", ") ||
            (canEdit && state !== "missed" ? (
              <GoOn
                to={`prizes/new?door=${id}`}
                look="quiet"
                icon={Plus}
                className="-mx-3 whitespace-nowrap"
                aria-label={`Add a prize to door ${number}`}
              >
                Add a prize
              </GoOn>
            ) : (
              "None"
            ))}
        </span>
      ),
    },
    {
      header: "Actions",
      kind: "actions",
      cell: ({ id, number }) => (
        <>
          <GoOn
            to={`doors/${id}`}
            look="quiet"
            icon={Pencil}
            aria-label={`${canEdit ? "Edit" : "View"} door ${number}`}
          >
            {canEdit ? "Edit" : "View"}
          </GoOn>
          {canEdit && (
            <GoOn to={`doors/${id}/copy`} look="quiet" icon={Copy} aria-label={`Copy door ${number}`}>
              <span className="md:sr-only">Copy</span>
            </GoOn>
          )}
        </>
      ),
    },
  ];
  return <Table label="Doors" columns={columns} rows={doors} />;
}
