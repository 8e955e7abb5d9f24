import { clsx } from "clsx";
import { BellRing, ChartColumn, Hash, type LucideIcon, Mail, Store, Webhook } from "lucide-react";
import type { Mark } from "~/domain/integrations/providers/listing";

const ICONS: Record<Mark["icon"], LucideIcon> = {
  mail: Mail,
  chart: ChartColumn,
  bell: BellRing,
  hash: Hash,
  hook: Webhook,
  store: Store,
};

const COLORS: Record<Mark["color"], string> = {
  yellow: "bg-yellow-100 text-yellow-800",
  orange: "bg-orange-100 text-orange-700",
  rose: "bg-rose-100 text-rose-700",
  violet: "bg-violet-100 text-violet-700",
  sky: "bg-sky-100 text-sky-800",
  green: "bg-emerald-100 text-emerald-800",
};

export function ProviderMark({ icon, color }: Mark) {
  const Icon = ICONS[icon];
  return (
    <span className={clsx("grid size-11 shrink-0 place-items-center rounded-xl", COLORS[color])}>
      <Icon aria-hidden size={21} />
    </span>
  );
}
