import type { SerializeFrom } from "@remix-run/node";
import { Link } from "@remix-run/react";
import { clsx } from "clsx";
import { ChevronDown, ChevronRight, CircleAlert, CircleDot, Clock } from "lucide-react";
import { useId } from "react";
import { counted } from "~/domain/basics/text/counted";
import { PlansLink } from "~/screens/billing/plan-lock";
import { CARD } from "~/ui/card";
import type { loadOverview } from "./overview.server";

type Props = SerializeFrom<typeof loadOverview>["agenda"];
type Line = Props["today"]["lines"][number];

const IN_VIEW = 10;

const MARKS = {
  fault: { Icon: CircleAlert, color: "text-red-700", name: "Not working" },
  task: { Icon: CircleDot, color: "text-amber-600", name: "To do" },
  later: { Icon: Clock, color: "text-stone-500", name: "Can wait" },
};

/** What needs the member today, with what can wait folded away. On a phone it comes before the heading. */
export function Agenda({ today, later, faults }: Props) {
  if (today.total + later.total === 0) return null;
  const tasks = today.total - faults;
  const counts = [faults > 0 && `${faults} not working`, tasks > 0 && `${tasks} to do`].filter(Boolean);
  return (
    <section
      aria-label="Needs attention"
      className={clsx(CARD, "overflow-hidden", today.total > 0 && "max-sm:order-first max-sm:-mt-2")}
    >
      <header className="flex flex-wrap items-baseline justify-between gap-x-3 px-3 py-2.5 sm:px-6 sm:py-4">
        <h2 className="font-bold text-stone-900 sm:text-lg">
          {today.total > 0 ? "Needs you today" : "Nothing needs you today"}
        </h2>
        <p className="text-sm text-stone-600">{counts.join(", ")}</p>
      </header>
      <Lines lines={today.lines.slice(0, IN_VIEW)} />
      <Folded title="more for today" lines={today.lines.slice(IN_VIEW)} total={today.total - IN_VIEW} />
      <Folded title="that can wait" {...later} />
    </section>
  );
}

function Folded({ title, lines, total }: Props["later"] & { title: string }) {
  if (lines.length === 0) return null;
  return (
    <details className="group border-line border-t">
      <summary className="flex min-h-11 items-center justify-between bg-stone-50 px-3 font-semibold text-sm text-stone-700 -outline-offset-2 sm:px-6">
        {`${total.toLocaleString("en")} ${title}`}
        <ChevronDown aria-hidden size={18} className="text-stone-500 group-open:rotate-180" />
      </summary>
      <Lines lines={lines} />
      {total > lines.length && (
        <p className="border-line border-t px-4 py-3 text-sm text-stone-600 sm:px-6">
          {counted(total - lines.length, "less urgent one is", "less urgent ones are")} not shown. Each is on
          its campaign's Status tab.
        </p>
      )}
    </details>
  );
}

function Lines({ lines }: { lines: Line[] }) {
  return (
    <ul className="empty:hidden">
      {lines.map((line) => (
        <Row key={`${line.id} ${line.key}`} line={line} />
      ))}
    </ul>
  );
}

/** The whole row is its remedy's link. */
function Row({ line: { id, name, client, alike, urgency, text, remedy } }: { line: Line }) {
  const about = useId();
  const { Icon, color, name: mark } = MARKS[urgency];
  return (
    <li className="relative flex items-center gap-2 border-line border-t py-1.5 pr-1.5 pl-3 text-sm hover:bg-stone-50 sm:gap-3.5 sm:px-6 sm:py-2.5">
      <Icon role="img" aria-label={mark} size={18} className={clsx("shrink-0", color)} />
      <div id={about} className="min-w-0 flex-1 items-center gap-5 lg:flex">
        <p className="shrink-0 truncate text-stone-600 lg:w-56 lg:*:block lg:*:truncate">
          <b className="text-stone-900">{name}</b>{" "}
          <span className="max-lg:ml-1 max-sm:text-xs">
            {alike > 0 ? `and ${counted(alike, "other")}` : client}
          </span>
        </p>
        <p className="wrap-anywhere line-clamp-2 text-stone-800 max-sm:text-[.8125rem] max-sm:leading-4.5">
          {text}
        </p>
      </div>
      {remedy ? (
        <Link
          to={`/campaigns/${id}/${remedy.tab}`}
          aria-describedby={about}
          className="flex shrink-0 items-center gap-1 font-semibold text-accent-700 after:absolute after:inset-0"
        >
          <span className="max-sm:sr-only">{remedy.label}</span>
          <ChevronRight aria-hidden size={18} />
        </Link>
      ) : (
        <PlansLink />
      )}
    </li>
  );
}
