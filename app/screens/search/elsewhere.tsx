import { useParams } from "@remix-run/react";

/** Settings that belong beside these, but are saved on another tab. Each is a tab, or `editor/` and a part, and a field's id. */
export function Elsewhere({ settings }: { settings: Record<string, string> }) {
  const { campaignId } = useParams();
  const hrefOf = (place: string): string =>
    place.startsWith("editor/")
      ? place.replace("editor", `/builder/${campaignId}`)
      : `/campaigns/${campaignId}/${place}`;
  return (
    <p className="flex flex-wrap gap-x-4 gap-y-1 text-sm text-stone-600">
      See also:
      {Object.entries(settings).map(([name, place]) => (
        <a key={name} href={hrefOf(place)} className="link">
          {name}
        </a>
      ))}
    </p>
  );
}
