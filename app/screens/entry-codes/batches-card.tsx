import type { SerializeFrom } from "@remix-run/node";
import { useLocation, useRevalidator } from "@remix-run/react";
import { Download, Sparkles, Ticket, Upload } from "lucide-react";
import { useEffect } from "react";
import { LocalLinkNotice } from "~/screens/campaigns/share-link";
import { useCampaign } from "~/screens/campaigns/use-campaign";
import { Badge } from "~/ui/badge";
import { ButtonAnchor, ButtonLink, PostButton } from "~/ui/button";
import { Card } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { Notice } from "~/ui/notice";
import { type Column, Table } from "~/ui/table";
import type { describeEntryCodes } from "./entry-codes.server";

type Props = Pick<SerializeFrom<typeof describeEntryCodes>, "batches" | "warning">;
type Batch = Props["batches"][number];

const LOOK_AGAIN_MS = 1500;
const FORMATS = { "csv-import": "CSV", xlsx: "Excel" };

const COLUMNS: Column<Batch>[] = [
  {
    header: "Batch",
    kind: "main",
    cell: ({ name, origin, madeAt }) => (
      <>
        <b className="block text-stone-900">{name}</b>
        <span className="text-sm text-stone-600">
          {origin === "generated" ? "Generated" : "Imported"} {madeAt}
        </span>
      </>
    ),
  },
  { header: "Codes", cell: ({ size }) => size.toLocaleString("en") },
  { header: "Used", cell: ({ spent }) => spent.toLocaleString("en") },
  { header: "State", cell: (batch) => <State {...batch} /> },
  { header: "Actions", kind: "actions", cell: (batch) => <Actions {...batch} /> },
];

export function BatchesCard({ batches, warning }: Props) {
  const { canEdit, linksAreLocal } = useCampaign();
  const isFilling = batches.some(({ state }) => state === "filling");
  const isUncovered = useLocation().pathname.endsWith("/codes");
  const { revalidate, state } = useRevalidator();
  useEffect(() => {
    if (!isFilling || !isUncovered || state !== "idle") return;
    const timer = setTimeout(revalidate, LOOK_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [isFilling, isUncovered, state, revalidate]);

  return (
    <Card
      id="codes"
      title="Codes"
      description="A download has each code and the link for its QR code, for the printer."
      flush
      actions={
        canEdit && (
          <>
            <ButtonLink to="import" icon={Upload} small preventScrollReset>
              Import
            </ButtonLink>
            <ButtonLink to="generate" look="primary" icon={Sparkles} small preventScrollReset>
              Generate codes
            </ButtonLink>
          </>
        )
      }
    >
      <div className="space-y-3 px-5 pb-4 empty:hidden sm:px-6">
        {warning && <Notice tone="warning">{warning}</Notice>}
        {linksAreLocal && batches.length > 0 && <LocalLinkNotice />}
        {isFilling && (
          <Notice>
            You can leave this page while codes are being written.
            <noscript> Reload it to see how far they are.</noscript>
          </Notice>
        )}
      </div>
      {batches.length > 0 ? (
        <Table label="Batches of codes" columns={COLUMNS} rows={batches} />
      ) : (
        <EmptyState
          icon={Ticket}
          title="No codes yet"
          text="Generate up to a million at a time, or import your client's own."
        />
      )}
    </Card>
  );
}

function State({ state, filled, size }: Batch) {
  if (state === "filling") return <Badge tone="waiting">{Math.floor((100 * filled) / size)}% written</Badge>;
  if (filled < size) return <Badge tone="bad">Broke off: import it again</Badge>;
  return state === "ready" ? <Badge tone="good">Ready</Badge> : <Badge>Withdrawn</Badge>;
}

function Actions({ id, name, state, filled, size }: Batch) {
  const { campaign, canEdit } = useCampaign();
  if (!canEdit || filled < size || size === 0) return null;
  if (state === "withdrawn")
    return (
      <PostButton intent={`restore:${id}`} look="quiet" small>
        Restore<span className="sr-only"> {name}</span>
      </PostButton>
    );
  return (
    <>
      {Object.entries(FORMATS).map(([format, label]) => (
        <ButtonAnchor
          key={format}
          href={`/campaigns/${campaign.id}/entry-codes/${id}?format=${format}`}
          data-stays
          look="quiet"
          icon={Download}
          small
        >
          {label}
          <span className="sr-only"> of {name}</span>
        </ButtonAnchor>
      ))}
      <ButtonLink to={`${id}/withdraw`} look="quiet" small preventScrollReset>
        Withdraw<span className="sr-only"> {name}</span>
      </ButtonLink>
    </>
  );
}
