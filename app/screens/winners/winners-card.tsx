import { Link, useLocation } from "@remix-run/react";
import { AtSign, Ban, Check, Package, SearchX, TicketCheck, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { showsCode } from "~/domain/basics/handover";
import { isUsable } from "~/domain/prizes/awards/award-state";
import type { listWinners, Winner } from "~/domain/prizes/awards/list-winners.server";
import { useCampaign } from "~/screens/campaigns/use-campaign";
import { ButtonLink, PostButton } from "~/ui/button";
import { Card } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { LongWords } from "~/ui/long-words";
import { CardSearch } from "~/ui/query";
import { type Column, Pagination, Table } from "~/ui/table";
import { WinnerStatus } from "./winner-status";

const COLUMNS: Column<Winner>[] = [
  {
    header: "Winner",
    kind: "main",
    cell: ({ name, email }) => (
      <div className="wrap-anywhere md:min-w-40">
        <p className="font-semibold text-stone-900">{name}</p>
        {email && <p className="text-sm text-stone-600">{email}</p>}
      </div>
    ),
  },
  {
    header: "Prize",

    cell: ({ prize, code, codePin }) => (
      <>
        <p className="font-semibold text-stone-900 md:min-w-28">
          <LongWords text={prize} />
        </p>
        {code && <code className="text-sm text-stone-600">{code}</code>}
        {codePin && <code className="block text-sm text-stone-600">PIN {codePin}</code>}
      </>
    ),
  },
  {
    header: "Won",
    cell: ({ id, drawRank, isByScore, wonAt }) => (
      <>
        <p>{drawRank ? `${isByScore ? "Best scores" : "Draw"}, rank ${drawRank}` : "In the game"}</p>
        <p className="whitespace-nowrap text-sm text-stone-600">{wonAt}</p>
        <p className="text-sm text-stone-600">Award {id}</p>
      </>
    ),
  },
  { header: "Status", cell: (winner) => <WinnerStatus winner={winner} /> },
];

const ACTIONS: Column<Winner> = {
  header: "Actions",
  kind: "actions",
  cell: (winner) => (
    <div className="flex flex-wrap gap-1 md:justify-end">
      <Actions winner={winner} />
    </div>
  ),
};

type Props = {
  winners: ReturnType<typeof listWinners>;
  search: string;
  waitingOnly: boolean;
  parcelsOnly: boolean;
  /** Controls beside the heading, such as an export. */
  actions?: ReactNode;
};

export function WinnersCard({
  winners: { page, rows, waiting, seesPersonalData },
  search,
  waitingOnly,
  parcelsOnly,
  actions,
}: Props) {
  const { canEdit } = useCampaign();
  const hint = seesPersonalData ? "Name, e-mail or code" : "Whole code";
  const which = parcelsOnly
    ? "Those who wait for a parcel"
    : waitingOnly
      ? "Those who wait for approval"
      : "Every prize that was won";
  return (
    <Card title="Winners" description={`${which}, newest first.`} actions={actions} flush>
      {(rows.length > 0 || search) && (
        <CardSearch label="Find winners" hint={hint} name="search" value={search} resets={["page", "show"]} />
      )}
      {waiting > 0 && <Waiting count={waiting} isFiltered={waitingOnly} />}
      {rows.length > 0 ? (
        <Table label="Winners" keepsWords columns={canEdit ? [...COLUMNS, ACTIONS] : COLUMNS} rows={rows} />
      ) : search || waitingOnly || parcelsOnly ? (
        <EmptyState
          icon={SearchX}
          title="Nobody found"
          text={
            search
              ? "No winner matches this search."
              : `No winner is waiting for ${waitingOnly ? "approval" : "a parcel"}.`
          }
        >
          <ButtonLink to="." small>
            Show all winners
          </ButtonLink>
        </EmptyState>
      ) : (
        <EmptyState
          icon={Trophy}
          title="No winners yet"
          text="Winners appear here with their prize, their code and its status."
        />
      )}
      <Pagination page={page} label="winners" />
    </Card>
  );
}

function Waiting({ count, isFiltered }: { count: number; isFiltered: boolean }) {
  return (
    <div className="flex flex-wrap items-center justify-between gap-3 border-amber-200 border-t bg-amber-50 px-5 py-3 text-amber-950 text-sm sm:px-6">
      <p>
        <b>{count === 1 ? "1 winner waits" : `${count.toLocaleString("en")} winners wait`} for approval.</b>{" "}
        No mail goes out before it.{" "}
        <Link to={isFiltered ? "." : "?show=waiting"} preventScrollReset className="font-semibold underline">
          {isFiltered ? "Show all winners" : "Show only these"}
        </Link>
      </p>
      {useCampaign().canEdit && count > 1 && (
        <PostButton intent="approve-waiting" look="secondary" small icon={Check}>
          {count > 100 ? "Approve the first 100" : "Approve all"}
        </PostButton>
      )}
    </div>
  );
}

function Actions({ winner: { id, state, handover, canEnd, email } }: { winner: Winner }) {
  const { search } = useLocation();
  return (
    <>
      {state === "unapproved" && (
        <PostButton intent={`approve:${id}`} small icon={Check} className="max-md:ml-3">
          Approve
        </PostButton>
      )}
      {handover === "post" && email && (state === "ready" || state === "redeemed") && (
        <ButtonLink to={`${id}/send${search}`} preventScrollReset look="quiet" small icon={Package}>
          {state === "ready" ? "Send" : "Parcel"}
        </ButtonLink>
      )}
      {isUsable(state) && showsCode(handover) && (
        <ButtonLink to={`${id}/redeem${search}`} preventScrollReset look="quiet" small icon={TicketCheck}>
          Redeem
        </ButtonLink>
      )}
      {canEnd && email && (
        <ButtonLink to={`${id}/address${search}`} preventScrollReset look="quiet" small icon={AtSign}>
          E-mail
        </ButtonLink>
      )}
      {canEnd && (
        <ButtonLink to={`${id}/revoke${search}`} preventScrollReset look="quiet" small icon={Ban}>
          Revoke
        </ButtonLink>
      )}
    </>
  );
}
