import { Link } from "@remix-run/react";
import { SearchX, Trophy, UsersRound } from "lucide-react";
import type { listLeads } from "~/domain/leads/list-leads.server";
import { Button } from "~/ui/button";
import { Card } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { LongWords } from "~/ui/long-words";
import { QueryForm, QueryProblems, QuerySearch, QuerySelect, useQueryWith } from "~/ui/query";
import { type Column, Pagination, Table } from "~/ui/table";
import { ExportMenu } from "../sheets/export-menu";

type Leads = ReturnType<typeof listLeads>;
type Lead = Leads["rows"][number];
type LeadColumn = Column<Lead> & { id: string };

const FIRST: LeadColumn[] = [
  {
    id: "name",
    header: "Name",
    kind: "main",
    cell: (lead) =>
      lead.name ? (
        <span className="font-semibold text-stone-900">{lead.name}</span>
      ) : (
        <span className="text-stone-500">No name</span>
      ),
  },
  { id: "email", header: "Email", cell: (lead) => lead.email },
];

const LAST: LeadColumn[] = [
  { id: "marketing", header: "Marketing", cell: (lead) => (lead.marketing ? "Yes" : "No") },
  {
    id: "prize",
    header: "Prize",
    cell: ({ awards }) =>
      awards.length === 0 ? (
        <span className="text-stone-500">None</span>
      ) : (
        awards.map(({ id, prize, code, codePin }) => (
          <p key={id} className="font-semibold text-stone-900">
            <Trophy aria-hidden size={15} className="-mt-0.5 mr-1.5 inline text-accent-600" />
            <LongWords text={prize} />
            {code && (
              <code className="block whitespace-nowrap font-normal text-sm text-stone-600">{code}</code>
            )}
            {codePin && <code className="block font-normal text-sm text-stone-600">PIN {codePin}</code>}
          </p>
        ))
      ),
  },
  { id: "source", header: "Source", width: "xl:w-36", cell: (lead) => lead.source },
  {
    id: "entered",
    header: "Entered",
    cell: (lead) => <span className="whitespace-nowrap">{lead.enteredAt}</span>,
  },
];

const ORDERS = [
  { value: "asc", label: "Ascending" },
  { value: "desc", label: "Descending" },
];

const FILTER =
  "rounded-md px-3 py-1.5 aria-[current=true]:bg-white aria-[current=true]:text-stone-900 aria-[current=true]:shadow-sm";

export function LeadsCard({ campaignId, leads }: { campaignId: string; leads: Leads }) {
  const { page, rows, sort, order, search, winnersOnly } = leads;
  const queryWith = useQueryWith();
  const firstPageWith = (changes: Record<string, string | undefined>) =>
    queryWith({ ...changes, page: undefined }, "leads");
  const own = leads.columns.map((column, i): LeadColumn => ({ ...column, cell: (lead) => lead.cells[i] }));
  const columns = [...FIRST, ...own, ...LAST].map((column): LeadColumn => {
    const isSorted = column.id === sort;
    const to = firstPageWith({ sort: column.id, order: isSorted && order === "asc" ? "desc" : "asc" });
    return {
      ...column,
      sort: { to, order: isSorted ? (order === "asc" ? "ascending" : "descending") : undefined },
    };
  });
  const actions = (
    <>
      <ExportMenu
        campaignId={campaignId}
        what="leads"
        optIns={leads.optIns}
        narrowed={
          search || winnersOnly
            ? { query: { q: search, show: winnersOnly ? "winners" : "" }, total: page.total }
            : undefined
        }
      />
      <div className="flex rounded-lg bg-stone-100 p-0.5 font-semibold text-sm text-stone-600">
        <Link
          to={firstPageWith({ show: undefined })}
          preventScrollReset
          aria-current={!winnersOnly}
          className={FILTER}
        >
          All
        </Link>
        <Link
          to={firstPageWith({ show: "winners" })}
          preventScrollReset
          aria-current={winnersOnly}
          className={FILTER}
        >
          Winners
        </Link>
      </div>
    </>
  );
  return (
    <Card id="leads" title="Leads" actions={actions} flush>
      <div className="space-y-3 px-5 pt-0.5 pb-4 empty:hidden sm:px-6">
        {(rows.length > 0 || search) && (
          <QueryForm label="Find leads" owns={["q", "sort", "order", "page"]} anchor="leads">
            <QuerySearch label="Search leads" value={search} />
            <Button type="submit" small>
              Search
            </Button>
            <div className="flex w-full gap-2 md:hidden">
              <QuerySelect
                label="Sort by"
                name="sort"
                value={sort}
                options={columns.map(({ id, header }) => ({ value: id, label: header }))}
              />
              <QuerySelect label="Order" name="order" value={order} options={ORDERS} />
            </div>
          </QueryForm>
        )}
        <QueryProblems problems={leads.problems} />
      </div>
      {rows.length > 0 ? (
        <Table label="Leads" keepsWords columns={columns} rows={rows} />
      ) : search ? (
        <EmptyState
          icon={SearchX}
          title="No lead matches"
          text="Try a part of a name, an address or anything else that the table shows."
        />
      ) : winnersOnly ? (
        <EmptyState
          icon={Trophy}
          title="No winners yet"
          text="Winners appear here with their prize and their code."
        />
      ) : (
        <EmptyState
          icon={UsersRound}
          title="No leads yet"
          text="Share the link or the QR code. Everyone who enters appears here."
        />
      )}
      <Pagination page={page} label="leads" anchor="leads" />
    </Card>
  );
}
