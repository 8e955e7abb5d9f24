import { Link2, Mail, Pencil, Trash2 } from "lucide-react";
import type { Team } from "~/domain/companies/team/list-team.server";
import { Badge } from "~/ui/badge";
import { ButtonAnchor, ButtonLink } from "~/ui/button";
import { Avatar } from "~/ui/picture";
import { type Column, Table } from "~/ui/table";

type Row = Team["members"][number] | Team["invited"][number];

const nameOf = ({ firstName, lastName }: Row): string => `${firstName} ${lastName}`;

const COLUMNS: Column<Row>[] = [
  {
    header: "User",
    kind: "main",
    cell: (row) => (
      <div className="flex items-center gap-3">
        <Avatar picture={row.picture} name={nameOf(row)} />
        <div className="min-w-0">
          <p className="flex flex-wrap items-center gap-x-2 font-bold text-stone-900">
            {nameOf(row)}
            {"isYou" in row && row.isYou && <span className="font-normal text-sm text-stone-600">(you)</span>}
            {"hasFactor" in row && row.hasFactor && <Badge tone="good">Two-factor</Badge>}
            {"hasExpired" in row && <InvitationBadge {...row} />}
          </p>
          <p className="text-sm text-stone-600">{row.email}</p>
        </div>
      </div>
    ),
  },
  { header: "Role", cell: ({ role }) => <span className="whitespace-nowrap">{role}</span> },
  { header: "Group", cell: ({ group }) => group },
  { header: "Actions", kind: "actions", cell: (row) => <Actions row={row} /> },
];

function InvitationBadge({ hasExpired, mail }: Team["invited"][number]) {
  if (hasExpired) return <Badge tone="bad">Invitation expired</Badge>;
  if (mail === "failed") return <Badge tone="bad">Invitation not delivered</Badge>;
  return <Badge tone="waiting">{mail === "delayed" ? "Invitation delayed" : "Invited"}</Badge>;
}

function Actions({ row }: { row: Row }) {
  const name = nameOf(row);
  const quiet = { look: "quiet", small: true } as const;
  const link = { ...quiet, preventScrollReset: true };
  if ("hasExpired" in row) {
    return (
      row.canManage && (
        <ButtonLink {...link} to={`invitations/${row.id}`} icon={Link2} aria-label={`Invitation for ${name}`}>
          Invitation
        </ButtonLink>
      )
    );
  }
  return (
    <>
      {row.canManage && (
        <ButtonLink {...link} to={`members/${row.id}`} icon={Pencil} aria-label={`Edit ${name}`}>
          Edit
        </ButtonLink>
      )}
      {!row.isYou && (
        <ButtonAnchor
          {...quiet}
          href={`mailto:${encodeURIComponent(row.email).replace("%40", "@")}`}
          icon={Mail}
          aria-label={`Contact ${name}`}
        >
          Contact
        </ButtonAnchor>
      )}
      {row.canManage && (
        <ButtonLink {...link} to={`members/${row.id}/remove`} icon={Trash2} aria-label={`Delete ${name}`}>
          Delete
        </ButtonLink>
      )}
    </>
  );
}

export function MemberTable({ members, invited }: Pick<Team, "members" | "invited">) {
  return <Table<Row> label="Members" columns={COLUMNS} rows={[...members, ...invited]} />;
}
