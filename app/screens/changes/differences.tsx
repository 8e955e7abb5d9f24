import type { Difference, Shown } from "~/domain/builder/changes/word-changes";

function Value({ shown: { text, picture } }: { shown: Shown }) {
  if (picture) return <img src={picture} alt="As shown" className="h-12 rounded-md" />;
  const isColour = /^#[\da-f]{6}$/.test(text);
  return (
    <>
      {isColour && (
        <svg viewBox="0 0 2 2" aria-hidden="true" className="mr-1.5 inline size-3.5 align-[-2px]">
          <circle cx="1" cy="1" r="1" fill={text} />
        </svg>
      )}
      {text}
    </>
  );
}

const SIDE = "wrap-anywhere block whitespace-pre-line rounded-lg px-2.5 py-1.5 no-underline";
const isEmpty = ({ text, picture }: Shown): boolean => !text && !picture;

/** What was, beside what is. After the first few, the rest is folded away. */
export function Differences({ differences, open = 6 }: { differences: Difference[]; open?: number }) {
  const list = (some: Difference[]) => (
    <ul className="space-y-3 text-sm">
      {some.map(({ part, label, was, is }) => (
        <li key={JSON.stringify([part, label, was, is])}>
          <p className="wrap-anywhere mb-1 text-stone-600">
            <b className="text-stone-900">{part}</b>
            {label && ` · ${label}`}
            {isEmpty(was) ? " (added)" : isEmpty(is) && " (removed)"}
          </p>
          <div className="grid grid-cols-1 gap-1.5 sm:auto-cols-fr sm:grid-flow-col sm:grid-cols-none">
            {!isEmpty(was) && (
              <del className={`${SIDE} bg-red-50 text-red-950`}>
                <span className="mr-1.5 font-semibold text-red-800">Was</span> <Value shown={was} />
              </del>
            )}
            {!isEmpty(is) && (
              <ins className={`${SIDE} bg-emerald-50 text-emerald-950`}>
                <span className="mr-1.5 font-semibold text-emerald-800">Now</span> <Value shown={is} />
              </ins>
            )}
          </div>
        </li>
      ))}
    </ul>
  );
  if (differences.length <= open + 1) return list(differences);
  return (
    <>
      {list(differences.slice(0, open))}
      <details className="space-y-3">
        <summary className="link text-sm">And {differences.length - open} more</summary>
        {list(differences.slice(open))}
      </details>
    </>
  );
}
