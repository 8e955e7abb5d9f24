import { Form } from "@remix-run/react";
import { Badge } from "~/ui/badge";
import { PostButton, SubmitButton } from "~/ui/button";
import { Card } from "~/ui/card";
import { PostFields } from "~/ui/post-fields";
import { type Column, Table } from "~/ui/table";
import type { SecurityPage } from "./security-page.server";

type Sessions = SecurityPage["sessions"];

const COLUMNS: Column<Sessions["rows"][number]>[] = [
  {
    header: "Device",
    kind: "main",
    cell: ({ device, isCurrent }) => (
      <span className="flex flex-wrap items-center gap-x-2 font-semibold text-stone-900">
        {device} {isCurrent && <Badge tone="good">This one</Badge>}
      </span>
    ),
  },
  { header: "Logged in", cell: ({ startedAt }) => startedAt },
  {
    header: "Last used",
    cell: ({ isCurrent, lastUsedAt }) => (isCurrent ? "Now" : (lastUsedAt ?? "Not known")),
  },
  {
    header: "Actions",
    kind: "actions",
    cell: ({ id, device, startedAt, isCurrent }) =>
      !isCurrent && (
        <Form method="post" preventScrollReset>
          <PostFields />
          <input type="hidden" name="intent" value="end-session" />
          <input type="hidden" name="session" value={id} />
          <SubmitButton look="quiet" small aria-label={`End session: ${device}, from ${startedAt}`}>
            End session
          </SubmitButton>
        </Form>
      ),
  },
];

export function SessionsCard({ rows, total }: Sessions) {
  const more = total > rows.length ? ` These are ${rows.length} of ${total}.` : "";
  return (
    <Card
      id="sessions"
      title="Sessions"
      description={`A login lasts 30 days. Its use is noted once an hour.${more}`}
      flush
      actions={
        total > 1 && (
          <PostButton intent="end-sessions" look="secondary" small>
            Log out everywhere else
          </PostButton>
        )
      }
    >
      <Table label="Sessions" columns={COLUMNS} rows={rows} />
    </Card>
  );
}
