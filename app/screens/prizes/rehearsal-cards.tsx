import type { SerializeFrom } from "@remix-run/node";
import { Form } from "@remix-run/react";
import { ArrowLeft } from "lucide-react";
import { ButtonLink, SubmitButton } from "~/ui/button";
import { Card } from "~/ui/card";
import { MAX_LINES, PercentChart } from "~/ui/charts/percent-chart";
import { FieldError, FieldLabel } from "~/ui/field-label";
import { Notice } from "~/ui/notice";
import { type Column, Table } from "~/ui/table";
import { useCampaign } from "../campaigns/use-campaign";
import type { loadRehearsal, RehearsalRow, RehearsedDoor } from "./rehearsal.server";

const COLUMNS: Column<RehearsalRow>[] = [
  { header: "Prize", kind: "main", cell: (row) => <b className="text-stone-900">{row.name}</b> },
  { header: "Won on the spot", cell: (row) => row.onTheSpot.toLocaleString("en") },
  { header: "Won by draw or score", cell: (row) => row.inDraw.toLocaleString("en") },
  {
    header: "Sold out on",
    cell: (row) => row.soldOutOn ?? (row.left === 0 ? "Its closing date" : "Not sold out"),
  },
  { header: "Left", cell: (row) => row.left?.toLocaleString("en") ?? "Unlimited" },
];

const figure = (header: string, name: Exclude<keyof RehearsedDoor, "id">): Column<RehearsedDoor> => ({
  header,
  cell: (door) => door[name].toLocaleString("en"),
});

const DOOR_COLUMNS: Column<RehearsedDoor>[] = [
  { header: "Door", kind: "main", cell: ({ number }) => <b className="text-stone-900">Door {number}</b> },
  figure("Opened", "opened"),
  figure("Came back", "cameBack"),
  figure("Won on the spot", "onTheSpot"),
  figure("Won by draw or score", "inDraw"),
  figure("Left of its own prizes", "left"),
];

/** The shares on offer, in per cent. */
export const REGULARS = [0, 10, 25, 50, 75, 90];

export function RehearsalCards({
  entries,
  regulars,
  error,
  result,
}: SerializeFrom<typeof loadRehearsal> & { entries: string; regulars: number }) {
  const { hasDoors } = useCampaign().campaign;
  const lines = result?.rows.filter((row) => row.percents.length > 0).slice(0, MAX_LINES) ?? [];
  const back = (
    <ButtonLink to="../prizes" icon={ArrowLeft} small>
      Back to the prizes
    </ButtonLink>
  );
  return (
    <>
      <Card
        title="Rehearsal"
        description="One run of the real award rules, from full stock, with entries spread evenly. Real luck will differ a little."
        actions={back}
      >
        <Form preventScrollReset>
          {hasDoors && (
            <label className="mb-5 block max-w-sm">
              <FieldLabel label="Of each door’s players, how many come every day?" />
              <select name="regulars" defaultValue={regulars} className="control h-11">
                {REGULARS.map((share) => (
                  <option key={share} value={share}>{`${share}%, and the others come once`}</option>
                ))}
              </select>
            </label>
          )}
          <label htmlFor="entries">
            <FieldLabel
              label={`How many entries do you expect${hasDoors ? ", at all doors together" : ""}?`}
            />
          </label>
          <div className="flex max-w-sm gap-2">
            <input
              id="entries"
              name="entries"
              defaultValue={entries}
              inputMode="numeric"
              aria-invalid={error !== null}
              className="control"
            />
            <SubmitButton>Rehearse</SubmitButton>
          </div>
          {error && <FieldError>{error}</FieldError>}
        </Form>
        {result?.warnings.slice(0, 10).map((warning) => (
          <Notice key={warning} tone="warning">
            {warning}
          </Notice>
        ))}
        {result?.warnings.length === 0 && (
          <Notice tone="success">
            With this many entries, nothing runs out early and nothing is left over.
          </Notice>
        )}
      </Card>
      {result && lines.length > 0 && (
        <Card title="Stock left over time">
          <PercentChart
            label="Stock left over time. The table below has the figures."
            lines={lines}
            xLabels={result.days}
          />
        </Card>
      )}
      {result && hasDoors && (
        <Card title="Door by door" flush>
          <Table label="Each door" columns={DOOR_COLUMNS} rows={result.doors} />
        </Card>
      )}
      {result && (
        <Card title="Winners" flush>
          <Table label="Winners for each prize" columns={COLUMNS} rows={result.rows} />
        </Card>
      )}
    </>
  );
}
