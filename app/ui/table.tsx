import { Link } from "@remix-run/react";
import { clsx } from "clsx";
import { ArrowDown, ArrowUp, ChevronLeft, ChevronRight, ChevronsUpDown } from "lucide-react";
import type { ReactNode } from "react";
import type { Page } from "~/domain/basics/paging";
import { useQueryWith } from "./query";

export type Column<Row> = {
  header: string;
  cell(row: Row): ReactNode;
  /** `main` names the row, and `actions` has no visible header. */
  kind?: "main" | "actions";
  /** A class for the column's width, so that tables on one page line up. */
  width?: string;
  /** Makes the header a link that sorts by this column. */
  sort?: { to: string; order?: "ascending" | "descending" };
};

type Props<Row> = {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  /** For any number of columns: the table scrolls sideways before it breaks a word. */
  keepsWords?: boolean;
};

/** On a small screen each row becomes a block, with the headers beside their cells. */
export function Table<Row extends { id: string | number }>({ label, columns, rows, keepsWords }: Props<Row>) {
  // Headers can come from users, and so repeat.
  const keys = columns.map(({ header }, i) => `${i} ${header}`);
  return (
    <div className="relative overflow-x-auto">
      <table aria-label={label} className="w-full text-left max-md:block">
        <thead className="bg-stone-50 text-sm text-stone-600 max-md:sr-only">
          <tr className="border-line border-t">
            {columns.map(({ header, kind, width, sort }, i) => (
              <th
                key={keys[i]}
                scope="col"
                aria-sort={sort?.order}
                className={clsx("px-3 py-2.5 font-semibold first:pl-6 last:pr-6", width)}
              >
                <span className={clsx(kind === "actions" && "sr-only", sort && "md:hidden")}>{header}</span>
                {sort && <SortLink header={header} {...sort} />}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="max-md:block">
          {rows.map((row) => (
            <tr
              key={row.id}
              className="border-line border-t max-md:block max-md:space-y-1.5 max-md:px-5 max-md:py-4"
            >
              {columns.map(({ header, cell, kind }, i) => (
                <td
                  key={keys[i]}
                  data-header={kind ? undefined : header}
                  className={clsx(
                    "wrap-anywhere max-md:flex md:min-w-24 md:px-3 md:py-3.5 md:last:pr-6 md:first:pl-6",
                    !kind &&
                      "gap-4 before:max-w-1/2 before:shrink-0 before:text-left before:text-sm before:text-stone-600 max-md:items-baseline max-md:justify-between max-md:text-right max-md:before:content-[attr(data-header)]",
                  )}
                >
                  <div
                    className={clsx(
                      "min-w-0",
                      keepsWords && kind !== "actions" && "md:wrap-break-word md:max-w-80",
                      kind === "main" && "max-md:mb-1",
                      kind === "actions" &&
                        "flex gap-1 whitespace-nowrap max-md:-ml-3 max-md:flex-wrap md:justify-end",
                    )}
                  >
                    {cell(row)}
                  </div>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function SortLink({ header, to, order }: { header: string } & NonNullable<Column<never>["sort"]>) {
  const Icon = order === "ascending" ? ArrowUp : order === "descending" ? ArrowDown : ChevronsUpDown;
  return (
    <Link
      to={to}
      preventScrollReset
      className={clsx(
        "inline-flex min-h-6 items-center gap-1 hover:text-stone-900 max-md:hidden",
        order && "text-stone-900",
      )}
    >
      {header}
      <Icon aria-hidden size={14} className={clsx("shrink-0", !order && "text-stone-400")} />
    </Link>
  );
}

const PAGE_RANGE = 5;

type PaginationProps = { page: Page; label: string; param?: string; anchor?: string };

/** The page's number lives in the query string, under `param`. Without scripts, the next page opens at `anchor`. */
export function Pagination({ page, label, param = "page", anchor }: PaginationProps) {
  const queryWith = useQueryWith();
  if (page.last === 1) return null;
  const first = Math.max(1, Math.min(page.number - 2, page.last - PAGE_RANGE + 1));
  const numbers = Array.from({ length: Math.min(PAGE_RANGE, page.last) }, (_, i) => first + i);
  const link = (number: number, name: string, content: ReactNode) => (
    <Link
      key={name}
      to={queryWith({ [param]: String(number) }, anchor)}
      preventScrollReset
      aria-label={name}
      aria-current={number === page.number ? "page" : undefined}
      className="grid h-9 min-w-9 place-items-center rounded-lg px-1.5 font-semibold hover:bg-stone-100 aria-[current=page]:bg-stone-900 aria-[current=page]:text-white"
    >
      {content}
    </Link>
  );
  return (
    <nav
      aria-label={`Pages of ${label}`}
      className="flex flex-wrap items-center justify-between gap-2 border-line border-t px-5 py-3 text-sm sm:px-6"
    >
      <p className="text-stone-600">
        {page.offset + 1}–{Math.min(page.offset + page.size, page.total)} of {page.total.toLocaleString("en")}
      </p>
      <div className="flex gap-0.5">
        {page.number > 1 && link(page.number - 1, "Previous page", <ChevronLeft aria-hidden size={18} />)}
        {numbers.map((number) => link(number, `Page ${number}`, number))}
        {page.number < page.last &&
          link(page.number + 1, "Next page", <ChevronRight aria-hidden size={18} />)}
      </div>
    </nav>
  );
}
