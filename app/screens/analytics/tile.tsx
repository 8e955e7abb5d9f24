import { useLocation, useNavigation } from "@remix-run/react";
import { clsx } from "clsx";
import { Info, LoaderCircle, type LucideIcon, MoveRight, TrendingDown, TrendingUp } from "lucide-react";
import type { ReactNode } from "react";
import { CARD } from "~/ui/card";
import { Menu } from "~/ui/menu";

type Props = {
  id?: string;
  title: string;
  icon: LucideIcon;
  explanation: string;
  className?: string;
  children: ReactNode;
};

export function Tile({ id, title, icon: Icon, explanation, className, children }: Props) {
  const next = useNavigation().location;
  const isLoading = useLocation().pathname === next?.pathname;
  return (
    <section
      id={id}
      aria-label={title}
      aria-busy={isLoading}
      className={clsx(CARD, "flex break-inside-avoid flex-col gap-3 p-5", className)}
    >
      <header className="flex items-center gap-2">
        {isLoading ? (
          <LoaderCircle aria-hidden size={18} className="shrink-0 animate-spin text-accent-600" />
        ) : (
          <Icon aria-hidden size={18} className="shrink-0 text-accent-600" />
        )}
        <h3 className="min-w-0 flex-1 font-bold text-stone-900">{title}</h3>
        <Menu
          label={`About ${title}`}
          className="-my-1 -mr-1.5 print:hidden"
          summaryClass="grid size-8 place-items-center rounded-lg text-stone-500 hover:bg-stone-100"
          summary={<Info aria-hidden size={16} />}
        >
          <p className="p-2 text-sm text-stone-700">{explanation}</p>
        </Menu>
      </header>
      {children}
    </section>
  );
}

export function NoData({ text = "No data to show yet" }: { text?: string }) {
  return (
    <p className="grid min-h-24 flex-1 place-items-center rounded-xl bg-stone-50 text-sm text-stone-600">
      {text}
    </p>
  );
}

type Comparison = { now: number; before: number; period: string; inPoints?: boolean };

/** Against the period before. With nothing to compare with, it says nothing. */
export function Change({ now, before, period, inPoints }: Comparison) {
  if (before === 0) return null;
  const change = Math.round(inPoints ? 10 * (now - before) : (1000 * (now - before)) / before) / 10;
  const [Icon, colors] =
    change > 0
      ? [TrendingUp, "bg-emerald-50 text-emerald-800"]
      : change < 0
        ? [TrendingDown, "bg-red-50 text-red-800"]
        : [MoveRight, "bg-stone-100 text-stone-700"];
  return (
    <span
      data-change
      title={`Against ${period}`}
      className={clsx(
        "inline-flex items-center gap-1 whitespace-nowrap rounded-full px-2 py-0.5 font-semibold text-xs tracking-normal",
        colors,
      )}
    >
      <Icon aria-hidden size={13} />
      {change.toLocaleString("en", { signDisplay: "exceptZero" })}
      {inPoints ? " points" : "%"}
      <span className="sr-only"> against {period}</span>
    </span>
  );
}

type FigureProps = {
  name: string;
  value: string | number;
  note?: string;
  small?: boolean;
  children?: ReactNode;
};

/** A tile's main number, or with `small` one of several. */
export function Figure({ name, value, note, small, children }: FigureProps) {
  return (
    <div>
      {small && <p className="text-sm text-stone-600">{name}</p>}
      <p className="flex flex-wrap items-center gap-x-2">
        <b
          data-figure={name}
          className={clsx("text-stone-900 tracking-tight", small ? "text-2xl" : "text-3xl")}
        >
          {value.toLocaleString("en")}
        </b>
        {children}
      </p>
      {note && <p className="text-sm text-stone-600">{note}</p>}
    </div>
  );
}
