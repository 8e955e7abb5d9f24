import type { Leftover } from "~/domain/builder/copies/leftovers.server";
import { ButtonLink } from "~/ui/button";

export function LeftoverList({ rows }: { rows: Leftover[] }) {
  return (
    <ul>
      {rows.map(({ label, text, path }) => (
        <li
          key={path + label + text}
          className="flex items-center gap-4 border-line border-t px-5 py-3 sm:px-6"
        >
          <div className="wrap-anywhere min-w-0 flex-1">
            <p className="font-semibold text-sm text-stone-900">{label}</p>
            <p className="text-stone-700">{text}</p>
          </div>
          <ButtonLink to={path} small aria-label={`Edit ${label}`}>
            Edit
          </ButtonLink>
        </li>
      ))}
    </ul>
  );
}
