import { useLocation } from "@remix-run/react";
import { AtSign, Eye, Inbox, RotateCw, SearchX } from "lucide-react";
import type { listDeliveryLog } from "~/domain/mail/delivery-log.server";
import { useCampaign } from "~/screens/campaigns/use-campaign";
import { Badge } from "~/ui/badge";
import { ButtonLink, PostButton } from "~/ui/button";
import { Card } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { LongWords } from "~/ui/long-words";
import { type Column, Pagination, Table } from "~/ui/table";
import { isFiltered, LogFilterForm, SendWaiting } from "../log-controls";

type DeliveryLog = ReturnType<typeof listDeliveryLog>;
type Row = DeliveryLog["rows"][number];

const KINDS = {
  "winner-mail": "Winner e-mail",
  "address-reminder-mail": "Reminder of the address",
  "parcel-mail": "Parcel sent",
  "new-winner-mail": "New winner",
  "sold-out-mail": "Sold out",
  "sponsor-mail": "New winner",
  "confirm-mail": "Confirmation",
  "resume-mail": "Link to an unfinished game",
  "link-mail": "Personal link",
  "reminder-mail": "Reminder",
};

const STATES = {
  waiting: <Badge tone="waiting">Waiting</Badge>,
  done: <Badge tone="good">Sent</Badge>,
  skipped: <Badge>Not sent</Badge>,
  failed: <Badge tone="bad">Failed</Badge>,
};

export function DeliveryLogCard({
  deliveryLog: { page, rows, filter, heldUp },
}: {
  deliveryLog: DeliveryLog;
}) {
  const { campaign, canMail, canEdit } = useCampaign();
  const { search } = useLocation();
  const reasonOf = ({ state, error }: Row): string | null => {
    if (state === "skipped") return "It no longer applied, or its address is sample data.";
    return state === "waiting" && !canMail ? "There is no sender, and SMTP_URL is not set." : error;
  };
  const columns: Column<Row>[] = [
    {
      header: "To",
      kind: "main",
      cell: (mail) => (
        <>
          <p className="font-semibold text-stone-900">{mail.to}</p>
          {mail.person && (
            <p className="text-sm text-stone-600">
              {mail.to.includes("@") ? mail.person : `About ${mail.person}`}
            </p>
          )}
        </>
      ),
    },
    {
      header: "Mail",

      cell: (mail) => <LongWords text={[KINDS[mail.kind], mail.prize].filter(Boolean).join(": ")} />,
    },
    {
      header: "State",
      cell: (mail) => (
        <>
          {STATES[mail.state]}
          {reasonOf(mail) && <p className="mt-1 text-sm text-stone-600">{reasonOf(mail)}</p>}
        </>
      ),
    },
    { header: "Date", cell: (mail) => <span className="whitespace-nowrap">{mail.at}</span> },
    {
      header: "Actions",
      kind: "actions",
      cell: (mail) =>
        mail.canPreview && (
          <>
            <ButtonLink to={`outbox/${mail.id}${search}`} preventScrollReset look="quiet" small icon={Eye}>
              Preview
            </ButtonLink>
            {canMail && canEdit && !mail.isSpent && (mail.state !== "waiting" || mail.error) && (
              <PostButton
                action={`outbox/${mail.id}${search}`}
                intent="resend"
                look="quiet"
                small
                icon={RotateCw}
              >
                Resend
              </PostButton>
            )}
            {canEdit && mail.awardId && mail.state === "failed" && (
              <ButtonLink
                to={`/campaigns/${campaign.id}/winners/${mail.awardId}/address`}
                look="quiet"
                small
                icon={AtSign}
              >
                Address
              </ButtonLink>
            )}
          </>
        ),
    },
  ];
  return (
    <Card id="log" title="Delivery log" description="This campaign's mail, newest first." flush>
      {(rows.length > 0 || isFiltered(filter)) && (
        <div className="space-y-3 px-5 pb-4 sm:px-6">
          <LogFilterForm filter={filter} done="Sent" anchor="log" />
          {canMail && canEdit && <SendWaiting count={heldUp} />}
        </div>
      )}
      {rows.length > 0 ? (
        <Table label="Delivery log" keepsWords columns={columns} rows={rows} />
      ) : isFiltered(filter) ? (
        <EmptyState
          icon={SearchX}
          title="No mail matches"
          text="Try another state, or a part of a name or an address."
        />
      ) : (
        <EmptyState
          icon={Inbox}
          title="No mail yet"
          text="Each of this campaign's e-mails appears here, with whether it has been sent."
        />
      )}
      <Pagination page={page} label="the delivery log" anchor="log" />
    </Card>
  );
}
