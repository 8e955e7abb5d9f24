export function FirstCodes({ first, count }: { first: { code: string; pin?: string }[]; count: number }) {
  return (
    <ul aria-label="The first codes" className="flex flex-wrap gap-1.5 text-sm">
      {first.map(({ code, pin }) => (
        <li key={code} className="wrap-anywhere rounded-md bg-stone-100 px-2 py-1 font-mono">
          {code}
          {pin && <span className="text-stone-600"> · PIN {pin}</span>}
        </li>
      ))}
      {count > first.length && (
        <li className="px-2 py-1">and {(count - first.length).toLocaleString("en")} more</li>
      )}
    </ul>
  );
}
