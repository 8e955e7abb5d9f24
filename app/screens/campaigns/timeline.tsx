import type { SerializeFrom } from "@remix-run/node";
import { Link } from "@remix-run/react";
import { clsx } from "clsx";
import { CalendarDays, ChevronLeft, ChevronRight } from "lucide-react";
import type { Status } from "~/domain/campaigns/status";
import { ButtonLink } from "~/ui/button";
import { Card } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { useQueryWith } from "~/ui/query";
import { Pagination } from "~/ui/table";
import type { Timeline } from "./timeline.server";

type Drawn = SerializeFrom<Timeline>;

const BARS: Record<Status, string> = {
  active: "bg-emerald-600",
  scheduled: "bg-amber-400",
  paused:
    "bg-[repeating-linear-gradient(135deg,var(--color-amber-600)_0_3px,var(--color-amber-100)_3px_6px)]",
  draft: "border border-stone-500 border-dashed bg-white",
  ended: "bg-stone-300",
};

const ROW = "grid px-5 sm:px-6 md:grid-cols-[16rem_minmax(0,1fr)] md:gap-4";

export function TimelineCard({ timeline }: { timeline: Drawn }) {
  const { title, months, earlier, later, clients, page } = timeline;
  const queryWith = useQueryWith();
  const to = (from?: string) => ({
    to: queryWith({ from, page: undefined }),
    small: true,
    preventScrollReset: true,
  });
  const actions = (
    <>
      <ButtonLink {...to(earlier)} icon={ChevronLeft} aria-label="Earlier months" />
      <ButtonLink {...to()}>Today</ButtonLink>
      <ButtonLink {...to(later)} icon={ChevronRight} aria-label="Later months" />
    </>
  );
  return (
    <Card title={title} description={<Legend />} actions={actions} flush>
      {clients.length === 0 && (
        <EmptyState
          icon={CalendarDays}
          title="Nothing runs in these months"
          text="Try other months or filters."
        />
      )}
      {clients.map(({ id, name, bars }) => (
        <section key={id} className="border-line border-t pb-2">
          <div className={clsx(ROW, "mb-1 items-center bg-stone-50 py-1.5")}>
            <h3 className="truncate font-bold text-stone-900">{name ?? "Campaigns"}</h3>
            <div aria-hidden className="relative h-5 text-stone-600 text-xs leading-5">
              {months.map(({ name, left }) => (
                <span key={name} className="absolute pl-1.5" style={{ left: `${left}%` }}>
                  {name}
                </span>
              ))}
            </div>
          </div>
          <ul>
            {bars.map((bar) => (
              <Run key={bar.id} bar={bar} timeline={timeline} />
            ))}
          </ul>
        </section>
      ))}
      <Pagination page={page} label="the timeline" />
    </Card>
  );
}

function Run({ bar, timeline }: { bar: Drawn["clients"][number]["bars"][number]; timeline: Drawn }) {
  const { id, name, status, dates, left, right } = bar;
  return (
    <li>
      <Link to={`/campaigns/${id}`} className={clsx(ROW, "hover:bg-stone-50 max-md:py-1")}>
        <span className="min-w-0 items-baseline justify-between gap-3 max-md:flex md:py-1">
          <span className="block truncate font-semibold text-sm text-stone-900">{name}</span>
          <span className="block shrink-0 text-stone-600 text-xs">
            {dates}
            <span className="sr-only">, {status}</span>
          </span>
        </span>
        <span className="relative min-h-5">
          {timeline.months.map((month) => (
            <span
              key={month.name}
              className="absolute inset-y-0 w-px bg-line"
              style={{ left: `${month.left}%` }}
            />
          ))}
          <span
            className={clsx(
              "absolute inset-y-0 my-auto h-2.5 min-w-1.5 rounded-full md:h-4 print:[print-color-adjust:exact]",
              BARS[status],
              bar.startsEarlier && "rounded-l-none",
              bar.endsLater && "rounded-r-none",
            )}
            style={{ left: `${left}%`, right: `${100 - right}%` }}
          />
          {timeline.today !== null && (
            <span className="absolute inset-y-0 w-0.5 bg-accent-600" style={{ left: `${timeline.today}%` }} />
          )}
        </span>
      </Link>
    </li>
  );
}

function Legend() {
  return (
    <span
      aria-hidden
      className="mt-1 flex flex-wrap gap-x-3.5 gap-y-1 capitalize *:flex *:items-center *:gap-1.5"
    >
      {Object.entries(BARS).map(([status, look]) => (
        <span key={status}>
          <span className={clsx("h-2.5 w-5 rounded-full", look)} />
          {status}
        </span>
      ))}
      <span>
        <span className="h-3.5 w-0.5 bg-accent-600" />
        today
      </span>
    </span>
  );
}
