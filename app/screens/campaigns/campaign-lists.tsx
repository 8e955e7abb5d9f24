import { Link } from "@remix-run/react";
import { Archive, CirclePause, Plus, Radio } from "lucide-react";
import { Card } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { useQueryWith } from "~/ui/query";
import { Pagination } from "~/ui/table";
import { CampaignTable, type SortBy } from "./campaign-table";
import { FIRST_PAGES, type Lists } from "./list-controls";
import { RowActions } from "./row-actions";

const TABLES = {
  live: {
    title: "Live campaigns",
    icon: Radio,
    empty: "A campaign is live from when you publish it until its end date.",
  },
  inactive: {
    title: "Inactive campaigns",
    icon: CirclePause,
    empty: "Drafts and scheduled, paused and ended campaigns are listed here.",
  },
  archived: {
    title: "Archived campaigns",
    icon: Archive,
    empty:
      "Archive a draft or an ended campaign to put it out of the lists. It keeps its links, leads and figures.",
  },
};

export function CampaignLists({ tables, isFiltered, rights, query }: Lists) {
  const queryWith = useQueryWith();
  const sortBy: SortBy = (first) => {
    const column = first.replace("-", "");
    const order =
      query.sort === column ? "ascending" : query.sort === `-${column}` ? "descending" : undefined;
    const sort = order ? { ascending: `-${column}`, descending: column }[order] : first;
    return { to: queryWith({ ...FIRST_PAGES, sort }), order };
  };
  return tables.map(({ name, rows, page }) => {
    const { title, icon, empty } = TABLES[name];
    return (
      <Card key={name} id={name} title={title} flush>
        {rows.length > 0 ? (
          <CampaignTable
            label={title}
            rows={rows}
            sortBy={sortBy}
            canArchive={rights.canEdit}
            actions={(campaign) => <RowActions campaign={campaign} {...rights} />}
          />
        ) : (
          <EmptyState
            icon={icon}
            title={`No ${name} campaigns`}
            text={isFiltered ? "None of them matches the search." : empty}
          />
        )}
        <Pagination page={page} label={title} param={name} anchor={name} />
      </Card>
    );
  });
}

export function NewCampaignLink() {
  return (
    <Link
      to="/wizard"
      className="flex items-center gap-4 rounded-2xl border-2 border-stone-300 border-dashed p-5 transition-colors hover:border-accent-500 hover:bg-accent-50 sm:px-6"
    >
      <span className="grid size-11 shrink-0 place-items-center rounded-xl bg-accent-100 text-accent-700">
        <Plus aria-hidden />
      </span>
      <span className="text-sm text-stone-600">
        <b className="block text-lg text-stone-900">Want to run a new campaign?</b>
        Pick a game, add your brand and prizes, and publish.
      </span>
    </Link>
  );
}
