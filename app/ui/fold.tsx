import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";

/** The part of a form that most people do not need. */
export function Fold({ title, open, children }: { title: string; open?: boolean; children: ReactNode }) {
  return (
    <details open={open} className="group/fold rounded-xl border border-line">
      <summary className="flex items-center justify-between gap-3 rounded-xl px-4 py-3 font-semibold">
        {title}
        <ChevronDown aria-hidden size={18} className="shrink-0 text-stone-500 group-open/fold:rotate-180" />
      </summary>
      <div className="space-y-5 border-line border-t p-4">{children}</div>
    </details>
  );
}
