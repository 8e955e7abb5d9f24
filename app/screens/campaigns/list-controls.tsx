import type { SerializeFrom } from "@remix-run/node";
import { Link } from "@remix-run/react";
import { ChevronDown } from "lucide-react";
import { Button } from "~/ui/button";
import { QueryForm, QuerySearch, QuerySelect, useQueryWith } from "~/ui/query";
import type { loadLists } from "./campaign-lists.server";

export type Lists = SerializeFrom<typeof loadLists>;

/** Whatever changes what is listed starts again on the first page. */
export const FIRST_PAGES = { live: undefined, inactive: undefined, archived: undefined, page: undefined };

export function ListViews({ query, archived }: Lists) {
  const queryWith = useQueryWith();
  const views = {
    tables: "Lists",
    timeline: "Timeline",
    archive: archived > 0 ? `Archive (${archived})` : "Archive",
  };
  return (
    <nav aria-label="Views" className="flex gap-1 border-line border-b print:hidden">
      {Object.entries(views).map(([view, label]) => (
        <Link
          key={view}
          to={queryWith({ ...FIRST_PAGES, view: view === "tables" ? undefined : view })}
          aria-current={view === query.view ? "page" : undefined}
          className="-mb-px border-transparent border-b-2 px-3 py-2.5 font-semibold text-stone-600 hover:text-stone-900 aria-[current=page]:border-accent-500 aria-[current=page]:text-stone-900"
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}

/** On a phone, all but the search is folded away until it is used. */
export function ListFilters({ query, client, options }: Lists) {
  const hasRows = query.view !== "timeline";
  const owns = [
    "q",
    "client",
    "status",
    "game",
    ...(hasRows ? ["sort", "size"] : []),
    ...Object.keys(FIRST_PAGES),
  ];
  const select = (name: keyof Lists["options"], label: string) => (
    <QuerySelect label={label} name={name} value={query[name]} options={options[name]} />
  );
  return (
    <QueryForm label="Find campaigns" owns={owns}>
      <QuerySearch label="Search by name or client" value={query.search} />
      <Button type="submit" small className="sm:order-last">
        Search
      </Button>
      <details
        open={Boolean(client.clientId || query.status || query.game)}
        className="peer group basis-full sm:hidden"
      >
        <summary className="flex min-h-9 items-center gap-1 font-semibold text-sm text-stone-700">
          Filter and sort
          <ChevronDown aria-hidden size={16} className="group-open:rotate-180" />
        </summary>
      </details>
      <div className="hidden peer-open:contents sm:contents">
        {client.options.length > 0 && (
          <QuerySelect label="Client" name="client" value={client.clientId} options={client.options} />
        )}
        {select("status", "Status")}
        {select("game", "Game")}
        {hasRows && select("sort", "Sort by")}
        {hasRows && select("size", "Per page")}
        <noscript className="basis-full sm:hidden">
          <Button type="submit" small>
            Apply
          </Button>
        </noscript>
      </div>
    </QueryForm>
  );
}
